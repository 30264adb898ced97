//! What can be wrong with a position.

use crate::{Seat, Step};

/// Why a [`Setup`](crate::Setup) is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are too few or too many players.
    #[error("a game has 2, 3 or 4 players, not {0}")]
    Players(usize),
    /// Teams has this many seats in place of four.
    #[error("teams needs all 4 seats, not {0}")]
    TeamSeats(usize),
    /// Duel has other seats than white's and black's.
    #[error("duel is played by seats 0 and 2 alone")]
    DuelSeats,
    /// A seat has the wrong number of pieces.
    #[error("{seat} has {found} pieces, and these rules need {expected}")]
    PieceCount {
        /// The seat.
        seat: Seat,
        /// How many it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// A piece is past the last step.
    #[error("{seat} has a piece on step {step}, past the end of the board", seat = .0, step = .1.get())]
    OffBoard(Seat, Step),
    /// Two pieces share a square in Duel.
    #[error("{seat} has a piece on step {step}, where another piece stands", seat = .0, step = .1.get())]
    SharedSquare(Seat, Step),
    /// The turn is on an empty or finished seat.
    #[error("it cannot be the turn of {0}, which is not in play")]
    Turn(Seat),
    /// `finished` disagrees with the pieces.
    #[error("finished must list each seat with every piece home once, and none in teams")]
    Finished,
    /// `opened` names an empty seat, or the game is not Duel.
    #[error("opened lists {0}, which is not a side in a duel")]
    Opened(Seat),
    /// The game has already ended.
    #[error("the game is already over in this position")]
    GameOver,
}
