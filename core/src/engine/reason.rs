//! The kinds of thing that can speak for a move.

use serde::{Deserialize, Serialize};

use crate::engine::{Piece, Seat};

/// What sets a move apart from the next best. "Safer" means that a piece's [`Risk`](crate::engine::Risk) is lower
/// by a third, and by at least 1 in 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It captures a piece of this seat, and sets the rivals further back.
    Captures(Seat),
    /// It brings the piece home.
    ComesHome,
    /// It takes the piece off the track and into its lane.
    EntersLane,
    /// It brings a piece out of base.
    ComesOut,
    /// The piece is safer where it lands than where it stands.
    Escapes,
    /// It makes a blockade, or in Parchís a barrier.
    Blocks,
    /// It ends on a safe square, or makes a pair that cannot be captured.
    Shelters,
    /// The other piece is safer where it stands than where it would land.
    AvoidsDanger,
    /// The piece then chases one of this seat.
    Chases(Seat),
    /// It lets a piece stay on a safe square that another move would leave.
    KeepsShelter,
    /// There is no other move, and nothing to say of this one.
    BestChance,
    /// With two dice: nothing can be said of this part alone, but the best way to play the whole
    /// throw begins with it.
    BestThrow,
    /// It leaves a third piece safer.
    Protects(Piece),
    /// It lets the other piece go on chasing one of this seat.
    LetsChase(Seat),
    /// The other piece is in base or in its lane, where nothing can happen to it.
    OtherCanWait,
    /// None of those, and the piece is ahead of the other.
    Hurries,
    /// None of those, and the piece is behind the other.
    CatchesUp,
}
