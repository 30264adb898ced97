//! Who sits at a table.

use ludo_core::engine::{BySeat, Level};
use serde::{Deserialize, Serialize};

use crate::{Face, Help, Name, Person, PersonId, Rival};

/// A person or a computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// With none, the player goes by their face or colour, and a computer by a name that recalls it.
    pub name: Option<Name>,
    /// None for a person.
    pub level: Option<Level>,
    /// Which of this device's people it is. None for a guest, and for a friend on another device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<PersonId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    #[serde(rename = "settings", default, skip_serializing_if = "Help::is_empty")]
    pub help: Help,
    /// How many of their pieces began this game at home.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<u8>,
    /// At some point of this game, they were shown the best move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_shown_best: bool,
    /// Which of the ladder's computers it is, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
}

impl Player {
    pub fn of(person: &Person) -> Self {
        let Person { id, face, help, .. } = *person;
        Self { name: person.name.clone(), person: Some(id), face, help, ..Self::default() }
    }

    pub fn computer(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }

    /// Their game then gives them no accuracy.
    pub fn has_had_advantage(&self) -> bool {
        self.start.is_some() || self.was_shown_best
    }
}

/// Each seat's player, or none for an empty seat.
pub type Players = BySeat<Option<Player>>;
