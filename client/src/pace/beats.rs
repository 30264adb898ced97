//! Splits a roll or a move into the things that are shown one after another.

use ludo_core::engine::{AfterMove, AfterRoll, Board, Move, Piece, Seat, Spared, Step};

use super::Pace;
use crate::view::Happening;

/// A piece needs this long to come out of its base, which is several squares away.
const LEAST_COMING_OUT_MS: u32 = 170;
/// A count of 10 or 20 hurries after this many squares.
const MOST_SLOW_HOPS: usize = 7;
/// A piece that has captured in the Nigerian game goes home in one leap.
const FLIGHT_HOME_MS: u32 = 320;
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
    /// A third six or a third double costs the player this piece.
    SentBack(Piece),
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
        _ if happening.is_half_a_throw() => Vec::new(),
        Happening::Rolled { due, then, sent_back, .. } => {
            let mut beats = vec![(Beat::Tumble, pace.tumble)];
            match then {
                AfterRoll::Move | AfterRoll::RollAgain(_) | AfterRoll::ThrowGoesOn if is_asked => {}
                _ if due.has_culprits() => beats.push((Beat::Read, pace.read_rule)),
                AfterRoll::Pass(_) | AfterRoll::RollAgain(_) => {
                    beats.push((Beat::Read, pace.read_why))
                }
                _ => beats.push((Beat::Read, pace.read)),
            }
            beats.extend(sent_back.map(|piece| (Beat::SentBack(piece), pace.capture)));
            beats
        }
        Happening::Moved { play, then, spared, .. } => {
            let rest = if *spared == Some(Spared::SafePair) { pace.read_rule } else { pace.rest };
            let mut beats = of_play(*play, board, step_of, Pace { rest, ..pace });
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
    play: Move,
    board: Board,
    step_of: impl Fn(Seat, Piece) -> Step,
    pace: Pace,
) -> Vec<(Beat, u32)> {
    let way: Vec<Step> = play.hops().collect();
    let (mut beats, mut from, mut ahead) = (Vec::new(), play.from, &way[..]);
    for stop in play.stops() {
        let hops = ahead.iter().position(|&step| step == stop).map_or(0, |at| at + 1);
        let path = [&[from], &ahead[..hops]].concat();
        ahead = &ahead[hops..];
        let ms = match from {
            Step::BASE => LEAST_COMING_OUT_MS.max(2 * pace.hop),
            _ => {
                hops.min(MOST_SLOW_HOPS) as u32 * pace.hop
                    + hops.saturating_sub(MOST_SLOW_HOPS) as u32 * pace.hop / 2
            }
        };
        beats.push((Beat::Hops(path), ms));

        let mut victims: Vec<_> = play.captures().collect();
        victims.retain(|&(seat, piece)| {
            board.square(seat, step_of(seat, piece)) == board.square(play.owner, stop)
        });
        if !victims.is_empty() {
            beats.extend([(Beat::Stillness, STILLNESS_MS), (Beat::Capture(victims), pace.capture)]);
            if play.reaches() != play.to {
                beats.extend([
                    (Beat::Hops(vec![stop, play.to]), FLIGHT_HOME_MS),
                    (Beat::Home, pace.home),
                ]);
            }
        } else if stop == play.to && play.comes_home() {
            beats.push((Beat::Home, pace.home));
        } else {
            beats.push((Beat::Rest, pace.rest));
        }
        from = stop;
    }
    beats
}
