//! What the device keeps about servers and rooms.

use ludo_api::{Code, Name, NewRoom, Room, Status};
use ludo_core::{Action, Commitment};
use serde::{Deserialize, Serialize};

use super::Server;
use super::evidence::Evidence;
use crate::GameId;
use crate::shelf::{Preference, Shelf};
use crate::view::{Kept, Offered, OnlineGame};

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
    #[serde(default)]
    pub is_account: bool,
}

/// A sign-in that waits for its code.
#[derive(Serialize, Deserialize)]
pub struct AwaitedCode {
    pub server: Server,
    pub email: String,
    pub sent_at: u64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The server chosen in Settings.
    pub server: Option<Server>,
    pub name: Option<Name>,
    /// A hand-over can add a second guest on a server. New rooms are for an account, or else the first.
    pub guests: Vec<Guest>,
    pub last_rooms: Vec<NewRoom>,
    pub awaited_code: Option<AwaitedCode>,
    pub offered: Option<(Server, Offered)>,
}

impl Preference for Profile {
    const KEY: &str = "online";
    const KIND: Kept = Kept::Settings;
}

impl Profile {
    pub fn guest(&self, server: &Server, token: Option<&str>) -> Option<&Guest> {
        let here = self.guests.iter().filter(|guest| guest.server == *server);
        here.min_by_key(|guest| (Some(guest.token.as_str()) != token, !guest.is_account))
    }

    /// A hand-over does not say whether its player has an account.
    pub fn note_account(&mut self, token: Option<&str>, is_account: bool) {
        let own = self.guests.iter_mut().filter(|guest| Some(guest.token.as_str()) == token);
        own.for_each(|guest| guest.is_account = is_account);
    }

    pub fn offered_by(&self, server: &Server) -> Option<Offered> {
        self.offered.as_ref().filter(|(known, _)| known == server).map(|&(_, offered)| offered)
    }

    pub fn add(&mut self, guest: Guest) {
        if self.guests.len() >= MOST_GUESTS {
            self.guests.remove(0);
        }
        self.name.get_or_insert_with(|| guest.name.clone());
        self.guests.push(guest);
    }
}

/// One room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomSave {
    pub server: Server,
    /// The guest who sits or sat there. With none, the device has only watched.
    pub token: Option<String>,
    /// None until the room has been seen.
    pub evidence: Option<Evidence>,
    /// The end of the last absence that the player has been told about.
    pub told_until: usize,
    pub saw_rematch: bool,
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
            evidence: None,
            told_until: 0,
            saw_rematch: false,
            past: None,
            summary: None,
            updated_at: 0,
        }
    }

    /// Takes in the room as this token was shown it, and the actions known so far.
    pub fn note(&mut self, room: &Room, token: Option<&str>, actions: &[Action]) {
        if room.you.is_some() {
            self.token = token.map(Into::into);
        }
        self.saw_rematch |= room.rematch.is_some();
        if self.past.is_none() {
            self.evidence.get_or_insert_with(|| Evidence::new(room)).note(room, token, actions);
        }
        self.list(room);
    }

    /// An ended game stays on Home until its result, and any rematch, have been seen.
    pub fn list(&mut self, room: &Room) {
        let has_news = room.game.is_some() && self.past.is_none()
            || room.rematch.is_some() && !self.saw_rematch;
        self.summary = OnlineGame::of(room).filter(|_| room.status != Status::Over || has_news);
    }

    pub fn commitment(&self) -> Option<Commitment> {
        Some(self.evidence.as_ref()?.commitment)
    }
}

impl Shelf {
    pub(super) fn room(&mut self, code: Code) -> Option<RoomSave> {
        self.load(&key(code), Kept::Game, |bytes| crate::json::parse(bytes))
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
        crate::highest_first(&mut rooms, |(_, save)| save.updated_at);
        rooms
    }
}

fn key(code: Code) -> String {
    format!("{ROOM}{code}").to_lowercase()
}
