//! What stays on show of the last turns, so that speed hides nothing.

use crate::view::Happening;
use ludo_core::engine::{Die, Move, Piece, Rules, Seat, Step};

use super::cast::Cast;

/// A mark that a move has left on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trace {
    /// The way that a piece came.
    Trail { seat: Seat, piece: Piece, from: Step, path: Vec<Step> },
    /// A piece of `victim`'s was captured on this step of `captor`'s.
    Capture { victim: Seat, captor: Seat, step: Step },
}

/// How a face looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Grin,
    Wince,
}

/// A player grins at their own capture and winces at being captured, for the next few things that happen.
pub fn mood(log: &[Happening], rules: Rules, of: Seat) -> Mood {
    const LASTS_FOR: usize = 4;
    for happening in log.iter().rev().take(LASTS_FOR) {
        match happening {
            Happening::Moved { play, .. }
                if play.captures().any(|(victim, _)| rules.player_of(victim) == of) =>
            {
                return Mood::Wince;
            }
            Happening::Rolled { owner, sent_back: Some(_), .. } if *owner == of => {
                return Mood::Wince;
            }
            Happening::Moved { seat, play, .. } if *seat == of && play.is_capture() => {
                return Mood::Grin;
            }
            _ => {}
        }
    }
    Mood::Calm
}

pub fn last_dice(log: &[Happening], of: Seat) -> &[Die] {
    let dice = log.iter().rev().find_map(|happening| match happening {
        Happening::Rolled { seat, due, .. } if *seat == of => Some(&due.dice[..]),
        _ => None,
    });
    dice.unwrap_or_default()
}

/// Each rival's last move, or the parts of their last throw, and every capture, since the player last moved. Where several people
/// share the screen, the player is the one who is `playing`.
pub fn traces(log: &[Happening], cast: &Cast, playing: Option<Seat>) -> Vec<Trace> {
    let player = cast.only_person().or(playing);
    let (mut traces, mut trailed) = (Vec::new(), Vec::new());
    for (index, happening) in log.iter().enumerate().rev() {
        let Happening::Moved { seat, play, .. } = happening else { continue };
        let is_first_part = !log[..index].last().is_some_and(Happening::leaves_a_part);
        if Some(*seat) == player {
            break;
        }
        if !trailed.contains(seat) {
            trailed.extend(is_first_part.then_some(*seat));
            traces.push(Trace::Trail {
                seat: play.owner,
                piece: play.piece,
                from: play.from,
                path: play.hops().collect(),
            });
        }
        for (victim, piece) in play.captures() {
            let step = capture_step(&log[..index], cast, *play, victim, piece);
            traces.extend(step.map(|step| Trace::Capture { victim, captor: play.owner, step }));
        }
    }
    traces
}

/// Which of a move's stops a piece was captured on. None if the log no longer tells.
fn capture_step(
    before: &[Happening],
    cast: &Cast,
    play: Move,
    victim: Seat,
    piece: Piece,
) -> Option<Step> {
    if play.stops().count() == 1 {
        return Some(play.reaches());
    }
    let board = cast.board;
    let stood = before.iter().rev().find_map(|happening| match happening {
        Happening::Moved { play, .. } if (play.owner, play.piece) == (victim, piece) => {
            Some(play.to)
        }
        _ => None,
    })?;
    play.stops().find(|&stop| board.square(play.owner, stop) == board.square(victim, stood))
}
