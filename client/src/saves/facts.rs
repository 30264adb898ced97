//! Small values that saves hold, and that views show as they are. Their names in JSON are part of
//! the formats, so a new field needs a default.

use ludo_core::engine::{BySeat, Die, Event, Gap, Mismatch, Seat, Verdict};
use serde::{Deserialize, Serialize};

/// A verdict, in a form that can be put into words. Actions are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Checked,
    FromFile,
    NoSecret,
    /// It was played with real dice.
    NoSeal,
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
                | NoSeal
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
            Verdict::Partly(Gap::NoSeal) => Self::NoSeal,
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

/// How many of a player's choices in one game were Hard's too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracy {
    pub seat: Seat,
    pub best: u32,
    pub choices: u32,
}

impl Accuracy {
    pub fn percent(self) -> u32 {
        (100.0 * f64::from(self.best) / f64::from(self.choices.max(1))).round().min(100.0) as u32
    }
}

/// What a player can do, or suffer, more than any other in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AwardKind {
    MostCaptures,
    Comeback,
    Unluckiest,
}

impl AwardKind {
    pub const ALL: [Self; 3] = [Self::MostCaptures, Self::Comeback, Self::Unluckiest];
}

/// What the usual server had switched on when it was last asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offered {
    pub accounts: bool,
    pub public_tables: bool,
    pub league: bool,
    pub credits: bool,
    /// The page comes from a static host, so not even a room can be opened.
    pub is_serverless: bool,
    /// The page comes from a friend's app, where only that friend can open a room.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_nearby_host: bool,
}
