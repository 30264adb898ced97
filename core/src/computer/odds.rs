//! Hard weighs the position after each move: what every piece is worth, less the chance of
//! losing it.

use crate::{Action, Board, Move, Position, Seat, Step, Switch};

/// What being out of base is worth, in squares.
const OUT: f32 = 22.0;
/// What being past all danger is worth.
const SHELTER: f32 = 12.0;
/// What another roll is worth.
const ROLL: f32 = 6.0;
/// How much a rival that is more than one roll behind counts, for each such rival.
const FAR_THREAT: f32 = 0.035;

pub(super) fn score(position: &Position, play: Move) -> f32 {
    let mut after = *position;
    if after.apply(Action::Move(play.piece)).is_err() {
        return f32::MIN;
    }
    let rules = position.rules();
    let (mut ours, mut theirs, mut rivals) = (0.0, 0.0, 0.0);
    for seat in position.seats().iter() {
        if !rules.are_rivals(play.owner, seat) {
            ours += worth(&after, seat, 1.0);
        } else if position.place(seat).is_none() {
            // A threat of ours is worth less than theirs: they move first, and may flee.
            theirs += worth(&after, seat, 0.5);
            rivals += 1.0;
        }
    }
    let share = if rules.partner(play.owner).is_some() { 1.0 } else { 1.0 / f32::sqrt(rivals) };
    let again = if after.turn() == position.turn() { ROLL } else { 0.0 };
    ours - theirs * share + again
}

fn worth(position: &Position, seat: Seat, fear: f32) -> f32 {
    let board = position.rules().board();
    let of_piece = |&step: &Step| value(board, step) * (1.0 - fear * risk(position, seat, step));
    position.pieces(seat).iter().map(of_piece).sum()
}

fn value(board: Board, step: Step) -> f32 {
    let along = |step: Step| {
        let squares = f32::from(step.0);
        OUT + squares * (0.7 + squares * 0.01)
    };
    match step {
        Step::BASE => 0.0,
        _ if board.is_on_track(step) => along(step),
        // Every square of the lane is one exact roll from home, so none is better than another.
        _ if !board.is_home(step) => along(Step(51)) + SHELTER,
        _ => along(step) + SHELTER,
    }
}

/// Roughly the chance that a piece is captured before it gets away.
fn risk(position: &Position, seat: Seat, step: Step) -> f32 {
    let (rules, board) = (position.rules(), position.rules().board());
    let is_paired = || position.pieces(seat).iter().filter(|&&at| at == step).count() > 1;
    if !rules.is_exposed(step) || rules.has(Switch::Blockades) && is_paired() {
        return 0.0;
    }
    let mut survives = 1.0;
    for rival in position.seats().iter().filter(|&other| rules.are_rivals(seat, other)) {
        let target = board.recount(seat, step, rival);
        if !board.is_on_track(target) {
            continue;
        }
        let pieces = position.pieces(rival);
        for (index, &at) in pieces.iter().enumerate() {
            if !pieces[..index].contains(&at) {
                survives *= 1.0 - hit_chance(at, target);
            }
        }
    }
    1.0 - survives
}

fn hit_chance(from: Step, target: Step) -> f32 {
    // A piece in base is a whole six away from its start.
    let gap = if from == Step::BASE { target.0 + 6 } else { target.0 - from.0 };
    match gap {
        1..=6 => 1.0 / 6.0,
        7..=12 => FAR_THREAT,
        _ => 0.0,
    }
}
