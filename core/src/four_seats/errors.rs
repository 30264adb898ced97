//! What can be wrong with a four-seat position or record.

use super::{Die, IllegalAction, Seat, Step};
use crate::engine;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    #[error("a game has 2, 3 or 4 players, not {0}")]
    Players(usize),
    #[error("teams needs all 4 seats, not {0}")]
    TeamSeats(usize),
    #[error("duel is played by seats 0 and 2 alone")]
    DuelSeats,
    #[error("{seat} has {found} pieces, and these rules need {expected}")]
    PieceCount { seat: Seat, found: usize, expected: usize },
    #[error("{seat} has a piece on step {step}, past the end of the board", seat = .0, step = .1.get())]
    OffBoard(Seat, Step),
    #[error("{seat} has a piece on step {step}, where another piece stands", seat = .0, step = .1.get())]
    SharedSquare(Seat, Step),
    #[error("it cannot be the turn of {0}, which is not in play")]
    Turn(Seat),
    #[error("finished must list each seat with every piece home once, and none in teams")]
    Finished,
    #[error("opened lists {0}, which is not a side in a duel")]
    Opened(Seat),
    #[error("the game is already over in this position")]
    GameOver,
}

impl PositionError {
    pub(super) fn narrow(wide: engine::PositionError) -> Self {
        use engine::PositionError as Wide;
        match wide {
            Wide::Players(count) => Self::Players(count),
            Wide::TeamSeats(count) => Self::TeamSeats(count),
            Wide::DuelSeats => Self::DuelSeats,
            Wide::PieceCount { seat, found, expected } => {
                Self::PieceCount { seat: Seat::narrow(seat), found, expected }
            }
            Wide::OffBoard(seat, step) => Self::OffBoard(Seat::narrow(seat), Step::narrow(step)),
            Wide::SharedSquare(seat, step) => {
                Self::SharedSquare(Seat::narrow(seat), Step::narrow(step))
            }
            Wide::Turn(seat) => Self::Turn(Seat::narrow(seat)),
            Wide::Finished => Self::Finished,
            Wide::Opened(seat) => Self::Opened(Seat::narrow(seat)),
            Wide::GameOver => Self::GameOver,
            other => unreachable!("a game of the first release cannot have this fault: {other}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    #[error("the record's commitment is not the one that was kept")]
    Commitment,
    #[error("the salts are not those that were confirmed")]
    Salts,
    #[error("the rules or the opening position are not those that were confirmed")]
    Opening,
    #[error("action {at} is not the one that was confirmed")]
    Rewritten { at: usize },
    #[error("the secret does not match the commitment")]
    Secret,
    #[error("the opening position is invalid: {0}")]
    Position(#[from] PositionError),
    #[error("action {at} is illegal: {why}")]
    Action { at: usize, why: IllegalAction },
    #[error("action {at} has {seat} roll {recorded}, but the secret gives {sealed}")]
    Die { at: usize, seat: Seat, recorded: Die, sealed: Die },
    #[error("the record says finished, but its actions stop before the end of the game")]
    Unfinished,
    #[error("the actions finish the game, but the record does not say finished")]
    Finished,
    #[error("the places are not those that the actions lead to")]
    Places,
}

impl Mismatch {
    pub(super) fn narrow(wide: engine::Mismatch) -> Self {
        use engine::Mismatch as Wide;
        match wide {
            Wide::Commitment => Self::Commitment,
            Wide::Salts | Wide::SaltCount { .. } => Self::Salts,
            Wide::Opening => Self::Opening,
            Wide::Rewritten { at } => Self::Rewritten { at },
            Wide::Secret => Self::Secret,
            Wide::Position(error) => Self::Position(PositionError::narrow(error)),
            Wide::Action { at, why } => Self::Action { at, why },
            Wide::Die { at, seat, recorded, sealed } => {
                Self::Die { at, seat: Seat::narrow(seat), recorded, sealed }
            }
            Wide::Unfinished => Self::Unfinished,
            Wide::Finished => Self::Finished,
            Wide::Places => Self::Places,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("the record is larger than the limit of {} MiB", engine::Record::MAX_BYTES >> 20)]
    TooLarge,
    #[error("the record is not UTF-8 or UTF-16 text")]
    NotText,
    #[error("the record is empty or cut off before its end")]
    CutOff,
    #[error("the record has format {0}, and this version reads only format 1")]
    Newer(u32),
    #[error("this is not a record: {0}")]
    Malformed(String),
}

impl RecordError {
    pub(super) fn narrow(wide: engine::RecordError) -> Self {
        use engine::RecordError as Wide;
        match wide {
            Wide::TooLarge => Self::TooLarge,
            Wide::NotText => Self::NotText,
            Wide::CutOff => Self::CutOff,
            Wide::Newer(format) => Self::Newer(format),
            Wide::Malformed(cause) => Self::Malformed(cause),
        }
    }
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        Self::narrow(error.into())
    }
}
