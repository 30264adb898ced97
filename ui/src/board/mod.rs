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

use ludo_client::TableIntent;
use ludo_client::presentation::{
    Burst, Colour, Motion, piece_number,
    recap::{Mood, Trace},
};
use ludo_client::view::{Choice, Pieces};
use ludo_core::engine::{Board, BySeat, Family, Move, Piece, Rules, Seat, Seats, Step};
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
    pub hinted: Option<Move>,
    /// A piece has several landings, so no move is marked until one is picked.
    #[prop_or_default]
    pub waits_for_pick: bool,
    /// With two dice, the landings of the piece that has been picked. They are marked in place of the moves.
    #[prop_or_default]
    pub landings: Vec<Choice>,
    /// The move whose piece bobs, for a player who is shown the best.
    #[prop_or_default]
    pub best: Option<Move>,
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
    pub onpick: Callback<(Seat, Piece)>,
    /// A tap on one of the landings.
    #[prop_or_default]
    pub onlanding: Callback<TableIntent>,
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
    let plays_of = |seat: Option<Seat>| seat.map(|seat| rules.colours_of(seat)).unwrap_or_default();
    let (active, lit) = (plays_of(props.active), plays_of(props.lit));
    let marked = marked(props);
    let picked = props.landings.first().map(Choice::mover);
    let centre = |choice: &Choice| view.centre(choice.play.owner, choice.square());
    let landings: Vec<_> =
        props.landings.iter().map(|choice| (centre(choice), choice.intent())).collect();
    let middle = Point { x: frame.x + frame.width / 2.0, y: frame.y + frame.height / 2.0 };
    let squares = targets::squares(&landings, &spots, middle);
    let targets = Targets {
        spots: spots.iter().map(|spot| (*spot, can_move(&spot))).collect(),
        owners: active,
        landings: marked
            .iter()
            .filter(|_| picked.is_none())
            .map(|choice| (centre(choice), choice.mover()))
            .collect(),
        squares: squares.clone(),
        base: props.lit.map(|seat| view.centre(seat, Step::BASE)),
        base_reach: view.shape().yard_radius * 1.6,
    };
    let onclick = {
        let (element, onpick, onbase) =
            (element.clone(), props.onpick.clone(), props.onbase.clone());
        let (onlanding, has_moves) = (props.onlanding.clone(), !props.choices.is_empty());
        move |event: MouseEvent| {
            let Some(tap) = element.cast().map(|board| point_under(&event, &board, frame)) else {
                return;
            };
            if !has_moves && targets.is_on_base(tap) {
                onbase.emit(());
            } else if let Some(intent) = targets.square_at(tap) {
                onlanding.emit(intent);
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
            <BoardPiece key={4 * seat.index() + piece.index()} spot={*spot} colour={Colour::of(board, seat)} number={piece_number(rules, seat, piece)} {frame}
                motion={motion.map(|motion| (motion.clone(), motion.path.iter().map(transform).collect::<Vec<_>>()))}
                is_active={active.contains(seat)} is_picked={picked == Some((seat, piece))} can_move={can_move(&spot)} is_best={can_move(&spot) && props.best.is_some_and(|best| (best.owner, best.piece) == (seat, piece))}
                degrees={props.facing[seat]} />
        }
    };
    let light = |seat: Seat| {
        let place = frame.transform_to(view.centre(seat, Step::BASE), 1.0);
        let style = format!("transform:{place};--reach:{}", view.shape().yard_radius);
        html! { <div class={classes!("base-light", lit.contains(seat).then_some("lit"))} {style} /> }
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
    let parts = marked.iter().flat_map(Choice::parts);
    let size = CELL / frame.width * 100.0;
    html! {
        <div ref={element} class={classes!("board", props.crop.map(|_| "cropped"), props.best.map(|_| "has-best"), picked.map(|_| "has-picked"), view.shape().is_round.then_some("round"), (board == Board::Parchis).then_some("narrow"))}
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
                <g>{ for parts.clone().map(|play| marks::way(view, play)) }</g>
                <g>{ for parts.filter(|_| picked.is_none()).map(|play| marks::stops(view, play)) }</g>
                <g>{ for spots.iter().filter(can_move).map(marks::ring) }</g>
                <g>{ for captures.into_iter().map(draw) }</g>
            </svg>
            <>{ for spots.iter().map(piece) }</>
            if board == Board::Parchis && rules.family() != Family::American && props.crop.is_none() {
                <svg class="board-numbers" viewBox={frame.view_box()}>{ marks::covered_numbers(view, &spots) }</svg>
            }
            if !props.rivals.is_empty() || !props.blockers.is_empty() {
                <svg class="board-numbers" viewBox={frame.view_box()}>
                    { for spots.iter().filter(is_rival).map(marks::sights) }
                    { for spots.iter().filter(is_blocker).map(marks::blocker) }
                </svg>
            }
            if picked.is_some() {
                <svg class="board-numbers" viewBox={frame.view_box()}>
                    for (choice, square) in marked.iter().zip(squares) {
                        { marks::amount(choice, square, props.facing[choice.play.owner], choice.then.is_none() && props.best.is_some_and(|best| best.is_like(choice.play))) }
                    }
                </svg>
            } else if props.choices.len() > 1 {
                <svg class="board-numbers" viewBox={frame.view_box()}>
                    for Choice { play, .. } in &marked {
                        { marks::number(view, *play, piece_number(rules, play.owner, play.piece), &spots, props.facing[play.owner]) }
                    }
                </svg>
            }
            { props.burst.map(|burst| burst::burst(burst, view, frame)) }
        </div>
    }
}

/// The moves whose ways are drawn.
fn marked(props: &Props) -> Vec<Choice> {
    let choices = &props.choices;
    match props.hinted {
        _ if !props.landings.is_empty() => props.landings.clone(),
        Some(only) => choices.iter().filter(|choice| choice.play == only).cloned().collect(),
        None if props.waits_for_pick => Vec::new(),
        None => choices.clone(),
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
