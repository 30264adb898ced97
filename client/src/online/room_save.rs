//! What the device keeps about each room.

use std::cmp::Reverse;

use ludo_api::{ClaimRequest, Code, Room, Status};
use ludo_core::engine::{Action, Commitment};
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::home_line::HomeLine;
use super::server_address::ServerAddress;
use crate::context::Context;
use crate::saves::format::Format;
use crate::view::{SaveKind, TableCard};
use crate::{GameId, json};

const FORMAT: Format = Format { kind: SaveKind::Room, upgrades: &[] };
const ROOM: &str = "room-";
/// Beyond this many rooms, the oldest of those that are not on Home are forgotten.
const MOST_ROOMS: usize = 40;

/// One room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomSave {
    pub server: ServerAddress,
    /// The guest who sits or sat there. With none, the device has only watched.
    pub token: Option<String>,
    /// They are a member of its table, and its game has started without them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sits_out: bool,
    /// None until the room has been seen.
    pub evidence: Option<Evidence>,
    /// The end of the last absence that the player has been told about.
    pub told_until: usize,
    /// The rematch that the player has gone on to.
    #[serde(default)]
    pub followed_rematch: Option<Code>,
    /// The id of a request to leave that the server has not answered yet.
    #[serde(default)]
    pub leaving: Option<String>,
    /// The player has left with a place, and the record is still theirs to keep.
    #[serde(default, rename = "has_gone")]
    pub has_left: bool,
    #[serde(default)]
    pub draw: OwnDraw,
    /// The player has been told that this public table earns nothing.
    #[serde(default)]
    pub knows_it_is_spoilt: bool,
    /// Its server is a player's app, whose address may change.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_nearby: bool,
    /// For a room of this app's own: the address at which its guests were last shown it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown_at: Option<String>,
    /// The game among the past ones, once its record has been checked.
    pub past: Option<GameId>,
    /// It came into the scores while the player was elsewhere.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_result_unseen: bool,
    /// None if the player has no seat there to go back to.
    #[serde(rename = "summary")]
    pub home_line: Option<HomeLine>,
    /// Set while a standing table of the player's is in this room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table_card: Option<TableCard>,
    /// The id of its standing table, whose card moves on to the next room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<Code>,
    /// What a nearby host has been asked for, and has not answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<ClaimRequest>,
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
    pub fn new(server: ServerAddress) -> Self {
        Self {
            server,
            token: None,
            sits_out: false,
            evidence: None,
            told_until: 0,
            followed_rematch: None,
            leaving: None,
            has_left: false,
            draw: OwnDraw::None,
            knows_it_is_spoilt: false,
            is_nearby: false,
            shown_at: None,
            past: None,
            is_result_unseen: false,
            home_line: None,
            table_card: None,
            table: None,
            claim: None,
            updated_at: 0,
        }
    }

    /// Takes in the room as this token was shown it, and the actions known so far.
    pub fn note(&mut self, room: &Room, token: Option<&str>, actions: &[Action]) {
        self.is_nearby = room.is_nearby;
        if room.you.is_some() || room.is_for_member() {
            self.token = token.map(Into::into);
        }
        let is_first_sight = self.evidence.as_ref().and_then(Evidence::length).is_none();
        let has_started = room.opening.is_some() && self.past.is_none();
        self.sits_out = room.you.is_none()
            && (self.sits_out || has_started && is_first_sight && room.is_for_member());
        if self.past.is_none() {
            self.evidence.get_or_insert_with(|| Evidence::new(room)).note(room, token, actions);
        }
        self.update_home_line(room);
    }

    /// An ended game stays on Home until its result has been seen, and while its rematch waits.
    pub fn update_home_line(&mut self, room: &Room) {
        self.has_left =
            room.you.is_some_and(|you| room.seats[you].as_ref().is_some_and(|own| own.left));
        let has_rematch = room.rematch.is_some()
            && room.table.is_none()
            && !(room.has_rematch_started || self.followed_rematch == room.rematch);
        let has_news =
            room.game.is_some() && self.past.is_none() || self.is_result_unseen || has_rematch;
        let is_shown = !self.has_left && (room.status != Status::Over || has_news);
        self.home_line = HomeLine::of(room, has_rematch).filter(|_| is_shown);

        (self.table_card, self.table) =
            (TableCard::of(room), room.table.as_ref().map(|table| table.id));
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

    pub fn keep_only_tokens(&mut self, held: &[String]) {
        if self.token.take_if(|token| !held.contains(token)).is_some() {
            (self.home_line, self.table_card) = (None, None);
            (self.leaving, self.has_left) = (None, false);
        }
        self.evidence.iter_mut().for_each(|evidence| evidence.keep_only_tokens(held));
    }

    pub fn is_on_home(&self) -> bool {
        self.home_line.is_some() || self.table_card.is_some()
    }

    /// The player has a part in its game, which is not among the past ones yet.
    pub fn awaits_record(&self) -> bool {
        (self.has_left || self.home_line.is_some()) && self.past.is_none()
    }

    pub fn commitment(&self) -> Option<Commitment> {
        Some(self.evidence.as_ref()?.commitment)
    }
}

pub fn load(code: Code, cx: &mut Context) -> Option<RoomSave> {
    cx.saves.load(&key(code), &FORMAT, json::parse)
}

/// The most recently changed first.
pub fn all(cx: &mut Context) -> Vec<(Code, RoomSave)> {
    let mut rooms = Vec::new();
    for key in cx.saves.keys() {
        if let Some(Ok(code)) = key.strip_prefix(ROOM).map(str::parse) {
            rooms.extend(load(code, cx).map(|save| (code, save)));
        }
    }
    rooms.sort_by_cached_key(|(_, save)| Reverse(save.updated_at));
    rooms
}

/// Changes a room's save as the store has it now. One of another server is replaced.
pub fn update(
    code: Code,
    server: &ServerAddress,
    cx: &mut Context,
    change: impl FnOnce(&mut RoomSave),
) -> RoomSave {
    let before = load(code, cx).filter(|save| save.server == *server);
    let mut save = before.clone().unwrap_or_else(|| RoomSave::new(server.clone()));
    change(&mut save);
    store(code, before, save, cx)
}

/// A nearby host has a new address. What was seen of the dice goes along, and the token does not.
pub fn follow_host(code: Code, server: &ServerAddress, cx: &mut Context) {
    let Some(before) = load(code, cx) else { return };
    let mut save = RoomSave { server: server.clone(), ..before.clone() };
    save.keep_only_tokens(&[]);
    store(code, Some(before), save, cx);
}

fn store(code: Code, before: Option<RoomSave>, mut save: RoomSave, cx: &mut Context) -> RoomSave {
    if before.as_ref() != Some(&save) {
        save.updated_at = cx.device.now();
        cx.saves.save(&key(code), FORMAT.write(&save));
    }
    if before.is_none() {
        for (code, old) in all(cx).into_iter().skip(MOST_ROOMS) {
            if !old.is_on_home() && old.leaving.is_none() {
                cx.saves.remove(&key(code));
            }
        }
    }
    save
}

fn key(code: Code) -> String {
    format!("{ROOM}{code}").to_lowercase()
}
