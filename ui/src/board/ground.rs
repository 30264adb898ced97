//! What never moves: the frame, the squares, the lanes and home.

use ludo_client::presentation::Colour;
use ludo_core::engine::{Board, Family, Rules, Seat, Seats, Step};
use yew::prelude::*;

use super::bases::{base, compass};
use super::drawing::{STAR, disc, polygon, tile};
use super::layout::{self, CELL, Crop, Field, Point, Viewpoint};

const ARROW: &str = "M-8 4l8-8 8 8";
const ORIGIN: Point = Point { x: 0.0, y: 0.0 };

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub seated: Seats,
    pub view: Viewpoint,
    /// It is too small for numbers.
    #[prop_or_default]
    pub is_thumbnail: bool,
}

#[component]
pub fn Ground(&Props { rules, seated, view, is_thumbnail }: &Props) -> Html {
    let (board, whole, shape) = (view.board, Crop::whole(view.board), view.shape());
    let arm = |seat: Seat| {
        let is_side = board != Board::Duel || [Seat::WHITE, Seat::BLACK].contains(&seat);
        html! {
            <g class={classes!(Colour::of(board, seat).key(), (!seated.contains(seat)).then_some("vacant"))}>
                { track(rules, view, seat, is_side) }
                if is_side {
                    { base(rules, view, seat) }
                    { lane(view, seat) }
                } else {
                    { compass(view, seat) }
                }
            </g>
        }
    };
    let look = match board {
        Board::Duel => Some("duel"),
        Board::German => Some("german"),
        Board::Parchis => Some("parchis"),
        _ => None,
    };
    let felt = 2.0 * shape.reach * CELL + 6.0;
    let [outer, inner] =
        if shape.is_round { [whole.width / 2.0, felt / 2.0] } else { [30.0, 19.0] };
    html! {
        <g class={classes!("ground", look)}>
            { tile("frame-side", whole.centre().plus((0.0, 0.2)), whole.width, outer) }
            <g fill="url(#wood)">{ tile("frame", whole.centre(), whole.width, outer) }</g>
            { tile("felt", whole.centre(), felt, inner) }
            if board == Board::German {
                { polygon("line", track_steps(board).map(|step| view.centre(Seat::Red, step))) }
            }
            { for board.seats().iter().map(arm) }
            if board == Board::Duel && !is_thumbnail {
                { coordinates(view) }
            } else if board == Board::Parchis && rules.family() != Family::American && !is_thumbnail {
                { numbers(view) }
            }
        </g>
    }
}

fn track_steps(board: Board) -> impl Iterator<Item = Step> {
    board.steps().filter(move |&step| board.is_on_track(step))
}

/// The steps from a start to the next one.
fn first_arm(board: Board) -> impl Iterator<Item = Step> {
    board.steps().take(usize::from(board.track_length()) / board.arms())
}

/// A square's outline, about its own middle. A board has scores of them, so each is one element with
/// nothing to work out.
fn outline(board: Board, field: Field) -> &'static str {
    match board {
        Board::German => "M16.5 0a16.5 16.5 0 01-33 0 16.5 16.5 0 0133 0z",
        Board::Parchis if field.is_mitred(board) && field.column > 0 => {
            "M28.5-18.5H-9.4l-37 37H28.5z"
        }
        Board::Parchis if field.is_mitred(board) => "M-28.5-18.5H9.4l37 37H-28.5z",
        Board::Parchis => {
            "M-34.5-18.5h69a4 4 0 014 4v29a4 4 0 01-4 4h-69a4 4 0 01-4-4v-29a4 4 0 014-4z"
        }
        _ => "M-11.5-18.5h23a7 7 0 017 7v23a7 7 0 01-7 7h-23a7 7 0 01-7-7v-23a7 7 0 017-7z",
    }
}

/// The track from this seat's start to the next one's.
fn track(rules: Rules, view: Viewpoint, seat: Seat, has_start: bool) -> Html {
    let board = view.board;
    let draw = |step| {
        let is_start = has_start && step == Step::START;
        let is_star = board.is_star(step) && rules.is_safe(board, step);
        let (class, field) = (
            if is_start {
                "start"
            } else if is_star {
                "square safe"
            } else {
                "square"
            },
            Field::of(board, seat, step),
        );
        let (d, transform) = (outline(board, field), view.onto(seat, step));
        if !is_start && !is_star {
            return html! { <path {class} {d} {transform} /> };
        }
        html! {
            <g {transform}>
                <path {class} {d} />
                if is_start {
                    <path class="arrow" d={ARROW} />
                } else if board == Board::Parchis {
                    { disc("refuge", ORIGIN, 9.5) }
                } else {
                    <path class="star" d={STAR} transform={format!("rotate({})", -view.degrees(field.arm))} />
                }
            </g>
        }
    };
    first_arm(board).map(draw).collect()
}

fn lane(view: Viewpoint, seat: Seat) -> Html {
    let (board, shape) = (view.board, view.shape());
    let length = f64::from(board.last_step().get() - board.last_on_track().get() - 2);
    let draw = |(index, step): (usize, Step)| {
        let field = Field::of(board, seat, step);
        if !layout::has_one_home(board) {
            return disc("goal", view.middle_of(field), shape.home_radius * CELL);
        }
        if board.is_home(step) {
            let (half, foot) = (shape.home_radius, shape.hub - 0.07);
            let corners = [(0.0, 0.1), (half, foot), (-half, foot)];
            return polygon("home", corners.into_iter().map(|corner| view.on_arm(seat, corner)));
        }
        let (d, transform) = (outline(board, field), AttrValue::from(view.onto(seat, step)));
        html! {
            <>
                <path class="square" {d} transform={&transform} />
                <path class="lane" {d} {transform} fill-opacity={format!("{:.2}", 0.42 + 0.52 * index as f64 / length)} />
            </>
        }
    };
    board.steps().filter(|&step| !board.is_on_track(step)).enumerate().map(draw).collect()
}

fn label(class: Option<&'static str>, at: Point, text: String) -> Html {
    html! { <text {class} transform={at.translate()}>{ text }</text> }
}

/// Parchís's, each at its square's outer end, where a piece does not hide it.
fn numbers(view: Viewpoint) -> Html {
    let number = |(seat, step): (Seat, Step)| {
        let field = Field::of(view.board, seat, step);
        let across = match field.column {
            0 => 0.62,
            column if field.row == 0 => 1.5 * f64::from(column),
            column => 2.58 * f64::from(column),
        };
        let at = view.on_arm(field.arm, (across, view.shape().hub + f64::from(field.row) + 0.5));
        let on_start = (step == Step::START).then(|| Colour::of(view.board, seat).key());
        label(
            on_start,
            at.plus((0.0, 0.17)),
            view.board.number(seat, step).unwrap_or_default().to_string(),
        )
    };
    let squares = view
        .board
        .seats()
        .iter()
        .flat_map(|seat| first_arm(view.board).map(move |step| (seat, step)));
    html! { <g class="numbers">{ for squares.map(number) }</g> }
}

fn coordinates(view: Viewpoint) -> Html {
    let (size, far) = (layout::GRID, f64::from(layout::GRID) * CELL);
    let labels = (0..size).flat_map(|index| {
        let middle = (f64::from(index) + 0.5) * CELL;
        let middle = if view.seat == Seat::BLACK { far - middle } else { middle };
        [
            label(None, Point { x: middle, y: far + 15.5 }, char::from(b'A' + index).into()),
            label(None, Point { x: -11.5, y: middle + 4.0 }, (size - index).to_string()),
        ]
    });
    html! { <g class="coordinates">{ for labels }</g> }
}
