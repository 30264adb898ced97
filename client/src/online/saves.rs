//! What the device keeps about servers and rooms.

use ludo_api::{Code, Name, NewRoom, Room, Status};
use ludo_core::{Action, Commitment};
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::identity::Guest;
use super::{Kit, Server};
use crate::GameId;
use crate::shelf::{Preference, Shelf};
use crate::view::{Kept, Offered, OnlineGame};

const ROOM: &str = "room-";
/// Beyond this many rooms, the oldest of those that are not on Home are forgotten.
const MOST_ROOMS: usize = 40;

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
    /// The name that was typed last. It and the guests belong to `identity.rs`.
    pub name: Option<Name>,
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
    pub fn offered_by(&self, server: &Server) -> Option<Offered> {
        self.offered.as_ref().filter(|(known, _)| known == server).map(|&(_, offered)| offered)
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
    /// Only older saves have it set, for a rematch that is not to be shown on Home.
    pub saw_rematch: bool,
    /// The rematch that the player has gone on to.
    #[serde(default)]
    pub followed_rematch: Option<Code>,
    /// The id of a request to leave that the server has not answered yet.
    #[serde(default)]
    pub leaving: Option<String>,
    /// The player has left with a place, and the record is still theirs to keep.
    #[serde(default)]
    pub has_gone: bool,
    #[serde(default)]
    pub draw: OwnDraw,
    /// The player has been told that this public table earns nothing.
    #[serde(default)]
    pub knows_it_is_spoilt: bool,
    /// The game among the past ones, once its record has been checked.
    pub past: Option<GameId>,
    /// Its line on Home.
    pub summary: Option<OnlineGame>,
    pub updated_at: u64,
}

/// What has become of the player's offer of a draw.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnDraw {
    #[default]
    None,
    Offered,
    /// And they have not been told yet.
    Declined,
}

impl RoomSave {
    pub fn new(server: Server) -> Self {
        Self {
            server,
            token: None,
            evidence: None,
            told_until: 0,
            saw_rematch: false,
            followed_rematch: None,
            leaving: None,
            has_gone: false,
            draw: OwnDraw::None,
            knows_it_is_spoilt: false,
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
        if self.past.is_none() {
            self.evidence.get_or_insert_with(|| Evidence::new(room)).note(room, token, actions);
        }
        self.list(room);
    }

    /// An ended game stays on Home until its result has been seen, and while its rematch waits.
    pub fn list(&mut self, room: &Room) {
        self.has_gone =
            room.you.is_some_and(|you| room.seats[you].as_ref().is_some_and(|own| own.left));
        self.saw_rematch &= room.rematch.is_some();
        let has_rematch = room.rematch.is_some()
            && !(room.has_rematch_started
                || self.saw_rematch
                || self.followed_rematch == room.rematch);
        let has_news = room.game.is_some() && self.past.is_none() || has_rematch;
        let is_shown = !self.has_gone && (room.status != Status::Over || has_news);
        self.summary = OnlineGame::of(room, has_rematch).filter(|_| is_shown);

        let has_rival = room.seats.present().all(|(_, occupant)| !occupant.left);
        self.draw = match (self.draw, room.draw_offer) {
            (_, Some(seat)) if Some(seat) == room.you => OwnDraw::Offered,
            (OwnDraw::Offered | OwnDraw::Declined, None)
                if room.status == Status::Playing && has_rival =>
            {
                OwnDraw::Declined
            }
            _ => OwnDraw::None,
        };
    }

    /// The seat is now held by this token.
    pub fn pass_on(&mut self, token: &str) {
        if let (Some(old), Some(evidence)) = (self.token.replace(token.into()), &mut self.evidence)
        {
            evidence.pass_on(&old, token);
        }
    }

    pub fn commitment(&self) -> Option<Commitment> {
        Some(self.evidence.as_ref()?.commitment)
    }
}

impl Kit<'_> {
    pub fn update_room(
        &mut self,
        code: Code,
        server: &Server,
        change: impl FnOnce(&mut RoomSave),
    ) -> RoomSave {
        self.shelf.update_room(code, server, self.host.now(), change)
    }
}

impl Shelf {
    pub(super) fn room(&mut self, code: Code) -> Option<RoomSave> {
        self.load(&key(code), Kept::Game, |bytes| crate::json::parse(bytes))
    }

    /// Changes a room's save as the store has it now. One of another server is replaced.
    fn update_room(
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
                .filter(|(_, save)| save.summary.is_none() && save.leaving.is_none());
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
