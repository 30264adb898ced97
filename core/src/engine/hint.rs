//! Hard's move, with something true to say for it.

use serde::{Deserialize, Serialize};

use crate::engine::advice::Advice;
use crate::engine::hard::Hard;
use crate::engine::{Piece, Position, Reason};

/// The move that Hard would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The piece to move.
    pub piece: Piece,
    /// The plainest thing that speaks for it.
    pub reason: Reason,
}

impl Hint {
    /// None if no move is due.
    pub fn of(position: &Position) -> Option<Self> {
        Hard::built_in(position).hint(position)
    }
}

impl Hard {
    /// Like [`Hint::of`], with this net.
    pub fn hint(self, position: &Position) -> Option<Hint> {
        let play = position.move_of(self.choose(position)?).ok()?;
        Some(Hint { piece: play.piece, reason: Advice::of(position, play).reason })
    }
}
