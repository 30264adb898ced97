//! Shows where a move would go.

use ludo_client::view::Play;
use ludo_core::{Board, Seat, Step};
use yew::prelude::*;

use super::ground::tile;
use super::layout::{self, CELL};
use crate::colour::Colour;

/// A dot on each square that the piece would pass.
pub fn trail(board: Board, play: &Play) -> Html {
    let is_passed =
        |step: &Step| play.from < *step && *step < play.to && !play.stops.contains(step);
    // A dot would spoil an arrow or a star.
    let is_plain = |&step: &Step| {
        let is_start = |seat| board.square(seat, Step::START) == board.square(play.owner, step);
        !board.is_star(step) && !Seat::ALL.into_iter().any(is_start)
    };
    let passed = board.steps().filter(is_passed).filter(is_plain);
    let dot = |step| tile("dot", layout::centre(board, play.owner, step), 8.0, 4.0);
    html! { <g class={classes!("marks", Colour::of(board, play.owner).key())}>{ for passed.map(dot) }</g> }
}

/// A frame on each square where it would stop.
pub fn stops(board: Board, play: &Play) -> Html {
    let frame = |&step: &Step| {
        let at = layout::centre(board, play.owner, step);
        html! {
            <>
                { tile("halo", at, CELL + 1.0, 10.0) }
                { tile(if step == play.to { "landing" } else { "stop" }, at, CELL + 1.0, 10.0) }
            </>
        }
    };
    html! { <g class={classes!("marks", Colour::of(board, play.owner).key())}>{ for play.stops.iter().map(frame) }</g> }
}
