//! Hard's move, with something true to say for it.

use serde::{Deserialize, Serialize};

use crate::engine::advice::Advice;
use crate::engine::hard::Hard;
use crate::engine::{Piece, Position, Seat};

/// The move that Hard would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The piece to move.
    pub piece: Piece,
    /// The plainest thing that speaks for it.
    pub reason: Reason,
}

/// A fact about a move. A piece is "chased" if a rival's next throw could capture it, with a
/// chance of 1 in 10 or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It captures a piece of this seat.
    Captures(Seat),
    /// It brings the piece home.
    ComesHome,
    /// It takes the piece off the track and into its lane.
    EntersLane,
    /// It brings a piece out of base.
    ComesOut,
    /// The piece was chased, and no longer is.
    Escapes,
    /// It makes a blockade, or in Parchís a barrier.
    Blocks,
    /// It ends on a safe square, or makes a pair that cannot be captured.
    Shelters,
    /// It leaves the piece out of every rival's reach, where another move would leave one chased.
    AvoidsDanger,
    /// The piece then chases one of this seat.
    Chases(Seat),
    /// It lets a piece stay on a safe square that another move would leave.
    KeepsShelter,
    /// None of those: Hard rates it highest.
    BestChance,
}

impl Hint {
    /// None if no move is due.
    pub fn of(position: &Position) -> Option<Self> {
        Hard::built_in(position).hint(position)
    }
}

impl Hard<'_> {
    /// Like [`Hint::of`], with this net.
    pub fn hint(self, position: &Position) -> Option<Hint> {
        let play = position.move_of(self.choose(position)?).ok()?;
        Some(Hint { piece: play.piece, reason: Advice::of(position, play).reason })
    }
}
