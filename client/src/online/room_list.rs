//! Keeps Home's rooms and standing tables fresh. It holds a poll of `/me`, which does not count as being at a table.

use ludo_api::{
    Account, Code, ENDED_ROOMS_LISTED, Fault, MAX_WAIT_SECONDS, OnlinePlayer, Room, Status,
};
use serde::Deserialize;

use super::home_line::HomeLine;
use super::http::Request;
use super::identity::Identity;
use super::online_save::Guest;
use super::pending_request::PendingRequest;
use super::room_connection::RoomConnection;
use super::{room_save, strangers};
use crate::context::Context;
use crate::json::{self, List};
use crate::view::{OnlineGame, SaveKind, TableCard};

/// Between two polls. A game that goes on would otherwise be fetched for each of its moves.
const REST_MS: u64 = 1500;

/// The response of `/me`, with its rooms read one by one.
#[derive(Deserialize)]
pub struct Me {
    pub player: OnlinePlayer,
    pub rooms: List<Room>,
    #[serde(default)]
    pub tables: List<Room>,
    #[serde(default)]
    pub version: u64,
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

/// One player's question to their server.
struct Poll {
    guest: Guest,
    request: PendingRequest,
    /// Of the last answer, while that is known to be current.
    version: Option<u64>,
}

/// Asks for the rooms of each of the device's players.
#[derive(Default)]
pub struct RoomList {
    polls: Vec<Poll>,
    /// Each fetches the record of a game that ended while the player was elsewhere.
    ended: Vec<RoomConnection>,
}

impl RoomList {
    pub fn new(cx: &mut Context) -> Self {
        let poll = |guest| Poll { guest, request: PendingRequest::default(), version: None };
        Self { polls: Identity(cx).guests().into_iter().map(poll).collect(), ended: Vec::new() }
    }

    /// The saved cards, one for each table. Those where someone is waiting come first.
    pub fn table_cards(&self, cx: &mut Context) -> Vec<TableCard> {
        let mut cards: Vec<TableCard> = Vec::new();
        for (_, save) in room_save::all(cx) {
            let poll =
                self.polls.iter().find(|poll| Some(&poll.guest.token) == save.token.as_ref());
            if let (Some(mut card), Some(poll)) = (save.table_card, poll)
                && cards.iter().all(|other| other.id != card.id)
            {
                // Who was there when it was saved says nothing of now.
                card.people.iter_mut().for_each(|person| person.is_here &= poll.version.is_some());
                cards.push(card);
            }
        }
        cards.sort_by_cached_key(|card| {
            let is_empty = card.people.iter().all(|person| !person.is_here);
            u64::from(is_empty) << 63
                | card.played_at.map_or(0, |at| (u64::MAX >> 1).saturating_sub(at))
        });
        cards
    }

    pub fn advance(&mut self, cx: &mut Context) {
        if cx.is_hidden {
            return self.wake();
        }
        self.ended.retain_mut(|room| room.receive(cx).is_none());
        for at in (0..self.polls.len()).rev() {
            self.receive(at, cx);
        }
        for Poll { guest, request, version } in &mut self.polls {
            let get = |path: &str| Request::get(&guest.server, Some(&guest.token), path);
            match version {
                _ if !request.is_idle() => {}
                Some(seen) => request.send(
                    get(&format!("/me?after={seen}&wait={MAX_WAIT_SECONDS}")).long_poll(),
                    cx,
                ),
                None => request.send(get("/me"), cx),
            }
        }
        // A game may have started without someone who had a seat in its lobby.
        let sat_out =
            |ended: &RoomConnection| ended.room.as_ref().is_some_and(|room| room.you.is_none());
        self.ended.retain(|room| !room.has_nothing_to_fetch() && !sat_out(room));
        self.ended.iter_mut().for_each(|room| room.advance(cx));
    }

    pub fn wake(&mut self) {
        for poll in &mut self.polls {
            (poll.request, poll.version) = (PendingRequest::default(), None);
        }
    }

    fn receive(&mut self, at: usize, cx: &mut Context) {
        let Poll { guest, request, version } = &mut self.polls[at];
        let Some(text) = request.receive_text() else { return };
        let has_no_news = version.is_some() && text.as_ref().is_ok_and(String::is_empty);
        request.backoff.rest_at_least(REST_MS);
        if has_no_news {
            return request.succeed();
        }
        let me = text.and_then(|text| request.parse(&text, json::parse::<Me>));
        *version = me.as_ref().ok().map(|me| me.version);
        if me.as_ref().is_err_and(|error| error.fault() == Some(Fault::Unauthorized)) {
            Identity(cx).forget_guest(&guest.token);
        }
        if Identity(cx).guest_with(Some(&guest.token)).is_none() {
            self.polls.remove(at);
        } else if let Ok(mut me) = me {
            request.succeed();
            me.rooms.items.iter_mut().for_each(|room| strangers::hide_in(room, cx));
            save_tables(guest, &me.tables, cx);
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

fn save_tables(Guest { server, token, .. }: &Guest, tables: &List<Room>, cx: &mut Context) {
    for (code, save) in room_save::all(cx) {
        // One that is too new for this app to read may be any of them.
        let is_listed =
            tables.items.iter().any(|room| room.code == code) || !tables.unread.is_empty();
        if save.token.as_ref() == Some(token) && save.table_card.is_some() && !is_listed {
            room_save::update(code, server, cx, |save| save.table_card = None);
        }
    }
    for room in &tables.items {
        // Where two of this device's players are members, the table stays the first one's.
        let is_anothers = room_save::load(room.code, cx).is_some_and(|save| {
            save.server != *server || save.is_on_home() && save.token.as_ref() != Some(token)
        });
        if !is_anothers {
            room_save::update(room.code, server, cx, |save| {
                (save.token, save.table_card) = (Some(token.clone()), TableCard::of(room));
            });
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
