//! Medium follows the tips in How to play.

use crate::engine::{Board, Landing, Move, Position, Seat, Step};

/// Two dice are weighed together: a part counts with the best that can follow it.
pub(super) fn score_with_next(position: &Position, part: Move) -> f32 {
    let after = position.after_move(part);
    let next = after.choices().map(|next| score(&after, next)).reduce(f32::max);
    score(position, part) + next.unwrap_or_default()
}

pub(super) fn score(position: &Position, play: Move) -> f32 {
    let board = position.board();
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
    let flight = peril(position, play.owner, play.from)
        - peril(&position.after_move(play), play.owner, play.to);
    // Of moves that are otherwise equal, the leading piece's, until it is racing alone.
    let haste = if races_alone(position, play) { 0.0 } else { travelled(play.to) / 50.0 };
    captured + comes_out + arrival + flight + haste
}

/// How bad it is to stand on a step: with a rival close behind, or where one must come out.
fn peril(position: &Position, seat: Seat, step: Step) -> f32 {
    let board = position.board();
    let comes_out_here = |rival: Seat| {
        rival != seat
            && position.pieces(rival).contains(&Step::BASE)
            && board.square(rival, Step::START) == board.square(seat, step)
    };
    let is_in_the_way = board == Board::German && position.seats().iter().any(comes_out_here);
    10.0 * (f32::from(position.is_chased(seat, step)) + f32::from(is_in_the_way))
}

/// Whether the piece is more than two sixes ahead of all its fellows that are on the track. In the
/// German game nowhere is safe to wait, so it runs on.
fn races_alone(position: &Position, play: Move) -> bool {
    let board = position.board();
    if board == Board::German {
        return false;
    }
    let steps = position.pieces(play.owner).iter().enumerate();
    let fellows =
        steps.filter(|&(index, &at)| index != play.piece.index() && board.is_on_track(at));
    fellows.map(|(_, at)| at.0).max().is_some_and(|next| play.from.0 - next > 12)
}
