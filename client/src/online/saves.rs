//! What the device keeps about servers and rooms.

use ludo_api::{Code, Name, NewRoom, Room, Status};
use ludo_core::{Commitment, Record, Salt, Seat, Witness};
use serde::{Deserialize, Serialize};

use super::Server;
use crate::GameId;
use crate::shelf::{Preference, Shelf};
use crate::view::{Kept, OnlineGame};

const ROOM: &str = "room-";
const MOST_GUESTS: usize = 20;
/// Beyond this many rooms, the oldest of those that are not on Home are forgotten.
const MOST_ROOMS: usize = 40;

/// Who this device is on one server. The token goes to that server and no other.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub server: Server,
    pub token: String,
    pub name: Name,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The server chosen in Settings.
    pub server: Option<Server>,
    pub name: Option<Name>,
    /// A hand-over can add a second guest on a server. The first is the one for new rooms.
    pub guests: Vec<Guest>,
    pub last_rooms: Vec<NewRoom>,
}

impl Preference for Profile {
    const KEY: &str = "online";
    const KIND: Kept = Kept::Settings;
}

impl Profile {
    pub fn guest(&self, server: &Server, token: Option<&str>) -> Option<&Guest> {
        let mut here = self.guests.iter().filter(|guest| guest.server == *server);
        here.clone().find(|guest| Some(guest.token.as_str()) == token).or(here.next())
    }

    pub fn add(&mut self, guest: Guest) {
        if self.guests.len() >= MOST_GUESTS {
            self.guests.remove(0);
        }
        self.name.get_or_insert_with(|| guest.name.clone());
        self.guests.push(guest);
    }
}

/// One room, and all that this device saw of its dice.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomSave {
    pub server: Server,
    /// The guest who sits there, if the device has more than one.
    pub token: Option<String>,
    /// As it was first seen, and whether that was before the start.
    pub commitment: Option<Commitment>,
    pub saw_lobby: bool,
    pub salt: Option<Salt>,
    pub is_salt_confirmed: bool,
    pub seat: Option<Seat>,
    /// The game as it was first confirmed. Actions are added, and nothing is ever changed.
    pub seen: Option<Record>,
    /// The end of the last absence that the player has been told about.
    pub told_until: usize,
    /// The game among the past ones, once its record has been checked.
    pub past: Option<GameId>,
    /// Its line on Home.
    pub summary: Option<OnlineGame>,
    pub updated_at: u64,
}

impl RoomSave {
    pub fn new(server: Server) -> Self {
        Self {
            server,
            token: None,
            commitment: None,
            saw_lobby: false,
            salt: None,
            is_salt_confirmed: false,
            seat: None,
            seen: None,
            told_until: 0,
            past: None,
            summary: None,
            updated_at: 0,
        }
    }

    pub fn note(&mut self, room: &Room, game: Option<&Record>) {
        if self.commitment.is_none() {
            (self.commitment, self.saw_lobby) =
                (Some(room.commitment), room.status == Status::Lobby);
        }
        self.is_salt_confirmed |= room.you.is_some_and(|seat| Some(room.salts[seat]) == self.salt);
        self.list(room);
        let (Some(game), Some(commitment), None) = (game, self.commitment, self.past) else {
            return;
        };
        self.seat = self.seat.or(room.you);
        let seen = self.seen.get_or_insert_with(|| {
            Record::new(game.rules, game.position.clone(), commitment, game.salts)
        });
        if game.actions.starts_with(&seen.actions) {
            seen.actions.clone_from(&game.actions);
        }
    }

    /// An ended game stays on Home until its result has been seen.
    pub fn list(&mut self, room: &Room) {
        let has_more = room.status != Status::Over || room.game.is_some() && self.past.is_none();
        self.summary = OnlineGame::of(room).filter(|_| has_more);
    }

    pub fn witness(&self) -> Option<Witness> {
        let salt = self.seat.zip(self.salt).filter(|_| self.is_salt_confirmed);
        let witness = Witness::following(self.seen.clone()?, salt);
        Some(if self.saw_lobby { witness } else { witness.late() })
    }
}

impl Shelf {
    pub(super) fn room(&mut self, code: Code) -> Option<RoomSave> {
        self.load(&key(code), Kept::Game, |bytes| serde_json::from_slice(bytes).ok())
    }

    /// Changes a room's save as the store has it now. One of another server is replaced.
    pub(super) fn update_room(
        &mut self,
        code: Code,
        server: &Server,
        now: u64,
        change: impl FnOnce(&mut RoomSave),
    ) -> RoomSave {
        let before = self.room(code).filter(|save| save.server == *server);
        let mut save = before.clone().unwrap_or_else(|| RoomSave::new(server.clone()));
        change(&mut save);
        if before.as_ref() != Some(&save) {
            save.updated_at = now;
            self.save(&key(code), &save);
        }
        if before.is_none() {
            let spare = self
                .rooms()
                .into_iter()
                .skip(MOST_ROOMS)
                .filter(|(_, save)| save.summary.is_none());
            spare.for_each(|(code, _)| self.remove(&key(code)));
        }
        save
    }

    /// The most recently changed first.
    pub(super) fn rooms(&mut self) -> Vec<(Code, RoomSave)> {
        let codes: Vec<Code> =
            self.keys().iter().filter_map(|key| key.strip_prefix(ROOM)?.parse().ok()).collect();
        let mut rooms: Vec<_> =
            codes.into_iter().filter_map(|code| Some((code, self.room(code)?))).collect();
        rooms.sort_by_key(|(_, save)| std::cmp::Reverse(save.updated_at));
        rooms
    }
}

fn key(code: Code) -> String {
    format!("{ROOM}{code}").to_lowercase()
}
