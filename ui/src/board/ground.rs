//! What never moves: the squares, the bases, the lanes and home.

use ludo_core::{Board, Piece, Rules, Seat, Step};
use yew::prelude::*;

use super::layout::{self, CELL, Crop, Point, Viewpoint};
use crate::colour::Colour;

pub const STAR: &str =
    "M0-12l3.6 7.6 8.3 1.1-6.1 5.7 1.6 8.3L0 6.7l-7.4 4 1.6-8.3-6.1-5.7 8.3-1.1z";
const ARROW: &str = "M-8 4l8-8 8 8";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    /// By the corner that each seat is drawn in.
    pub seated: [bool; 4],
    pub view: Viewpoint,
}

#[component]
pub fn Ground(&Props { rules, seated, view }: &Props) -> Html {
    let (board, whole) = (rules.board(), Crop::whole(rules.board()));
    let quarter = |seat: Seat| {
        let is_side = board == Board::Cross || [Seat::WHITE, Seat::BLACK].contains(&seat);
        html! {
            <g class={classes!(Colour::of(board, view.true_seat(seat)).key(), (!seated[seat.index()]).then_some("vacant"))}>
                { track(rules, seat, is_side) }
                if is_side {
                    { base(rules, seat) }
                    { lane(board, seat) }
                } else {
                    { compass(board, seat) }
                }
            </g>
        }
    };
    html! {
        <g class={classes!("ground", (board == Board::Duel).then_some("duel"))}>
            { tile("frame-side", whole.centre().plus((0.0, 0.2)), whole.width, 30.0) }
            <g fill="url(#wood)">{ tile("frame", whole.centre(), whole.width, 30.0) }</g>
            { tile("felt", whole.centre(), f64::from(board.size()) * CELL + 6.0, 19.0) }
            { for Seat::ALL.map(quarter) }
            if board == Board::Duel {
                { coordinates(view) }
            }
        </g>
    }
}

/// A rounded square about a point.
pub fn tile(class: &'static str, at: Point, side: f64, radius: f64) -> Html {
    let [x, y, side, rx] =
        [at.x - side / 2.0, at.y - side / 2.0, side, radius].map(|n| n.to_string());
    html! { <rect {class} {x} {y} width={side.clone()} height={side} {rx} /> }
}

fn disc(class: &'static str, at: Point, radius: f64) -> Html {
    html! { <circle {class} cx={at.x.to_string()} cy={at.y.to_string()} r={radius.to_string()} /> }
}

/// The track from this seat's start to the next one's.
fn track(rules: Rules, seat: Seat, has_start: bool) -> Html {
    let board = rules.board();
    let next_start = board.square(seat.clockwise(1), Step::START);
    let steps = board.steps().take_while(|&step| board.square(seat, step) != next_start);
    let square = |step| {
        let at = layout::centre(board, seat, step);
        let is_start = has_start && step == Step::START;
        html! {
            <>
                { tile(if is_start { "start" } else { "square" }, at, CELL - 3.0, 7.0) }
                if is_start {
                    <path class="arrow" d={ARROW} transform={format!("{} rotate({})", at.translate(), 90 * seat.index())} />
                } else if board.is_star(step) && rules.is_safe(step) {
                    <path class="star" d={STAR} transform={at.translate()} />
                }
            </>
        }
    };
    steps.map(square).collect()
}

fn base(rules: Rules, seat: Seat) -> Html {
    let (board, is_duel) = (rules.board(), rules.board() == Board::Duel);
    let at = layout::centre(board, seat, Step::BASE);
    let (side, nest) = if is_duel { (3.7 * CELL, 17.0) } else { (5.9 * CELL, 25.0) };
    let yard = layout::yard_radius(board) * CELL;
    let nests = Piece::ALL[..rules.pieces()]
        .iter()
        .map(|&piece| disc("nest", layout::nest(rules, seat, piece), nest));
    html! {
        <>
            { tile("base", at, side, 16.0) }
            <g fill="url(#gloss)">{ tile("", at, side, 16.0) }</g>
            { disc("yard-wall", at.plus((0.0, -0.06)), yard + 2.0) }
            { disc("yard", at, yard) }
            { for nests }
        </>
    }
}

fn lane(board: Board, seat: Seat) -> Html {
    let square = |(index, step): (usize, Step)| {
        let at = layout::centre(board, seat, step);
        match board {
            Board::Duel => disc("goal", at, 17.5),
            _ if board.is_home(step) => {
                let corners = [(0.0, 0.1), (1.33, 1.43), (-1.33, 1.43)].map(|offset| {
                    let Point { x, y } = layout::turned(board, seat, offset);
                    format!("{x},{y}")
                });
                html! { <polygon class="home" points={corners.join(" ")} /> }
            }
            _ => html! {
                <>
                    { tile("square", at, CELL - 3.0, 7.0) }
                    <g opacity={format!("{:.2}", 0.42 + 0.13 * index as f64)}>{ tile("lane", at, CELL - 3.0, 7.0) }</g>
                </>
            },
        }
    };
    board.steps().filter(|&step| !board.is_on_track(step)).enumerate().map(square).collect()
}

/// In Duel's empty corners, the way that the pieces go round.
fn compass(board: Board, seat: Seat) -> Html {
    let at = layout::centre(board, seat, Step::BASE);
    html! {
        <g class="compass" transform={format!("{} rotate({})", at.translate(), 90 * (seat.index() - 1))}>
            <path d="M-42 40A82 82 0 0140-42M27-55l14 13-14 13" />
            <path class="star" d={STAR} transform="translate(16 16) scale(1.5)" />
        </g>
    }
}

fn coordinates(Viewpoint { board, seat }: Viewpoint) -> Html {
    let far = f64::from(board.size()) * CELL;
    let label = |x: f64, y: f64, text: String| html! { <text x={x.to_string()} y={y.to_string()}>{ text }</text> };
    let labels = (0..board.size()).flat_map(|index| {
        let middle = (f64::from(index) + 0.5) * CELL;
        let middle = if seat == Seat::BLACK { far - middle } else { middle };
        [
            label(middle, far + 15.5, char::from(b'A' + index).into()),
            label(-11.5, middle + 4.0, (board.size() - index).to_string()),
        ]
    });
    html! { <g class="coordinates">{ for labels }</g> }
}
