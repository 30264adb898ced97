//! What can truly be said for a move.

use serde::{Deserialize, Serialize};

use crate::engine::risk::Risk;
use crate::engine::{Landing, Move, Piece, Position, Reason, Seat, Step};

/// A smaller chance needs a run of sixes, and is not called a threat.
const LEAST_THREAT: f64 = 0.1;

/// A reason for a move, with a number and the rivals that it is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The piece to move.
    pub piece: Piece,
    /// The plainest thing that speaks for the move.
    pub reason: Reason,
    /// The number that backs the reason.
    pub figure: Figure,
    /// The rival pieces that the figure is about.
    pub rivals: Vec<(Seat, Piece)>,
}

/// The number in an [`Advice`]. Each chance is that of a [`Risk`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Figure {
    /// How many squares the captured piece had come.
    Setback(u8),
    /// How many of the owner's pieces are home afterwards.
    Home(usize),
    /// The piece leaves a risk behind.
    Flight {
        /// Its risk where it stands.
        here: f64,
        /// Its risk where it would land.
        there: f64,
    },
    /// Another move has a risk.
    OtherMove {
        /// The piece that could be moved instead.
        piece: Piece,
        /// Its risk where it would land.
        risk: f64,
    },
    /// The chance to capture the rival piece with the next throw.
    Threat(f64),
    /// The piece's risk where it would land.
    There(f64),
}

impl Advice {
    /// `play` must be one of the position's moves.
    pub fn of(before: &Position, play: Move) -> Self {
        let (rules, board, after) = (before.rules(), before.board(), before.after(play.action()));
        let risk_after =
            |play: Move| Risk::of(&before.after(play.action()), (play.owner, play.piece));
        let (here, there) = (Risk::of(before, (play.owner, play.piece)), risk_after(play));
        let advice = |reason, figure, rivals| Self { piece: play.piece, reason, figure, rivals };
        let with_own_risk = |reason| {
            if here.chance > there.chance {
                advice(
                    reason,
                    Figure::Flight { here: here.chance, there: there.chance },
                    here.captors.clone(),
                )
            } else {
                advice(reason, Figure::There(there.chance), there.captors.clone())
            }
        };

        if let Some((seat, piece)) = play.captures().next() {
            let squares = before.pieces(seat)[piece.index()].progress();
            return advice(Reason::Captures(seat), Figure::Setback(squares), vec![(seat, piece)]);
        }
        if play.landing == Landing::Home && !board.is_home(play.from) {
            if here.chance > 0.0 {
                return with_own_risk(Reason::ComesHome);
            }
            return advice(
                Reason::ComesHome,
                Figure::Home(after.pieces_home(play.owner)),
                Vec::new(),
            );
        }
        let is_pair = before.pieces(play.owner).contains(&play.to) && before.is_exposed(play.to);
        if play.landing == Landing::Lane && board.is_on_track(play.from) {
            return with_own_risk(Reason::EntersLane);
        } else if play.from == Step::BASE {
            return with_own_risk(Reason::ComesOut);
        } else if here.chance >= LEAST_THREAT && there.chance < LEAST_THREAT {
            return with_own_risk(Reason::Escapes);
        } else if is_pair && rules.pairs_block() {
            return with_own_risk(Reason::Blocks);
        } else if before.is_safe(play.to) || is_pair && after.is_safe_pair(play.owner, play.to) {
            return with_own_risk(Reason::Shelters);
        }
        for other in before.moves().filter(|_| there.chance == 0.0) {
            let Risk { chance: risk, captors } = risk_after(other);
            if risk >= LEAST_THREAT {
                return advice(
                    Reason::AvoidsDanger,
                    Figure::OtherMove { piece: other.piece, risk },
                    captors,
                );
            }
        }
        if let Some((victim, chance)) = quarry(before, play) {
            return advice(Reason::Chases(victim.0), Figure::Threat(chance), vec![victim]);
        }
        let leaves_shelter =
            |other: &Move| before.is_safe(other.from) && before.is_exposed(other.to);
        let Some(other) =
            before.moves().find(leaves_shelter).filter(|_| !before.is_safe(play.from))
        else {
            return with_own_risk(Reason::BestChance);
        };
        match risk_after(other) {
            Risk { chance: risk, captors } if risk > there.chance => advice(
                Reason::KeepsShelter,
                Figure::OtherMove { piece: other.piece, risk },
                captors,
            ),
            _ => with_own_risk(Reason::KeepsShelter),
        }
    }
}

/// A rival piece that this one threatens after its move, and the chance to capture it.
fn quarry(before: &Position, play: Move) -> Option<((Seat, Piece), f64)> {
    let (seat, after) = (before.turn()?, before.after(play.action()));
    for rival in after.seats().iter().filter(|&rival| after.rules().are_rivals(seat, rival)) {
        for &piece in &Piece::ALL[..after.rules().pieces()] {
            let risk = Risk::from_seat(&after, seat, (rival, piece));
            if risk.chance >= LEAST_THREAT && risk.captors.contains(&(play.owner, play.piece)) {
                return Some(((rival, piece), risk.chance));
            }
        }
    }
    None
}
