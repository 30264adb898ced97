//! Who sits at a table.

use ludo_core::engine::{BySeat, Level};
use serde::{Deserialize, Serialize};

use crate::{Name, Rival, SeatSettings};

/// A person or a computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// With none, the player goes by their colour, and a computer by a name that recalls it.
    pub name: Option<Name>,
    /// None for a person.
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "SeatSettings::is_empty")]
    pub settings: SeatSettings,
    /// Which of the ladder's computers it is, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
}

/// Each seat's player, or none for an empty seat.
pub type Players = BySeat<Option<Player>>;
