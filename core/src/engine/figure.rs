//! The numbers that back a reason.

use serde::{Deserialize, Serialize};

use crate::engine::Piece;

/// The numbers in an [`Advice`](crate::engine::Advice). Each chance is that of a [`Risk`](crate::engine::Risk).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Figure {
    /// How many squares the captured pieces lose together.
    Setback {
        /// By this move.
        squares: u32,
        /// By the other, which may capture nothing.
        by_other: u32,
    },
    /// How many of the owner's pieces are home afterwards.
    Home(usize),
    /// The risk of the piece of one of the two moves.
    Flight {
        /// The piece.
        piece: Piece,
        /// Its risk where it stands.
        staying: f64,
        /// Its risk where it would land.
        moving: f64,
    },
    /// The risk of a third piece, or for a chase the chance of capturing the rival.
    Chances {
        /// After this move.
        with: f64,
        /// After the other.
        without: f64,
    },
}
