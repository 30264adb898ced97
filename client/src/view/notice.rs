//! The messages above a screen.

use serde::{Deserialize, Serialize};

use super::Trouble;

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
    NoRandomness,
    AccountDeleted,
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
    pub games: u32,
    pub rule_sets: u32,
    pub left_out: u32,
    /// Some of that needs a newer version of the app.
    pub has_newer: bool,
}

/// Why nothing of a file was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportFault {
    Foreign,
    Newer,
    TooLarge,
}

/// The kind of save that a notice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SaveKind {
    Game,
    Settings,
    RuleSets,
    Room,
    Progress,
}
