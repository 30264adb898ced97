//! Rooms, and the ways into one.

use ludo_api::{Code, Kind, Name, NewRoom, Occupant, Reaction, Room, Status};
use ludo_core::engine::{BySeat, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{Nearby, Pieces, Reach};
use crate::{Player, Players, Problem, RuleSet, ServerAddress};

/// Why something online did not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trouble {
    Failed(Problem),
    NotACode,
    NeedsLink,
    BadServer,
    RoomFull,
    Started,
    SeatsChanged,
    Removed,
    TooManyRooms,
    HandoverSpent,
    /// After a hand-over, the device keeps the seat that it had in this room.
    KeptSeat,
    SignedOut,
    Banned,
    /// A nearby guest has tried to open a room.
    OnlyHost,
    MembersOnly,
    TooManyMembers,
    /// It has had all the games and changes that one table can.
    TableIsWornOut,
    /// The host has asked for a game with fewer seats than there are people here.
    TooFewSeats,
    RemovedFromTable,
    Refused,
}

impl Trouble {
    /// Such a trouble is over once the game has begun.
    pub(crate) fn is_about_seats(self) -> bool {
        matches!(self, Self::RoomFull | Self::SeatsChanged | Self::TooFewSeats)
    }
}

/// A room's line on Home.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnlineGame {
    pub code: Code,
    pub status: Status,
    pub rules: Rules,
    pub players: Players,
    pub pieces: Pieces,
    /// Of a device's several seats, the one that is to play.
    pub you: Seat,
    pub turn: Option<Seat>,
    pub has_rematch: bool,
    /// A computer is playing for this player.
    pub is_away: bool,
    /// The others for whom one is.
    pub others_away: Vec<Seat>,
    pub is_nearby: bool,
    /// The id of its standing table.
    pub table: Option<Code>,
    pub table_name: Option<Name>,
}

/// With the level of whichever computer plays each seat now.
pub(crate) fn players(room: &Room) -> Players {
    players_by(room, |_| true)
}

/// With a person who is away still a person.
pub(crate) fn players_at_rest(room: &Room) -> Players {
    players_by(room, |occupant| !occupant.away)
}

fn players_by(room: &Room, shows_level: fn(&Occupant) -> bool) -> Players {
    BySeat::from_fn(room.seats.arms(), |seat| {
        let occupant = room.seats[seat].as_ref()?;
        // As offline, a computer is named after its colour, since three may have one level.
        let is_person = occupant.kind == Kind::Human || occupant.left;
        let has_name = is_person && occupant.name != Name::nobody();
        let face = occupant.face.filter(|_| has_name);
        // One who has only a face goes by its emoji on the server.
        let is_only_face = face.is_some_and(|face| face.emoji() == occupant.name.to_string());
        Some(Player {
            name: (has_name && !is_only_face).then(|| occupant.name.clone()),
            face,
            level: occupant.level.filter(|_| shows_level(occupant)),
            ..Player::default()
        })
    })
}

/// The form that opens a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRoomView {
    /// As it was last chosen.
    pub room: NewRoom,
    pub name: OwnName,
    pub rule_sets: Vec<RuleSet>,
    pub is_nearby: bool,
    pub has_server: bool,
    /// The last try to open the room did not reach the server.
    pub is_out_of_reach: bool,
    pub is_on_static_host: bool,
    /// The page comes from a friend's app.
    pub is_on_nearby_host: bool,
    pub is_busy: bool,
}

/// The server that Settings shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerSetting {
    pub chosen: Option<ServerAddress>,
    pub usual: Option<ServerAddress>,
}

/// A room that has nothing to show, yet or any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomMessage {
    Opening,
    /// Unless the room is too new, the app keeps trying.
    Failed(Problem),
    NoSuchRoom,
    /// Its link would add a player to a device that has one, so the player is asked first.
    HandOver,
    MembersOnly,
    Closed,
}

/// The way to a room, and how it is doing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub code: Code,
    /// The code to pass on, which at a standing table is the same from game to game.
    pub shared_code: Code,
    /// None while this app is the host, and cannot listen.
    pub address: Option<String>,
    pub reach: Reach,
    /// The link that moves this player to another device, once it has been asked for.
    pub handover: Option<String>,
    pub is_reconnecting: bool,
    /// Something that the player asked for is on its way.
    pub is_busy: bool,
    pub nearby: Option<Nearby>,
    /// The player has a seat in a slow room.
    pub is_over_days: bool,
    pub push: Option<PushView>,
    /// How many rooms wait for this device, this one included.
    pub turns_waiting: usize,
}

impl Link {
    /// A nearby guest's token works from one address alone, so another device claims the seat instead.
    pub fn can_hand_over(&self) -> bool {
        !matches!(self.nearby, Some(Nearby::Guest { .. }))
    }
}

/// What a browser needs in order to ask for "your turn".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PushView {
    pub key: String,
    /// The server does not send to this browser's push service.
    pub is_refused: bool,
}

/// The name under which the player would sit down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OwnName {
    /// A guest's, which they may type over.
    Typed(Option<Name>),
    /// It changes only in Account.
    Account(Name),
}

/// What an online table has that a local one does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnlineTable {
    pub link: Link,
    pub is_public: bool,
    /// It has no clock, so a turn may take days.
    pub is_slow: bool,
    /// A computer has played for this player at a public table, which brings a wait.
    pub has_walked_out: bool,
    /// None for someone who is watching.
    pub you: Option<Seat>,
    /// That seat, and those of the player's companions.
    pub is_yours: BySeat<bool>,
    pub away: BySeat<bool>,
    pub left: BySeat<bool>,
    pub offline: BySeat<bool>,
    /// Set at a public table.
    pub strangers: Option<Strangers>,
    pub clock: Option<Clock>,
    /// The seat to play has kept a slow room waiting for a day.
    pub may_stand_in: bool,
    /// How long a slow room has waited for someone else.
    pub minutes_waited: Option<u64>,
    /// Everyone is away.
    pub is_waiting: bool,
    /// More is waiting to be shown, so this view should be quick.
    pub is_behind: bool,
    /// The player's roll is on its way.
    pub is_rolling: bool,
    /// Each seat's latest, with a number that differs for each.
    pub reactions: BySeat<Option<(u64, Reaction)>>,
    pub draw_offer: Option<Seat>,
    /// The player's own offer of a draw was declined, and they have not been told yet.
    pub is_draw_declined: bool,
    /// A walk-out has made sure that this public table earns nothing.
    pub is_spoilt: bool,
    pub is_repeat: bool,
    pub knows_it_is_spoilt: bool,
    pub missed: Option<Missed>,
}

/// What a player needs in order to deal with strangers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Strangers {
    /// The operator's.
    pub contact: Option<String>,
    pub hidden: Vec<Name>,
}

/// The time left for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub ms_left: u64,
    pub seconds: u32,
}

/// What became of a player's pieces while they were away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missed {
    /// Nobody played for them but autoplay, as they were only between visits to a slow room.
    pub is_between_visits: bool,
    pub moves: usize,
    pub captured: usize,
    pub lost: usize,
    pub home: usize,
}
