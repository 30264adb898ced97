//! What a device asks of a room.

use ludo_core::engine::{Action, Level, Move, Rules, Salt, Seat};
use serde::{Deserialize, Serialize};

use crate::{Face, Name, Reaction, RoomMode};

pub const DEFAULT_TURN_SECONDS: u32 = 90;

/// Opens a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewRoom {
    pub mode: RoomMode,
    /// Classic if left out, or League for practice.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::Rules>))]
    pub rules: Option<Rules>,
    /// How many may play. If left out, 4, or 2 in a duel.
    #[cfg_attr(feature = "openapi", schema(minimum = 2, maximum = 6))]
    pub seats: Option<usize>,
    /// 90 if left out. Null makes a slow room, with no clock and no absence.
    #[serde(default = "default_turn_seconds")]
    #[cfg_attr(feature = "openapi", schema(minimum = 5, maximum = 600))]
    pub turn_seconds: Option<u32>,
    /// In a slow room, the server plays each roll and each forced move. Off if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub autoplay: Option<bool>,
    /// The computers' level in a practice room, `medium` if left out.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::Level>))]
    pub level: Option<Level>,
    /// Made up by the device. The same one again gives the same room.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::Id>))]
    pub id: Option<String>,
}

impl NewRoom {
    /// With everything else left out.
    pub fn new(mode: RoomMode) -> Self {
        let turn_seconds = default_turn_seconds();
        Self { mode, rules: None, seats: None, turn_seconds, autoplay: None, level: None, id: None }
    }
}

fn default_turn_seconds() -> Option<u32> {
    Some(DEFAULT_TURN_SECONDS)
}

/// Takes a seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Joining {
    /// Made after the commitment was stored.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::Salt>))]
    pub salt: Option<Salt>,
}

/// An action in a room, with what makes it safe to send again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ActionRequest {
    /// Made up by the device. The same one from the same player takes effect once.
    #[cfg_attr(feature = "openapi", schema(value_type = crate::schemas::Id))]
    pub id: String,
    /// The room's version that the player saw. `start`, `roll`, `move`, `swap` and `remove` need it.
    #[cfg_attr(feature = "openapi", schema(format = "uint64"))]
    pub version: Option<u64>,
    #[serde(flatten)]
    pub action: RoomAction,
}

/// What a seated player can do in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomAction {
    Salt {
        #[cfg_attr(feature = "openapi", schema(value_type = crate::schemas::Salt))]
        salt: Salt,
    },
    /// For the host, and for anyone at a table that has had a game.
    Start {
        /// Whether computers take the empty seats.
        #[serde(default)]
        fill: bool,
        /// `medium` if left out.
        #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::Level>))]
        level: Option<Level>,
        /// Whether people take the seats with `fill` that they would without: two sit opposite, and
        /// a room of five or six closes its gaps. Teams ignores it.
        #[serde(default)]
        opposite: bool,
        /// The seats of people who are not here, and who sit this game out.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<crate::schemas::Seat>))]
        without: Vec<Seat>,
    },
    /// With two dice it throws both.
    Roll,
    Move {
        piece: i64,
        /// With two dice: the amount to play.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<i64>,
        /// With two dice: whose piece it is, if that is the player's second colour.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        colour: Option<i64>,
    },
    Leave,
    /// For the host, in the lobby. Either seat may be empty.
    Swap {
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<crate::schemas::Seat>, min_items = 2, max_items = 2))]
        seats: [Seat; 2],
    },
    /// For the host, in the lobby.
    Remove {
        #[cfg_attr(feature = "openapi", schema(value_type = crate::schemas::Seat))]
        seat: Seat,
    },
    /// "I'm back": takes the seat back from the computer.
    Back,
    /// In a slow room, gives the seat that has kept everyone waiting for a day to a computer.
    StandIn {
        #[cfg_attr(feature = "openapi", schema(value_type = crate::schemas::Seat))]
        seat: Seat,
    },
    /// The player has seen this many of the game's actions, so no other device tells of them again.
    Seen {
        #[cfg_attr(feature = "openapi", schema(format = "uint32"))]
        actions: u32,
    },
    /// Shows a face on the player's own seat, or on a companion's. Once the game has started, a
    /// seat keeps the face that it has.
    Face {
        #[cfg_attr(feature = "openapi", schema(value_type = crate::schemas::Seat))]
        seat: Seat,
        face: Face,
    },
    OfferDraw,
    AnswerDraw {
        accept: bool,
    },
    React {
        reaction: Reaction,
    },
    /// Takes the first seat in the next room, if nobody has yet. Its code is then in `rematch`.
    Rematch,
    /// For the host, in the lobby. Computers of this level take every seat that no person has, and give
    /// way to whoever comes. With null they all go.
    Fill {
        #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::Level>))]
        level: Option<Level>,
    },
    /// For the host, in the lobby. The table moves to a new room, which has these in place of its own.
    Change {
        #[cfg_attr(feature = "openapi", schema(value_type = crate::schemas::Rules))]
        rules: Rules,
        #[cfg_attr(feature = "openapi", schema(minimum = 2, maximum = 6))]
        seats: usize,
        /// Null makes a slow room.
        #[serde(default = "default_turn_seconds")]
        #[cfg_attr(feature = "openapi", schema(minimum = 5, maximum = 600))]
        turn_seconds: Option<u32>,
        #[serde(default)]
        autoplay: bool,
    },
    /// For the host, in the lobby. The table moves to a new room, and its earlier codes are then for
    /// its members alone.
    NewLink,
    /// For the host, in the lobby. Null takes the table's name away.
    NameTable {
        #[serde(default, deserialize_with = "crate::name::typed_if_any")]
        name: Option<Name>,
    },
    /// In the lobby, for a member who `is_removable`.
    RemoveMember {
        #[cfg_attr(feature = "openapi", schema(format = "uint32"))]
        member: u32,
    },
    /// For any member, with or without a seat.
    LeaveTable,
}

impl From<Move> for RoomAction {
    fn from(play: Move) -> Self {
        let colour = if let Action::Part(part) = play.action() { part.colour } else { None };
        Self::Move {
            piece: play.piece.index() as i64,
            by: play.by.map(i64::from),
            colour: colour.map(|colour| colour.index() as i64),
        }
    }
}
