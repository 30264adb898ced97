//! What can be wrong with a position.

use crate::engine::{Preset, Seat, Step};

/// Why a [`Setup`](crate::engine::Setup) is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are too few or too many players.
    #[error("a game has 2 to 6 players, not {0}")]
    Players(usize),
    /// The preset has no board with this many arms.
    #[error("{preset} has 4 seats, not {arms}", preset = .0.name(), arms = .1)]
    Arms(Preset, usize),
    /// Teams has this many seats in place of four.
    #[error("teams needs all 4 seats, not {0}")]
    TeamSeats(usize),
    /// Duel has other seats than white's and black's.
    #[error("duel is played by seats 0 and 2 alone")]
    DuelSeats,
    /// The option `two_colours` has this many players in place of two.
    #[error("two_colours is played by seats 0 and 2 alone, and this game has {0} players")]
    TwoColourPlayers(usize),
    /// The option `two_colours` has this many lists of pieces in place of four.
    #[error("two_colours needs the pieces of all 4 colours, not {0}")]
    TwoColourPieces(usize),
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
    /// Two pieces share a square that holds one.
    #[error("{seat} has a piece on step {step}, where another piece stands", seat = .0, step = .1.get())]
    SharedSquare(Seat, Step),
    /// Three pieces share a square in Parchís.
    #[error("{seat} has a third piece on the square of step {step}, which holds two", seat = .0, step = .1.get())]
    FullSquare(Seat, Step),
    /// Two colours share a square that is not safe, in Parchís.
    #[error("{seat} has a piece on step {step} beside another colour, and that square is not safe", seat = .0, step = .1.get())]
    TwoColours(Seat, Step),
    /// Two colours share a square, in the American game.
    #[error("{seat} has a piece on step {step} beside another colour, which this game never allows", seat = .0, step = .1.get())]
    BesideRival(Seat, Step),
    /// A piece is on the corner, and the rules send nobody round again.
    #[error("{0} has a piece on step -2, which needs the option capture_to_go_home")]
    Corner(Seat),
    /// `captured` names an empty seat, or the rules do not ask for a capture.
    #[error("captured lists {0}, which needs a player there and the option capture_to_go_home")]
    Captured(Seat),
    /// The turn is on an empty or finished seat.
    #[error("it cannot be the turn of {0}, which is not in play")]
    Turn(Seat),
    /// `finished` disagrees with the pieces.
    #[error(
        "finished must list each seat with every piece home once, and none in teams or with two_colours"
    )]
    Finished,
    /// `opened` names an empty seat, or the game is not Duel.
    #[error("opened lists {0}, which is not a side in a duel")]
    Opened(Seat),
    /// The game has already ended.
    #[error("the game is already over in this position")]
    GameOver,
}
