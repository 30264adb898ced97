//! Keeps Home's list of rooms fresh. It asks `/me`, which does not count as being at a table.

use ludo_api::{Account, Code, ENDED_ROOMS_LISTED, Fault, OnlinePlayer, Room, Status};
use serde::Deserialize;

use super::home_line::HomeLine;
use super::http::Request;
use super::identity::Identity;
use super::online_save::Guest;
use super::pending_request::PendingRequest;
use super::room_connection::RoomConnection;
use super::room_save;
use crate::context::Context;
use crate::json::{self, List};
use crate::view::{OnlineGame, SaveKind};

const EVERY_MS: u64 = 5000;

/// The response of `/me`, with its rooms read one by one.
#[derive(Deserialize)]
pub struct Me {
    pub player: OnlinePlayer,
    pub rooms: List<Room>,
    pub account: Option<Account>,
}

/// All that is read of a room that is too new.
#[derive(Deserialize)]
struct UnreadRoom {
    code: Code,
}

/// The saved lines of Home. Those that wait for the player come first.
pub fn saved_games(cx: &mut Context) -> Vec<OnlineGame> {
    let (guests, mut games) = (Identity(cx).guests(), Vec::new());
    for (_, save) in room_save::all(cx) {
        if save.leaving.is_none()
            && guests.iter().any(|guest| Some(&guest.token) == save.token.as_ref())
        {
            games.extend(save.home_line.map(HomeLine::into_view));
        }
    }
    games.sort_by_cached_key(|game| u64::from(game.turn != Some(game.you) && !game.is_away));
    games
}

/// Asks for the rooms of each of the device's players.
#[derive(Default)]
pub struct RoomList {
    guests: Vec<(Guest, PendingRequest)>,
    /// Each fetches the record of a game that ended while the player was elsewhere.
    ended: Vec<RoomConnection>,
}

impl RoomList {
    pub fn new(cx: &mut Context) -> Self {
        let guests =
            Identity(cx).guests().into_iter().map(|guest| (guest, PendingRequest::default()));
        Self { guests: guests.collect(), ended: Vec::new() }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        self.ended.retain_mut(|room| room.receive(cx).is_none());
        for at in (0..self.guests.len()).rev() {
            self.receive(at, cx);
        }
        for (guest, request) in self.guests.iter_mut().filter(|(_, request)| request.is_idle()) {
            request.send(Request::get(&guest.server, Some(&guest.token), "/me"), cx);
        }
        self.ended.retain(|room| !room.has_nothing_to_fetch());
        self.ended.iter_mut().for_each(|room| room.advance(cx));
    }

    pub fn wake(&mut self) {
        self.guests.iter_mut().for_each(|(_, request)| *request = PendingRequest::default());
    }

    fn receive(&mut self, at: usize, cx: &mut Context) {
        let (guest, request) = &mut self.guests[at];
        let Some(me) = request.receive::<Me>() else { return };
        request.backoff.rest_ms = EVERY_MS;
        if me.as_ref().is_err_and(|error| error.fault() == Some(Fault::Unauthorized)) {
            Identity(cx).forget_guest(&guest.token);
        }
        if Identity(cx).guest_with(Some(&guest.token)).is_none() {
            self.guests.remove(at);
        } else if let Ok(me) = me {
            Identity(cx).note_player(&guest.token, &me.player, me.account.is_some());
            for code in save_rooms(guest, &me.rooms, cx) {
                if self.ended.iter().all(|room| room.code != code) {
                    let (server, token) = (guest.server.clone(), Some(guest.token.clone()));
                    self.ended.push(RoomConnection::new(code, server, token, cx));
                }
            }
        }
    }
}

/// Gives the rooms whose records are still to be fetched.
fn save_rooms(
    Guest { server, token, .. }: &Guest,
    rooms: &List<Room>,
    cx: &mut Context,
) -> Vec<Code> {
    let mut listed: Vec<Code> = rooms.items.iter().map(|room| room.code).collect();
    for (text, error) in &rooms.unread {
        if let Ok(UnreadRoom { code }) = json::parse(text.get()) {
            cx.saves.report(&code.to_string(), SaveKind::Room, error);
            listed.push(code);
        }
    }
    let ended = rooms.items.iter().filter(|room| room.status == Status::Over).count();
    let may_be_more = ended + rooms.unread.len() >= ENDED_ROOMS_LISTED;
    let mut to_fetch = Vec::new();
    for (code, save) in room_save::all(cx) {
        if save.token.as_ref() != Some(token) || listed.contains(&code) {
            continue;
        }
        // A game may have ended too long ago to be listed, and its result is still to be seen.
        if may_be_more && save.awaits_record() {
            to_fetch.push(code);
        } else if !(may_be_more && save.is_result_unseen) {
            room_save::update(code, server, cx, |save| save.home_line = None);
        }
    }
    for room in &rooms.items {
        let is_ours = match room_save::load(room.code, cx) {
            None => room.status != Status::Over,
            Some(save) => {
                // Where two of this device's players sit, the room stays the first one's.
                let holder = Identity(cx)
                    .guest_with(save.token.as_deref())
                    .filter(|_| save.home_line.is_some());
                save.server == *server && holder.is_none_or(|holder| holder.token == *token)
            }
        };
        if is_ours {
            let save = room_save::update(room.code, server, cx, |save| {
                save.token = Some(token.clone());
                save.followed_rematch =
                    room.rematch.filter(|code| listed.contains(code)).or(save.followed_rematch);
                save.update_home_line(room);
            });
            if save.awaits_record() && room.status == Status::Over && room.game.is_some() {
                to_fetch.push(room.code);
            }
        }
    }
    to_fetch
}
