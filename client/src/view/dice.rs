//! The dice check.

use ludo_core::engine::{Commitment, Die, RecordError, Rules, Seat, Secret};
use serde::{Deserialize, Serialize};

use crate::{Finding, GameId, Players, Sixes};

/// The verdict on a game's dice, and what they did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiceView {
    pub finding: Finding,
    /// They are a daily game's, and so were never a secret.
    pub are_public: bool,
    pub rules: Rules,
    pub players: Players,
    /// Empty if the record does not replay.
    pub faces: Vec<Faces>,
    pub longest_wait: Option<Wait>,
    pub people: Sixes,
    pub computers: Sixes,
    /// None with real dice.
    pub commitment: Option<Commitment>,
    pub id: GameId,
    pub secret: Option<Secret>,
    pub example: Option<Example>,
    /// The record, as a file to keep.
    pub record: String,
    /// It came from a file, and can be reviewed.
    pub has_review: bool,
}

/// How often each face fell for a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faces {
    pub seat: Seat,
    pub counts: [u32; 6],
    /// In at least 99 of 100 fair games, every count of every seat is within its range.
    pub low: u32,
    pub high: u32,
}

/// The longest run of rolls without the face that brings a piece out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    pub seat: Seat,
    pub face: Die,
    pub rolls: u32,
    /// The share of fair games of this length where somebody waits as long.
    pub chance: f64,
}

/// One die to work out by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub seat: Seat,
    pub message: String,
    pub die: Die,
}

/// Why a file is not a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileFault {
    TooLarge,
    CutOff,
    Newer,
    /// It is a whole export, which Settings imports.
    Export,
    /// With the parser's own words on where it went wrong.
    NotARecord(Option<String>),
}

impl From<RecordError> for FileFault {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::TooLarge => Self::TooLarge,
            RecordError::CutOff => Self::CutOff,
            RecordError::Newer(_) => Self::Newer,
            RecordError::Malformed(detail) => Self::NotARecord(Some(detail)),
            _ => Self::NotARecord(None),
        }
    }
}
