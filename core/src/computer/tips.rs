//! Medium follows the tips in How to play.

use crate::{Landing, Move, Position, Seat, Step};

pub(super) fn score(position: &Position, play: Move) -> f32 {
    let board = position.rules().board();
    let travelled = |step: Step| f32::from(step.progress());
    let captured: f32 = play
        .captures()
        .map(|(seat, piece)| 60.0 + travelled(position.pieces(seat)[piece.index()]))
        .sum();
    let comes_out = if play.from == Step::BASE { 50.0 } else { 0.0 };
    let was_sheltered = play.from != Step::BASE && !board.is_on_track(play.from);
    let arrival = match play.landing {
        Landing::Home if !board.is_home(play.from) => 20.0,
        // A piece in the lane is safe already, so it moves when nothing else is worth doing.
        _ if was_sheltered => -15.0,
        Landing::Lane => 25.0,
        Landing::Star | Landing::Start => 16.0,
        _ => 0.0,
    };
    let peril = |step| if is_chased(position, play.owner, step) { 10.0 } else { 0.0 };
    captured + comes_out + arrival + peril(play.from) - peril(play.to) + travelled(play.to) / 50.0
}

/// Whether a rival stands on one of the six squares behind an exposed step.
fn is_chased(position: &Position, seat: Seat, step: Step) -> bool {
    let (rules, board) = (position.rules(), position.rules().board());
    let chases = |rival| {
        let target = board.recount(seat, step, rival);
        let is_behind = |at: &Step| *at != Step::BASE && (1..=6).contains(&(target.0 - at.0));
        board.is_on_track(target) && position.pieces(rival).iter().any(is_behind)
    };
    rules.is_exposed(step)
        && position.seats().iter().any(|other| rules.are_rivals(seat, other) && chases(other))
}
