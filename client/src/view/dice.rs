//! The dice check.

use ludo_core::engine::{
    BySeat, Commitment, Die, Event, Gap, Mismatch, RecordError, Rules, Seat, Secret, Verdict,
};
use serde::{Deserialize, Serialize};

use crate::Players;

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
    pub commitment: Commitment,
    pub secret: Option<Secret>,
    pub example: Option<Example>,
    /// The record, as a file to keep.
    pub record: String,
    /// It came from a file, and can be reviewed.
    pub has_review: bool,
}

/// A verdict, in a form that can be put into words. Actions are counted from 0.
/// An online game's is saved with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Checked,
    FromFile,
    NoSecret,
    MissedStart,
    SaltNotUsed,
    UnusualOpening,
    /// The server forgot this many actions that it had confirmed, as when a backup is restored.
    WentBack {
        actions: usize,
    },
    WrongSeal,
    WrongSalts,
    Rewritten {
        at: usize,
    },
    WrongDie {
        at: usize,
        recorded: Die,
        sealed: Die,
    },
    IllegalAction {
        at: usize,
    },
    WrongOpening,
    WrongResult,
}

impl Finding {
    /// Whether something is wrong, and not only unchecked.
    pub fn is_mismatch(self) -> bool {
        use Finding::*;
        !matches!(
            self,
            Checked
                | FromFile
                | NoSecret
                | MissedStart
                | SaltNotUsed
                | UnusualOpening
                | WentBack { .. }
        )
    }
}

impl From<Verdict> for Finding {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Checked => Self::Checked,
            Verdict::Partly(Gap::NoSecret) => Self::NoSecret,
            Verdict::Partly(Gap::MissedStart) => Self::MissedStart,
            Verdict::Partly(Gap::SaltNotUsed) => Self::SaltNotUsed,
            Verdict::Partly(Gap::UnusualOpening) => Self::UnusualOpening,
            Verdict::Partly(_) => Self::FromFile,
            Verdict::Mismatch(Mismatch::Commitment | Mismatch::Secret) => Self::WrongSeal,
            Verdict::Mismatch(Mismatch::Die { at, recorded, sealed, .. }) => {
                Self::WrongDie { at, recorded, sealed }
            }
            Verdict::Mismatch(Mismatch::Action { at, .. }) => Self::IllegalAction { at },
            Verdict::Mismatch(Mismatch::Salts) => Self::WrongSalts,
            Verdict::Mismatch(Mismatch::Rewritten { at }) => Self::Rewritten { at },
            Verdict::Mismatch(Mismatch::Position(_) | Mismatch::Opening) => Self::WrongOpening,
            Verdict::Mismatch(_) => Self::WrongResult,
        }
    }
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

/// How many of some rolls were sixes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sixes {
    pub sixes: u32,
    pub rolls: u32,
}

impl Sixes {
    pub(crate) fn by_seat(events: &[Event]) -> BySeat<Self> {
        let mut seats = BySeat::<Self>::default();
        for event in events {
            if let Event::Rolled { seat, throw, .. } = *event {
                seats[seat].rolls += 1;
                seats[seat].sixes += u32::from(throw.last() == Die::SIX);
            }
        }
        seats
    }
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
