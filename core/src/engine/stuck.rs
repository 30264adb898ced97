//! Why a piece cannot move, and why a move does less than it seems to.

use serde::{Deserialize, Serialize};

use crate::engine::placement::PieceSet;
use crate::engine::{Piece, Seat, Step};

/// A piece of the player's that cannot play the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stuck {
    /// Whose piece it is.
    pub owner: Seat,
    /// The piece.
    pub piece: Piece,
    /// Where it stands.
    pub from: Step,
    /// With two dice, the amount that the obstacle stops, where that matters. It is the smallest
    /// that is left, and the piece can play none of the others.
    pub by: Option<u8>,
    /// The first rule that stops it. Another may stand behind that one.
    pub obstacle: Obstacle,
    pub(crate) culprits: PieceSet,
}

impl Stuck {
    /// The pieces that are in its way, or for a duty those that have to move instead.
    pub fn culprits(self) -> impl Iterator<Item = (Seat, Piece)> + Clone {
        self.culprits.iter()
    }
}

/// A rule that stops a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// It stands on its last square.
    AtHome,
    /// It is in base, and neither this roll nor a bonus brings a piece out.
    InBase,
    /// It would go past its last square.
    TooFar,
    /// Two rivals of one colour stand on its way, under [`Switch::Blockades`](crate::engine::Switch).
    Blockade,
    /// Two pieces of one colour stand on its way, in Parchís.
    Barrier,
    /// Two pieces of different colours stand where it would end, in Parchís.
    FullSquare,
    /// A rival stands on the safe square where it would end, in the American game.
    SafeRival,
    /// It would join the piece with which it made a barrier when the two dice fell.
    SamePair,
    /// It would stop on a piece of its own colour.
    OwnPiece,
    /// It would pass a piece in the goal, in the German game.
    NoJumping,
    /// Nothing is in its way, but the rules call for another move.
    Duty(Duty),
}

impl Obstacle {
    /// None unless there are any culprits.
    #[inline]
    pub(crate) fn by(self, culprits: PieceSet) -> Option<(Self, PieceSet)> {
        (!culprits.is_empty()).then_some((self, culprits))
    }
}

/// What a player has to do, if any move can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Duty {
    /// Bring a piece out, in Parchís and the German game.
    ComeOut,
    /// Move off the start while a piece waits in base, in the German game.
    ClearStart,
    /// Open a barrier of their own with a six in Parchís, or there with a double of two dice.
    OpenBarrier,
    /// Capture, under [`Switch::MustCapture`](crate::engine::Switch).
    Capture,
}

/// Why a piece that lands on rivals does not capture them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spared {
    /// Nobody is captured on that square.
    SafeSquare,
    /// They are two of one colour.
    SafePair,
    /// In the Nigerian game, no other piece could play the die that is left.
    OtherDie,
}

/// What two pieces of one colour on one square are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pair {
    /// No rival lands there or passes.
    Blockade,
    /// Nobody lands there or passes.
    Barrier,
    /// They cannot be captured.
    Safe,
}
