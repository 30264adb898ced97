//! What stays on show of the last turns, so that speed hides nothing.

use ludo_client::view::{Happening, Play};
use ludo_core::engine::{Die, Piece, Seat, Step};

use crate::board::Trace;
use crate::cast::Cast;

pub fn last_dice(log: &[Happening], of: Seat) -> &[Die] {
    let dice = log.iter().rev().find_map(|happening| match happening {
        Happening::Rolled { seat, dice, .. } if *seat == of => Some(&dice[..]),
        _ => None,
    });
    dice.unwrap_or_default()
}

/// Each rival's last move, and every capture, since the player last moved. Where several people
/// share the screen, the player is the one who is `playing`.
pub fn traces(log: &[Happening], cast: &Cast, playing: Option<Seat>) -> Vec<Trace> {
    let player = cast.only_person().or(playing);
    let (mut traces, mut trailed) = (Vec::new(), Vec::new());
    for (index, happening) in log.iter().enumerate().rev() {
        let Happening::Moved { seat, play, .. } = happening else { continue };
        if Some(*seat) == player {
            break;
        }
        if !trailed.contains(seat) {
            trailed.push(*seat);
            traces.push(Trace::Trail {
                seat: play.owner,
                piece: play.piece,
                from: play.from,
                path: play.path.clone(),
            });
        }
        for &(victim, piece) in &play.captures {
            let step = capture_step(&log[..index], cast, play, victim, piece);
            traces.extend(step.map(|step| Trace::Capture { victim, captor: play.owner, step }));
        }
    }
    traces
}

/// Which of a move's stops a piece was captured on. None if the log no longer tells.
fn capture_step(
    before: &[Happening],
    cast: &Cast,
    play: &Play,
    victim: Seat,
    piece: Piece,
) -> Option<Step> {
    if let [only] = play.stops[..] {
        return Some(only);
    }
    let board = cast.board;
    let stood = before.iter().rev().find_map(|happening| match happening {
        Happening::Moved { play, .. } if (play.owner, play.piece) == (victim, piece) => {
            Some(play.to)
        }
        _ => None,
    })?;
    play.stops
        .iter()
        .copied()
        .find(|&stop| board.square(play.owner, stop) == board.square(victim, stood))
}
