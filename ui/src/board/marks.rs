//! Shows where a move would go.

use ludo_client::view::Play;
use ludo_core::{Seat, Seats, Step};
use yew::prelude::*;

use super::ground::tile;
use super::layout::{CELL, Viewpoint};
use super::spots::Spot;
use crate::colour::Colour;

/// A dot on each square that the piece would pass.
pub fn way(view: Viewpoint, play: &Play) -> Html {
    let board = view.board;
    let is_passed =
        |step: &Step| play.from < *step && *step < play.to && !play.stops.contains(step);
    // A dot would spoil an arrow or a star.
    let is_plain = |&step: &Step| {
        let is_start = |seat| board.square(seat, Step::START) == board.square(play.owner, step);
        !board.is_star(step) && !Seat::ALL.into_iter().any(is_start)
    };
    let passed = board.steps().filter(is_passed).filter(is_plain);
    let dot = |step| tile("dot", view.centre(play.owner, step), 8.0, 4.0);
    html! { <g class={classes!("marks", Colour::of(board, play.owner).key())}>{ for passed.map(dot) }</g> }
}

/// Under a piece that can move.
pub fn ring(spot: &Spot) -> Html {
    let place = format!("{} scale({:.2})", spot.at.plus((0.0, 0.05)).translate(), spot.scale);
    html! { <circle class="ring" r="26" pathLength="96" transform={place} /> }
}

/// A frame on each square where it would stop.
pub fn stops(view: Viewpoint, play: &Play) -> Html {
    let board = view.board;
    let frame = |&step: &Step| {
        let at = view.centre(play.owner, step);
        html! {
            <>
                { tile("halo", at, CELL + 3.0, 10.0) }
                { tile(if step == play.to { "landing" } else { "stop" }, at, CELL + 3.0, 10.0) }
            </>
        }
    };
    html! { <g class={classes!("marks", Colour::of(board, play.owner).key())}>{ for play.stops.iter().map(frame) }</g> }
}

/// Whose landing square it is. Beside a piece that stands there, it would read as that piece's.
pub fn number(view: Viewpoint, play: &Play, spots: &[Spot], facing: Seats) -> Html {
    let at = view.centre(play.owner, play.to);
    if spots.iter().any(|spot| spot.at.distance(at) < CELL * 0.6) {
        return Html::default();
    }
    let degrees =
        if facing.contains(play.owner) { 90 * view.drawn_seat(play.owner).index() } else { 0 };
    html! {
        <g class={classes!("marks", "number", Colour::of(view.board, play.owner).key())} transform={at.translate()}>
            // It hides an arrow or a star.
            <circle r="15" />
            <text y="8" transform={format!("rotate({degrees})")}>{ play.piece.index() + 1 }</text>
        </g>
    }
}
