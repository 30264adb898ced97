//! Splits a roll or a move into the things that are shown one after another.

use ludo_core::{AfterMove, AfterRoll, Board, Piece, Seat, Step};

use super::Pace;
use crate::view::{Happening, Play};

/// A piece needs this long to come out of its base, which is several squares away.
const LEAST_COMING_OUT_MS: u32 = 170;
const STILLNESS_MS: u32 = 130;
const PLACED_MS: u32 = 1150;
const LAST_POSITION_MS: u32 = 1800;

/// One thing that the table shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Beat {
    Tumble,
    /// The die lies still.
    Read,
    /// The piece hops along these steps, of which it stands on the first.
    Hops(Vec<Step>),
    /// It stands on a stop.
    Rest,
    /// It has landed on its victims, and nothing moves.
    Stillness,
    Capture(Vec<(Seat, Piece)>),
    Home,
    /// Its player has finished, and the others play on.
    Placed,
    LastPosition,
    /// A skipped turn or a draw, in words.
    Told,
}

/// Each beat, with its milliseconds. `step_of` says where a piece stood before. A roll `is_asked`
/// if its player is asked about it next, and so has all the time to read it.
pub fn beats(
    happening: &Happening,
    board: Board,
    step_of: impl Fn(Seat, Piece) -> Step,
    pace: Pace,
    is_asked: bool,
) -> Vec<(Beat, u32)> {
    match happening {
        Happening::Rolled { then, .. } => {
            let mut beats = vec![(Beat::Tumble, pace.tumble)];
            match then {
                AfterRoll::Pass(_) => beats.push((Beat::Read, pace.read_why)),
                _ if is_asked => {}
                AfterRoll::RollAgain(_) => beats.push((Beat::Read, pace.read_why)),
                _ => beats.push((Beat::Read, pace.read)),
            }
            beats
        }
        Happening::Moved { play, then, .. } => {
            let mut beats = of_play(play, board, step_of, pace);
            match then {
                AfterMove::Placed(_) => beats.push((Beat::Placed, PLACED_MS)),
                AfterMove::GameOver => beats.push((Beat::LastPosition, LAST_POSITION_MS)),
                _ => {}
            }
            beats
        }
        Happening::Skipped(_) | Happening::Drawn(_) => vec![(Beat::Told, PLACED_MS)],
    }
}

fn of_play(
    play: &Play,
    board: Board,
    step_of: impl Fn(Seat, Piece) -> Step,
    pace: Pace,
) -> Vec<(Beat, u32)> {
    let (mut beats, mut from) = (Vec::new(), play.from);
    for &stop in &play.stops {
        let mut path = vec![from];
        path.extend(board.steps().filter(|&step| from < step && step <= stop));
        let ms = match from {
            Step::BASE => LEAST_COMING_OUT_MS.max(2 * pace.hop),
            _ => (path.len() as u32 - 1) * pace.hop,
        };
        beats.push((Beat::Hops(path), ms));

        let mut victims = play.captures.clone();
        victims.retain(|&(seat, piece)| {
            board.cell(seat, step_of(seat, piece)) == board.cell(play.owner, stop)
        });
        if !victims.is_empty() {
            beats.extend([(Beat::Stillness, STILLNESS_MS), (Beat::Capture(victims), pace.capture)]);
        } else if stop == play.to && board.is_home(stop) && !board.is_home(play.from) {
            beats.push((Beat::Home, pace.home));
        } else {
            beats.push((Beat::Rest, pace.rest));
        }
        from = stop;
    }
    beats
}
