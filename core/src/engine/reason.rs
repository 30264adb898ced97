//! The kinds of thing that can speak for a move.

use serde::{Deserialize, Serialize};

use crate::engine::Seat;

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
