//! Keeping up with one room: a refresh, then long polls, and at the end its record.

use ludo_api::{Code, Earnings, Fault, History, MAX_WAIT_SECONDS, Room, Status};

use super::confirmed_game::ConfirmedGame;
use super::evidence::Evidence;
use super::http::{Problem, Request, RequestError};
use super::identity::Identity;
use super::online_save::OnlineSave;
use super::pending_request::PendingRequest;
use super::room_ending::{self, Ending};
use super::room_save::{self, RoomSave};
use super::room_table::RoomTable;
use super::server_address::ServerAddress;
use super::strangers;
use crate::Offered;
use crate::context::Context;
use crate::json::{self, ReadError};
use crate::saves::past_games::Amendment;
use crate::view::RoomMessage;

/// A server that is up, and gives no record this often, has not shown its secret.
const RECORD_TRIES: u32 = 3;
/// How often an ended room is asked for a rematch. A held poll would take one of a browser's six
/// connections for as long as an old tab stays open.
const ENDED_POLL_MS: u64 = 2000;
/// The least time between two polls that bring nothing.
const EMPTY_POLL_MS: u64 = 1000;

#[derive(Clone, Copy, Default, PartialEq)]
enum Read {
    #[default]
    Refresh,
    History,
    Poll,
    Record,
    Earnings,
}

/// The read that is under way.
#[derive(Default)]
struct Reader {
    request: PendingRequest,
    read: Read,
    /// The room's version when it was sent.
    from_version: u64,
    /// The evidence's length then.
    from_length: Option<usize>,
    /// By the steady clock.
    sent_at: u64,
    /// What must be read before the room can be trusted again.
    owed: Option<Read>,
}

/// One room, as this device knows it.
pub struct RoomConnection {
    pub code: Code,
    pub save: RoomSave,
    pub token: Option<String>,
    /// The tokens of this device's other players, any of whom may be the one who sits here.
    untried: Vec<String>,
    pub room: Option<Room>,
    /// By the steady clock.
    pub received_at: u64,
    pub table: RoomTable,
    pub ending: Ending,
    /// Why it has stopped for good.
    pub stopped: Option<RoomMessage>,
    reader: Reader,
}

impl RoomConnection {
    pub fn new(code: Code, server: ServerAddress, token: Option<String>, cx: &mut Context) -> Self {
        let Offered { league, credits, .. } =
            cx.saves.get::<OnlineSave>().offered_by(&server).unwrap_or_default();
        let (mut untried, mut is_account) = (Vec::new(), false);
        for guest in Identity(cx).guests() {
            if Some(&guest.token) == token.as_ref() {
                is_account = guest.is_account;
            } else if guest.server == server {
                untried.push(guest.token);
            }
        }
        if let Some(first) = token.clone().filter(|_| !untried.is_empty()) {
            // If none of them sits here, it ends with the one that it began with.
            untried.insert(0, first);
        }
        let save = room_save::load(code, cx).unwrap_or_else(|| RoomSave::new(server));
        Self {
            code,
            save,
            token,
            untried,
            room: None,
            received_at: 0,
            table: RoomTable::default(),
            ending: Ending {
                awaits_earnings: is_account && (league || credits),
                ..Ending::default()
            },
            stopped: None,
            reader: Reader { owed: Some(Read::Refresh), ..Reader::default() },
        }
    }

    pub fn is_current(&self) -> bool {
        self.reader.owed.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.status == Status::Over)
    }

    /// The record and the earnings are in, or never will be.
    pub fn has_nothing_to_fetch(&self) -> bool {
        self.stopped.is_some() || self.next_read() == Read::Poll
    }

    pub fn version(&self) -> u64 {
        self.room.as_ref().map_or(0, |room| room.version)
    }

    pub fn problem(&self) -> Option<Problem> {
        self.reader.request.problem()
    }

    /// Drops whatever is being read, and reads the whole room again.
    pub fn refresh(&mut self) {
        self.reader.request.cancel();
        self.reader.owed.get_or_insert(Read::Refresh);
    }

    /// A poll may have died unnoticed while the device slept.
    pub fn wake(&mut self) {
        self.reader.request.wake();
        self.refresh();
    }

    /// A response to an earlier token would name the wrong seat, so it is not waited for.
    pub fn set_token(&mut self, token: Option<String>) {
        if std::mem::replace(&mut self.token, token) != self.token {
            self.refresh();
        }
    }

    pub fn update_save(&mut self, cx: &mut Context, change: impl FnOnce(&mut RoomSave)) {
        self.save = room_save::update(self.code, &self.save.server, cx, change);
    }

    /// Keeps one read under way.
    pub fn advance(&mut self, cx: &mut Context) {
        let read = self.next_read();
        let can_give_way = self.reader.read == Read::Poll && read != Read::Poll;
        if self.stopped.is_some() || !self.reader.request.is_idle() && !can_give_way {
            return;
        }
        // A standing table's next game is in a room of its own already.
        let awaits_rematch = |room: &Room| {
            room.game.is_some()
                && room.table.is_none()
                && room.you.is_some()
                && room.rematch.is_none()
        };
        if read == Read::Poll && self.is_over() && !self.room.as_ref().is_some_and(awaits_rematch) {
            return;
        }
        let (code, version) = (self.code, self.version());
        let get = |rest: &str| {
            Request::get(&self.save.server, self.token.as_deref(), &format!("/rooms/{code}{rest}"))
        };
        let request = match read {
            Read::Refresh => get(""),
            Read::History => get("/actions"),
            Read::Poll if self.is_over() => get(&format!("?after={version}&wait=0")),
            Read::Poll => get(&format!("?after={version}&wait={MAX_WAIT_SECONDS}")).long_poll(),
            Read::Record => get("/record"),
            Read::Earnings => get("/earnings"),
        };
        let reader = &mut self.reader;
        (reader.read, reader.from_version) = (read, version);
        reader.from_length = self.save.evidence.as_ref().and_then(Evidence::length);
        reader.sent_at = cx.device.steady_now() + reader.request.backoff.rest_ms;
        reader.request.send(request, cx);
    }

    /// Gives the fault if the server refused, as a refused token concerns more than this room.
    pub fn receive(&mut self, cx: &mut Context) -> Option<Fault> {
        let text = self.reader.request.receive_text()?;
        let fault = text.as_ref().err().and_then(RequestError::fault);
        let is_good = match (self.reader.read, text.as_deref()) {
            (_, Err(RequestError::Failed(_))) => false,
            (Read::Record, text) => self.receive_record(text.unwrap_or_default(), cx),
            (Read::Earnings, text) => self.receive_earnings(text.unwrap_or_default(), cx),
            _ if fault == Some(Fault::NoSuchRoom) => {
                self.stopped = Some(RoomMessage::NoSuchRoom);
                if self.save.is_on_home() || self.save.has_left {
                    self.update_save(cx, |save| {
                        (save.home_line, save.table_card, save.has_left) = (None, None, false)
                    });
                }
                true
            }
            (_, Err(_)) => false,
            (Read::Poll, Ok("")) => true,
            (Read::Refresh | Read::Poll, Ok(text)) => self.receive_room(text, cx),
            (Read::History, Ok(text)) => self.receive_history(text, cx),
        };
        if self.problem() == Some(Problem::Newer) {
            self.stopped = Some(RoomMessage::Failed(Problem::Newer));
        }
        if !is_good {
            self.refresh();
            return fault;
        }
        if self.reader.read == Read::Poll && self.version() == self.reader.from_version {
            // A poll that was not held must not be asked again in a tight loop.
            let gap = if self.is_over() { ENDED_POLL_MS } else { EMPTY_POLL_MS };
            let rest = (self.reader.sent_at + gap).saturating_sub(cx.device.steady_now()).min(gap);
            self.reader.request.backoff.rest_at_least(rest);
        }
        // A refresh that only leads to another failing read must not shorten the back-off.
        if self.next_read() == Read::Poll || self.reader.request.backoff.failures == 1 {
            self.reader.request.succeed();
        }
        fault
    }

    /// The room has just been read on the way here, so it need not be read again.
    pub fn start_from(&mut self, room: Room, cx: &mut Context) {
        if room.is_for_member() || self.untried.is_empty() {
            self.reader.owed = None;
            self.take(room, cx);
        }
    }

    /// Takes in a room from any response. They can overtake each other, so an older one is dropped.
    pub fn take(&mut self, mut room: Room, cx: &mut Context) {
        if room.version < self.version() || room.code != self.code {
            return;
        }
        strangers::hide_in(&mut room, cx);
        let saved = self.save.evidence.as_ref().map_or(&[][..], Evidence::actions);
        let has_followed = self.table.follow(&room, self.room.as_ref(), saved);
        if !has_followed {
            self.reader.owed = Some(Read::History);
        }
        let confirmed = self.table.confirmed.as_ref().filter(|_| has_followed);
        let actions = confirmed.map_or(&[][..], |game| &game.record.actions);
        self.save = room_save::update(self.code, &self.save.server, cx, |save| {
            save.note(&room, self.token.as_deref(), actions)
        });
        (self.room, self.received_at) = (Some(room), cx.device.steady_now());
    }

    fn next_read(&self) -> Read {
        let has_ended = self.is_over() && self.table.confirmed.is_some();
        self.reader.owed.unwrap_or(if has_ended && self.save.past.is_none() {
            Read::Record
        } else if has_ended && self.ending.awaits_earnings && self.save.token.is_some() {
            Read::Earnings
        } else {
            Read::Poll
        })
    }

    fn receive_room(&mut self, text: &str, cx: &mut Context) -> bool {
        let Ok(room) = self.reader.request.parse(text, json::parse::<Room>) else { return false };
        if room.you.is_some() || room.is_for_member() {
            self.untried.clear();
        } else if let Some(token) = self.untried.pop() {
            self.token = Some(token);
            return true;
        }
        // Only a database that was put back can go below what it said before the question.
        if room.version < self.reader.from_version {
            (self.room, self.table.confirmed, self.table.shown) = (None, None, None);
        }
        if room.opening.is_none() {
            self.note_length(None, cx);
        }
        self.reader.owed.take_if(|owed| *owed == Read::Refresh);
        self.take(room, cx);
        true
    }

    fn receive_history(&mut self, text: &str, cx: &mut Context) -> bool {
        let read = |text: &str| {
            let History { room, actions } = json::parse(text)?;
            let misfit = || ReadError::Damaged("its actions cannot be played".into());
            Ok((ConfirmedGame::new(&room, actions).ok_or_else(misfit)?, room))
        };
        let Ok((confirmed, room)) = self.reader.request.parse(text, read) else { return false };
        self.note_length(Some(confirmed.events.len()), cx);
        self.table.replace(confirmed);
        (self.reader.owed, self.room) = (None, None);
        self.take(room, cx);
        self.is_current()
    }

    /// A game that is shorter than it was before the question has been put back from a backup.
    fn note_length(&mut self, now: Option<usize>, cx: &mut Context) {
        let before = self.reader.from_length;
        self.update_save(cx, |save| {
            save.evidence.iter_mut().for_each(|evidence| evidence.note_length(before, now));
        });
    }

    fn receive_record(&mut self, text: &str, cx: &mut Context) -> bool {
        let read = |text: &str| text.parse().map_err(|error| ReadError::of(text, &error));
        self.ending.records_asked += 1;
        let record = match self.reader.request.parse(text, read) {
            Ok(record) => Some(record),
            Err(RequestError::Failed(Problem::Newer)) => return false,
            Err(_) if self.ending.records_asked < RECORD_TRIES => return false,
            Err(_) => None,
        };
        self.update_save(cx, |_| {});
        if let (Some(room), Some(confirmed)) = (&self.room, &self.table.confirmed) {
            self.save = room_ending::keep_game(
                room,
                self.save.clone(),
                confirmed.record.clone(),
                record,
                cx,
            );
        }
        self.save.past.is_some()
    }

    /// Without them the result is still whole, so a refusal or a bad response is not asked about again.
    fn receive_earnings(&mut self, text: &str, cx: &mut Context) -> bool {
        self.ending.awaits_earnings = false;
        let Ok(earnings) = self.reader.request.parse(text, json::parse::<Earnings>) else {
            return true;
        };
        self.ending.earnings = Some(earnings);
        if earnings == Earnings::Pending {
            self.ending.awaits_earnings = true;
            self.reader.request.backoff.rest_ms = ENDED_POLL_MS;
        } else if let Some(id) = self.save.past {
            cx.past_games.amend(id, Amendment::Earnings(earnings));
        }
        true
    }
}
