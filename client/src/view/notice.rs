//! The messages above a screen.

use serde::{Deserialize, Serialize};

use super::Trouble;
use crate::PersonError;

/// A message that stays until it is dismissed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Damaged(SaveKind),
    Newer(SaveKind),
    StoreFull,
    StoreBlocked,
    /// The archive of past games cannot be read.
    ArchiveBlocked,
    NotDeleted,
    NoSuchGame,
    TooManyGames,
    TooManyRuleSets,
    BadPlan,
    Person(PersonError),
    NoRandomness,
    SignedOut,
    AccountDeleted,
    /// A guest is gone from the device, and their server has yet to be reached.
    DeletionWaits,
    GuestDeleted,
    /// The operator has been told of a name.
    Reported,
    /// Something could not be read, so there is no file.
    NotExported,
    /// It is too large for one file. With how many there are.
    ExportedInParts(usize),
    NotWritten,
    /// The browser's worker does not load. It is tried again and again.
    NoThinker,
    Imported(Imported),
    NotImported(ImportFault),
    Online(Trouble),
}

/// What an import added. What was here already is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub people: u32,
    pub games: u32,
    pub running_games: u32,
    pub rule_sets: u32,
    pub set_ups: u32,
    /// Days whose daily game was finished.
    pub days: u32,
    /// Rivals beaten on the ladder.
    pub rivals: u32,
    pub left_out: LeftOut,
}

/// How many things an import left out, for each reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub damaged: u32,
    /// They need a newer version of the app.
    pub newer: u32,
    /// Games whose dice fail their check.
    pub mismatch: u32,
    /// The device has another version of the same game, named rules or set-up.
    pub own_kept: u32,
    pub no_room: u32,
}

/// Why nothing of a file was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportFault {
    Foreign,
    Newer,
    TooLarge,
    ArchiveBlocked,
}

/// The kind of save that a notice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SaveKind {
    Game,
    Settings,
    RuleSets,
    Room,
    Progress,
    People,
}
