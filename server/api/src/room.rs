//! A room, as a device is shown it.

use ludo_core::engine::{
    Action, BySeat, Commitment, Die, Family, Level, Phase, Piece, Places, Position, Rules, Salts,
    Seat, Setup, Step, Throw,
};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Code, Face, Name, StandingTable};

/// Who a room is for: friends, one player against computers, or strangers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "openapi", schema(as = Mode))]
pub enum RoomMode {
    Private,
    Practice,
    /// Made only by the search.
    Public,
}

/// How far a room has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Lobby,
    Playing,
    Over,
}

/// A room, as one caller may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Room {
    /// The format of its game's record. A client that does not know it cannot play here.
    pub format: u32,
    pub code: Code,
    /// The address to share.
    pub link: String,
    /// The address at which others reach its server, with no slash at its end.
    pub public_url: String,
    /// Rises with every visible change.
    pub version: u64,
    pub status: Status,
    pub mode: RoomMode,
    #[cfg_attr(feature = "openapi", schema(value_type = crate::schemas::Rules))]
    pub rules: Rules,
    /// The seats that can be taken in the lobby.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<u8>))]
    pub offered: Vec<Seat>,
    /// Null in a slow room.
    pub turn_seconds: Option<u32>,
    /// The server plays each roll and each forced move.
    pub autoplay: bool,
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub commitment: Commitment,
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    pub salts: Salts,
    /// The caller's seat.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u8>))]
    pub you: Option<Seat>,
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u8>))]
    pub host: Option<Seat>,
    /// What is left of the turn clock. Null while none runs.
    pub ms_left: Option<u64>,
    /// In a slow room, how long until the seat to play may be given to a computer.
    pub ms_until_stand_in: Option<u64>,
    /// In a slow room, how long it has waited for the person who is to play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ms_waited: Option<u64>,
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Option<Occupant>>))]
    pub seats: BySeat<Option<Occupant>>,
    /// The position that the game started from. Null until then.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    pub opening: Option<Setup>,
    /// Null until the start.
    pub game: Option<GameState>,
    /// The seat whose offer of a draw stands.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u8>))]
    pub draw_offer: Option<Seat>,
    /// The next room, shown to those who sit in this one.
    pub rematch: Option<Code>,
    /// The rematch can no longer be joined.
    pub has_rematch_started: bool,
    /// The code of a private room's rematch, once that has started and can only be watched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_game: Option<Code>,
    /// The app of one of the players is the server.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_nearby: bool,
    /// This public table earns nothing, as after a walk-out, and so leaving costs nothing.
    pub is_spoilt: bool,
    /// It is spoilt from its start, as the same four have had all the tables together that count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_repeat: bool,
    /// The caller has walked out of this public table, and will have to wait before the next search.
    pub has_walked_out: bool,
    /// In a slow room, how many of the game's actions the caller has seen, on any device.
    pub seen: Option<usize>,
    /// When the game ended, in milliseconds since 1970.
    pub ended_at: Option<u64>,
    /// How long until a table's first lobby closes, if nothing changes in it.
    pub ms_until_closed: Option<u64>,
    /// Finished games at its standing table, or in its run of rematches.
    pub games: u32,
    /// Only a private room has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<StandingTable>,
    #[serde(deserialize_with = "known_events")]
    pub events: Vec<HistoryEntry>,
}

impl Room {
    /// The caller's id among the members of its standing table.
    pub fn your_member_id(&self) -> Option<u32> {
        self.table.as_ref()?.you
    }

    /// Whether the caller is a member of its standing table.
    pub fn is_for_member(&self) -> bool {
        self.your_member_id().is_some()
    }

    /// The seats that people have, and no computers.
    pub fn people(&self) -> impl Iterator<Item = (Seat, &Occupant)> + Clone {
        self.seats.present().filter(|(_, occupant)| occupant.kind == Kind::Human)
    }

    /// How many seats wait for others, who played the last game.
    pub fn held_seats(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.held_seats)
    }

    /// Whether its standing table has had a game.
    pub fn has_played(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.played_at.is_some())
    }

    /// Whether the caller plays this seat: their own, or a companion's.
    pub fn is_yours(&self, seat: Seat) -> bool {
        let with = self.seats[seat].as_ref().and_then(|occupant| occupant.with);
        self.you == Some(with.unwrap_or(seat))
    }
}

/// Whether a person or a computer has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Human,
    Computer,
}

/// Whoever has a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Occupant {
    pub name: Name,
    /// The face that they have shown, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::face::if_known")]
    pub face: Option<Face>,
    pub kind: Kind,
    /// A computer plays for this person until they return. In a lobby, they are out of touch.
    pub away: bool,
    /// Their device has lost its connection. Only the table's members are shown it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_offline: bool,
    /// This was a person, who has left for good. One who had a place by then is still `human`.
    pub left: bool,
    /// The level of the computer that plays the seat now.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub level: Option<Level>,
    /// The indexes of the first action of the last absence, and of the first one after it.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<usize>>))]
    pub missed: Option<[usize; 2]>,
    /// Each run of actions in which a computer played for this person, as the index of the first
    /// and of the one after the last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<usize>>))]
    pub played_for: Vec<[usize; 2]>,
    /// For a companion: the seat of the player whose device they share, and whose token acts for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u8>))]
    pub with: Option<Seat>,
    /// This person's own, of the room's `games`. A computer's seat has none.
    pub wins: u32,
}

/// The engine protocol's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameState {
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Option<Vec<i8>>>))]
    pub pieces: BySeat<Option<Vec<Step>>>,
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u8>))]
    pub turn: Option<Seat>,
    /// `roll`, `move` or `over`.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub phase: Phase,
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<u8>))]
    pub dice: Vec<Die>,
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<u8>))]
    pub moves: Vec<Piece>,
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<Option<u8>>>))]
    pub places: Option<Places>,
    /// In Parchís alone: how far the move that is due goes, or null.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u8>))]
    pub count: Option<Option<u8>>,
    /// With two dice alone: the amounts that are left to play, rising.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pool: Option<Vec<u8>>,
    /// With two dice alone: every legal part, by colour, then piece, then amount.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<crate::schemas::Action>>))]
    pub choices: Option<Vec<Action>>,
}

/// Tells a null from a field that is not there.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<u8>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

impl GameState {
    pub fn of(position: &Position) -> Self {
        let is_seated = |seat| position.colours().contains(seat);
        let has_two_dice = position.rules().has_two_dice();
        Self {
            pieces: BySeat::from_fn(position.board().arms(), |seat| {
                is_seated(seat).then(|| position.pieces(seat).to_vec())
            }),
            turn: position.turn(),
            phase: position.phase(),
            dice: position.throw().into_iter().flat_map(Throw::dice).collect(),
            moves: position.movable().collect(),
            places: position.places(),
            count: (position.rules().family() == Family::Parchis).then(|| position.count()),
            pool: has_two_dice.then(|| position.pool().collect()),
            choices: has_two_dice.then(|| position.moves().map(|play| play.action()).collect()),
        }
    }
}

/// An action with its index, or a reaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = Event))]
pub struct HistoryEntry {
    /// The room's version that it came with.
    pub version: u64,
    /// The action's place in the record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    #[cfg_attr(feature = "openapi", schema(value_type = u8))]
    pub seat: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::Action>))]
    pub action: Option<Action>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<Reaction>,
}

/// A later server may send kinds of event that this version does not know.
fn known_events<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<HistoryEntry>, D::Error> {
    let events = Vec::<serde_json::Value>::deserialize(deserializer)?;
    Ok(events.iter().filter_map(|event| serde_json::from_str(&event.to_string()).ok()).collect())
}

/// One of the few things that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    Laugh,
    Wow,
    OhNo,
    GoodGame,
    Heart,
    GoodLuck,
    Thanks,
    Sorry,
    SoClose,
    YourTurn,
    OneMoment,
    OneMore,
    Bye,
}

/// Every action so far, for a device that is further behind than a room's events reach.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct History {
    pub room: Room,
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<crate::schemas::Action>))]
    pub actions: Vec<Action>,
}
