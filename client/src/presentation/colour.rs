//! The colour of each seat on each board.

use ludo_core::engine::{Board, Seat};

/// How a seat looks. Each has its own shape too, so colour is never the only sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Green,
    Yellow,
    Blue,
    Purple,
    Orange,
    White,
    Black,
}

impl Colour {
    pub fn of(board: Board, seat: Seat) -> Self {
        match (board, seat) {
            (Board::Duel, Seat::WHITE) => Self::White,
            (Board::Duel, _) => Self::Black,
            (_, Seat::Red) => Self::Red,
            (_, Seat::Green) => Self::Green,
            (_, Seat::Yellow) => Self::Yellow,
            (_, Seat::Blue) => Self::Blue,
            (_, Seat::Purple) => Self::Purple,
            _ => Self::Orange,
        }
    }

    /// Its CSS class, and its selector in the Fluent files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Green => "green",
            Self::Yellow => "yellow",
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::Orange => "orange",
            Self::White => "white",
            Self::Black => "black",
        }
    }
}
