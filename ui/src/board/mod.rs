//! The board: SVG for what lies flat, and an element for each thing that moves.

mod bases;
mod burst;
mod drawing;
mod ground;
pub mod layout;
mod marks;
mod piece;
mod shape;
mod spots;
mod targets;
mod thumbnail;
mod traces;

use ludo_client::presentation::{
    Burst, Colour, Motion,
    recap::{Mood, Trace},
};
use ludo_client::view::{Choice, Pieces};
use ludo_core::engine::{Board, BySeat, Piece, Rules, Seat, Seats, Step};
use web_sys::Element;
use yew::prelude::*;

pub use self::drawing::STAR;
use self::ground::Ground;
use self::layout::{CELL, Point};
pub use self::layout::{Crop, Viewpoint};
use self::piece::BoardPiece;
use self::spots::Spot;
use self::targets::Targets;
pub use self::thumbnail::{seating, thumbnail};
use crate::parts::{Likeness, Medallion};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub pieces: Pieces,
    /// The moves to mark.
    #[prop_or_default]
    pub choices: Vec<Choice>,
    /// The one of them whose way alone is drawn.
    #[prop_or_default]
    pub hinted: Option<Piece>,
    /// The piece that bobs for a player who is shown the best move.
    #[prop_or_default]
    pub best: Option<Piece>,
    /// The players, in their bases.
    #[prop_or_default]
    pub faces: BySeat<Option<(Likeness, Mood)>>,
    /// The pieces that a hint speaks of.
    #[prop_or_default]
    pub rivals: Vec<(Seat, Piece)>,
    /// The pieces that are said to be in the way.
    #[prop_or_default]
    pub blockers: Vec<(Seat, Piece)>,
    /// Whose pieces are at play. They are drawn over the others.
    #[prop_or_default]
    pub active: Option<Seat>,
    /// Whose base is lit.
    #[prop_or_default]
    pub lit: Option<Seat>,
    #[prop_or_default]
    pub motions: Vec<Motion>,
    #[prop_or_default]
    pub burst: Option<Burst>,
    #[prop_or_default]
    pub traces: Vec<Trace>,
    /// The seat whose base is drawn at the bottom, on the left where there are two.
    #[prop_or(Seat::Red)]
    pub viewpoint: Seat,
    /// By how many degrees each seat's pieces are turned, to face their player.
    #[prop_or_default]
    pub facing: BySeat<usize>,
    /// The seats whose lanes are locked.
    #[prop_or_default]
    pub shut_out: Vec<Seat>,
    /// The part to show, if not the whole.
    #[prop_or_default]
    pub crop: Option<Crop>,
    /// With none, the board is hidden from screen readers.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// A tap on one of the active seat's pieces, or on where it would land. It may have no move.
    #[prop_or_default]
    pub onpick: Callback<Piece>,
    /// A tap on the lit base, while there is no move to pick.
    #[prop_or_default]
    pub onbase: Callback<()>,
}

#[component]
pub fn BoardPicture(props: &Props) -> Html {
    let (element, rules, board) =
        (use_node_ref(), props.rules, props.rules.board(props.pieces.arms()));
    let frame = props.crop.unwrap_or(Crop::whole(board));
    let view = Viewpoint { board, seat: props.viewpoint };
    let moving: Vec<_> = props.motions.iter().map(|motion| (motion.seat, motion.piece)).collect();
    let spots = spots::spots(rules, view, &props.pieces, &moving);

    let can_move = |spot: &&Spot| {
        let mut moves = props.choices.iter().flat_map(|choice| &choice.alike);
        moves.any(|play| (play.owner, play.piece) == (spot.seat, spot.piece))
    };
    let is_rival = |spot: &&Spot| props.rivals.contains(&(spot.seat, spot.piece));
    let is_blocker = |spot: &&Spot| props.blockers.contains(&(spot.seat, spot.piece));
    let marked = props
        .choices
        .iter()
        .filter(|choice| props.hinted.is_none_or(|only| choice.play.piece == only));
    let landing = |Choice { play, .. }: &Choice| (view.centre(play.owner, play.to), play.piece);
    let targets = Targets {
        spots: spots.iter().map(|spot| (*spot, can_move(&spot))).collect(),
        owner: props.active,
        landings: marked.clone().map(landing).collect(),
        base: props.lit.map(|seat| view.centre(seat, Step::BASE)),
        base_reach: view.shape().yard_radius * 1.6,
    };
    let onclick = {
        let (element, onpick, onbase) =
            (element.clone(), props.onpick.clone(), props.onbase.clone());
        move |event: MouseEvent| {
            let Some(tap) = element.cast().map(|board| point_under(&event, &board, frame)) else {
                return;
            };
            if targets.landings.is_empty() && targets.is_on_base(tap) {
                onbase.emit(());
            } else if let Some(piece) = targets.piece_at(tap) {
                onpick.emit(piece);
            }
        }
    };

    let piece = |spot: &Spot| {
        let Spot { seat, piece, .. } = *spot;
        let transform = |&step: &Step| {
            frame.transform_to(view.stand(rules, seat, piece, step), spots::scale_on(board, step))
        };
        let motion =
            props.motions.iter().find(|motion| (motion.seat, motion.piece) == (seat, piece));
        html! {
            <BoardPiece key={4 * seat.index() + piece.index()} spot={*spot} colour={Colour::of(board, seat)} {frame}
                motion={motion.map(|motion| (motion.clone(), motion.path.iter().map(transform).collect::<Vec<_>>()))}
                is_active={props.active == Some(seat)} can_move={can_move(&spot)} is_best={can_move(&spot) && props.best == Some(piece)}
                degrees={props.facing[seat]} />
        }
    };
    let light = |seat: Seat| {
        let place = frame.transform_to(view.centre(seat, Step::BASE), 1.0);
        let style = format!("transform:{place};--reach:{}", view.shape().yard_radius);
        html! { <div class={classes!("base-light", (props.lit == Some(seat)).then_some("lit"))} {style} /> }
    };
    let face = |(seat, &(likeness, mood)): (Seat, &(Likeness, Mood))| {
        let [beyond, radius] = view.shape().face;
        let (at, scale) = (view.past_base(seat, beyond).translate(), radius * CELL / 24.0);
        html! {
            <g class={Colour::of(board, seat).key()} transform={format!("{at} rotate({}) scale({scale:.2})", props.facing[seat])}>
                <Medallion {likeness} {mood} />
            </g>
        }
    };
    let seated = board
        .seats()
        .iter()
        .filter(|&seat| !props.pieces[seat].is_empty() || props.crop.is_some())
        .collect::<Seats>();
    let (captures, trails): (Vec<&Trace>, Vec<&Trace>) =
        props.traces.iter().partition(|trace| matches!(trace, Trace::Capture { .. }));
    let draw = |trace| traces::trace(trace, rules, view);
    let size = CELL / frame.width * 100.0;
    html! {
        <div ref={element} class={classes!("board", props.crop.map(|_| "cropped"), props.best.map(|_| "has-best"), view.shape().is_round.then_some("round"), (board == Board::Parchis).then_some("narrow"))}
            style={format!("aspect-ratio:{}/{};--square-size:{size:.4}%", frame.width, frame.height)}
            role={props.label.as_ref().map(|_| "img")} aria-label={props.label.clone()}
            aria-hidden={props.label.is_none().then_some("true")} {onclick}>
            <svg class="board-ground" viewBox={frame.view_box()}><Ground {rules} {seated} {view} /></svg>
            <>{ for board.seats().iter().map(light) }</>
            <svg viewBox={frame.view_box()}>
                <g>{ for props.faces.present().map(face) }</g>
                <g>{ for props.shut_out.iter().map(|&seat| marks::lock(view, seat)) }</g>
                <g>{ marks::barriers(view, &spots) }</g>
                <g>{ for trails.into_iter().map(draw) }</g>
                <g>{ for marked.clone().map(|choice| marks::way(view, choice.play)) }</g>
                <g>{ for marked.clone().map(|choice| marks::stops(view, choice.play)) }</g>
                <g>{ for spots.iter().filter(can_move).map(marks::ring) }</g>
                <g>{ for captures.into_iter().map(draw) }</g>
            </svg>
            <>{ for spots.iter().map(piece) }</>
            if board == Board::Parchis && props.crop.is_none() {
                <svg class="board-numbers" viewBox={frame.view_box()}>{ marks::covered_numbers(view, &spots) }</svg>
            }
            if props.choices.len() > 1 {
                <svg class="board-numbers" viewBox={frame.view_box()}>
                    { for marked.clone().map(|choice| marks::number(view, choice.play, &spots, props.facing[choice.play.owner])) }
                </svg>
            }
            if !props.rivals.is_empty() || !props.blockers.is_empty() {
                <svg class="board-numbers" viewBox={frame.view_box()}>
                    { for spots.iter().filter(is_rival).map(marks::sights) }
                    { for spots.iter().filter(is_blocker).map(marks::blocker) }
                </svg>
            }
            { props.burst.map(|burst| burst::burst(burst, view, frame)) }
        </div>
    }
}

fn point_under(event: &MouseEvent, board: &Element, frame: Crop) -> Point {
    let rect = board.get_bounding_client_rect();
    let scale = rect.width() / frame.width;
    Point {
        x: frame.x + (f64::from(event.client_x()) - rect.x()) / scale,
        y: frame.y + (f64::from(event.client_y()) - rect.y()) / scale,
    }
}
