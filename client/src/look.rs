//! The looks of the board and the die, and the milestones that bring them.

use serde::{Deserialize, Serialize};

/// A look for the board, or one for the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    Wood,
    Garden,
    Sea,
    Night,
    Ivory,
    Ruby,
    Gold,
    Ink,
}

/// What one of the device's people has to have done so many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    GamesFinished,
    GamesWon,
    RivalsBeaten,
    DaysInARow,
}

impl Look {
    pub const ALL: [Self; 8] = [
        Self::Wood,
        Self::Garden,
        Self::Sea,
        Self::Night,
        Self::Ivory,
        Self::Ruby,
        Self::Gold,
        Self::Ink,
    ];

    /// Its name in saves, in CSS and in the Fluent files.
    pub fn name(self) -> &'static str {
        ["wood", "garden", "sea", "night", "ivory", "ruby", "gold", "ink"][self as usize]
    }

    pub fn is_die(self) -> bool {
        matches!(self, Self::Ivory | Self::Ruby | Self::Gold | Self::Ink)
    }

    /// None for one that is there from the start.
    pub fn milestone(self) -> Option<(Milestone, u32)> {
        match self {
            Self::Sea => Some((Milestone::GamesFinished, 10)),
            Self::Night => Some((Milestone::RivalsBeaten, 4)),
            Self::Gold => Some((Milestone::GamesWon, 5)),
            Self::Ink => Some((Milestone::DaysInARow, 3)),
            Self::Wood | Self::Garden | Self::Ivory | Self::Ruby => None,
        }
    }
}
