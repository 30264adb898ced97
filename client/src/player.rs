//! Who sits at a table.

use ludo_core::engine::{BySeat, Level};
use serde::{Deserialize, Serialize};

use crate::{Name, SeatSettings};

/// A person or a computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// With none, the player goes by their colour.
    pub name: Option<Name>,
    /// None for a person.
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "SeatSettings::is_empty")]
    pub settings: SeatSettings,
}

/// Each seat's player, or none for an empty seat.
pub type Players = BySeat<Option<Player>>;
