//! Keeping up with one room: a refresh, then long polls, and at the end its record.

use ludo_api::{Code, Earnings, Fault, History, Kind, MAX_WAIT_SECONDS, Reaction, Room, Status};
use ludo_core::{BySeat, End, Level, Record};

use super::call::{Answer, Call, Lane, Reply};
use super::evidence::Evidence;
use super::mirror::{Mirror, Stage};
use super::saves::{Profile, RoomSave};
use super::{Kit, Server};
use crate::GameId;
use crate::games::PastGame;
use crate::sitting::{Dealt, Handover, Sitting};
use crate::view::{self, Offered};

/// A server that is up, and gives no record this often, has not shown its secret.
const RECORD_TRIES: u32 = 3;
/// How often an ended room is asked for a rematch. A held poll would take one of a browser's six
/// connections for as long as an old tab stays open.
const GLANCE_MS: u64 = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Read {
    Refresh,
    History,
    Poll,
    Record,
    Earnings,
}

pub struct Visit {
    pub code: Code,
    pub save: RoomSave,
    pub token: Option<String>,
    /// The tokens of this device's other players, any of whom may be the one who sits here.
    untried: Vec<String>,
    pub room: Option<Room>,
    /// By the steady clock.
    pub received_at: u64,
    pub mirror: Option<Mirror>,
    pub stage: Option<Stage>,
    /// The number of the table's view.
    pub number: u64,
    /// Each seat's latest reaction, with the version that brought it.
    pub reactions: BySeat<Option<(u64, Reaction)>>,
    pub handover: Option<String>,
    pub is_gone: bool,
    pub earnings: Option<Earnings>,
    /// Whether the server may yet have more to say of them.
    awaits_earnings: bool,
    pub has_sent_salt: bool,
    pub lane: Lane,
    records_asked: u32,
    /// What the lane is reading, from which version on, and since when.
    reading: (Read, u64, u64),
    /// What must be read before the room can be trusted again.
    owed: Option<Read>,
}

impl Visit {
    pub fn new(code: Code, server: Server, token: Option<String>, kit: &mut Kit) -> Self {
        let profile: Profile = kit.shelf.get();
        let Offered { league, credits, .. } = profile.offered_by(&server).unwrap_or_default();
        let is_account = kit.guest_with(token.as_deref()).is_some_and(|guest| guest.is_account);
        let others = kit
            .guests()
            .into_iter()
            .filter(|guest| guest.server == server && Some(&guest.token) != token.as_ref());
        let mut untried: Vec<String> = others.map(|guest| guest.token).collect();
        if !untried.is_empty() {
            // If none of them sits here, it ends with the one that it began with.
            untried.splice(..0, token.clone());
        }
        Self {
            code,
            earnings: None,
            awaits_earnings: is_account && (league || credits),
            save: kit.shelf.room(code).unwrap_or_else(|| RoomSave::new(server)),
            token,
            untried,
            room: None,
            received_at: 0,
            mirror: None,
            stage: None,
            number: 0,
            reactions: BySeat::default(),
            handover: None,
            is_gone: false,
            has_sent_salt: false,
            lane: Lane::default(),
            records_asked: 0,
            reading: (Read::Refresh, 0, 0),
            owed: Some(Read::Refresh),
        }
    }

    pub fn is_current(&self) -> bool {
        self.owed.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.status == Status::Over)
    }

    /// The record and the earnings are in, or never will be.
    pub fn has_nothing_to_fetch(&self) -> bool {
        self.is_gone || self.next_read() == Read::Poll
    }

    pub fn version(&self) -> u64 {
        self.room.as_ref().map_or(0, |room| room.version)
    }

    /// Drops whatever is being read, and reads the whole room again.
    pub fn refresh(&mut self) {
        (self.lane.call, self.owed) = (None, self.owed.or(Some(Read::Refresh)));
    }

    /// An answer to an earlier token would name the wrong seat, so it is not waited for.
    pub fn set_token(&mut self, token: Option<String>) {
        if std::mem::replace(&mut self.token, token) != self.token {
            self.refresh();
        }
    }

    pub fn update_save(&mut self, kit: &mut Kit, change: impl FnOnce(&mut RoomSave)) {
        self.save = kit.update_room(self.code, &self.save.server, change);
    }

    /// Keeps one read under way.
    pub fn drive(&mut self, kit: &mut Kit) {
        let read = self.next_read();
        if self.is_gone
            || self.lane.call.is_some() && (self.reading.0 == read || self.reading.0 != Read::Poll)
        {
            return;
        }
        let awaits_rematch =
            |room: &Room| room.game.is_some() && room.you.is_some() && room.rematch.is_none();
        if read == Read::Poll && self.is_over() && !self.room.as_ref().is_some_and(awaits_rematch) {
            self.lane.call = None;
            return;
        }
        let get = |rest: &str| {
            Call::get(
                &self.save.server,
                self.token.as_deref(),
                &format!("/rooms/{}{rest}", self.code),
            )
        };
        let call = match read {
            Read::Refresh => get(""),
            Read::History => get("/actions"),
            Read::Poll if self.is_over() => get(&format!("?after={}&wait=0", self.version())),
            Read::Poll => get(&format!("?after={}&wait={MAX_WAIT_SECONDS}", self.version())).held(),
            Read::Record => get("/record"),
            Read::Earnings => get("/earnings"),
        };
        self.reading = (read, self.version(), kit.host.steady_now() + self.lane.rest_ms);
        self.lane.send(call, kit.host);
    }

    /// Gives back the answer, as a refused token concerns more than this room.
    pub fn receive(&mut self, reply: Option<Reply>, kit: &mut Kit) -> Answer {
        let (answer, (read, asked_from, asked_at)) = (self.lane.receive(reply), self.reading);
        let is_good = match (read, &answer) {
            (Read::Record, Answer::Failed { .. }) => false,
            (Read::Record, _) => {
                let record = if let Answer::Body(body) = &answer {
                    Record::from_json(body).ok()
                } else {
                    None
                };
                self.records_asked += 1;
                (record.is_some() || self.records_asked >= RECORD_TRIES) && self.check(record, kit)
            }
            (Read::Earnings, Answer::Failed { .. }) => false,
            (Read::Earnings, _) => {
                self.earnings = answer.parse();
                self.awaits_earnings = self.earnings == Some(Earnings::Pending);
                match self.save.past.zip(self.earnings) {
                    _ if self.awaits_earnings => self.lane.rest_ms = GLANCE_MS,
                    Some((id, earnings)) => kit.shelf.note_earnings(id, earnings),
                    None => {}
                }
                true
            }
            _ if answer.is(Fault::NoSuchRoom) => {
                self.is_gone = true;
                if self.save.summary.is_some() {
                    self.update_save(kit, |save| save.summary = None);
                }
                true
            }
            (Read::Poll, Answer::Body(body)) if body.is_empty() => true,
            (Read::Refresh | Read::Poll, _) => answer.parse().is_some_and(|room: Room| {
                if room.you.is_some() {
                    self.untried.clear();
                } else if let Some(token) = self.untried.pop() {
                    self.token = Some(token);
                    return true;
                }
                // Only a database that was put back can go below what it said before the question.
                if room.version < asked_from {
                    (self.room, self.mirror, self.stage) = (None, None, None);
                }
                self.owed.take_if(|owed| *owed == Read::Refresh);
                self.take(room, kit);
                true
            }),
            (Read::History, _) => {
                answer.parse().is_some_and(|history| self.take_history(history, kit))
            }
        };
        if read == Read::Poll && self.version() == asked_from {
            // A poll that was not held must not be asked again in a tight loop.
            let gap = if self.is_over() { GLANCE_MS } else { 1000 };
            let rest = (asked_at + gap).saturating_sub(kit.host.steady_now()).min(gap);
            self.lane.rest_ms = self.lane.rest_ms.max(if is_good { rest } else { 0 });
        }
        // A refresh that only leads to another failing read must not shorten the back-off.
        match is_good {
            false => self.refresh(),
            true if self.next_read() == Read::Poll || self.lane.failures == 1 => {
                self.lane.succeed()
            }
            true => {}
        }
        answer
    }

    fn next_read(&self) -> Read {
        let has_ended = self.is_over() && self.mirror.is_some();
        self.owed.unwrap_or(if has_ended && self.save.past.is_none() {
            Read::Record
        } else if has_ended && self.awaits_earnings && self.save.token.is_some() {
            Read::Earnings
        } else {
            Read::Poll
        })
    }

    /// Takes in a room from any answer. Answers can overtake each other, so an older one is dropped.
    pub fn take(&mut self, room: Room, kit: &mut Kit) {
        if room.version < self.version() || room.code != self.code {
            return;
        }
        let known = self.room.as_ref().map_or(u64::MAX, |known| known.version);
        for event in room.events.iter().filter(|event| event.version > known) {
            if let Some(reaction) = event.reaction {
                self.reactions[event.seat] = Some((event.version, reaction));
            }
        }
        if room.opening.is_some() {
            let seen = || self.save.evidence.iter().flat_map(Evidence::actions).copied().collect();
            self.mirror = self.mirror.take().or_else(|| Mirror::new(&room, seen()));
            // A device that saw the lobby sees the first roll too, if it is not far behind.
            if let (Some(mirror), None, Some(_)) = (&self.mirror, &self.stage, &self.room) {
                self.stage = Some(Stage::at_end_of(mirror));
            }
            if !self.mirror.as_mut().is_some_and(|mirror| mirror.follow(&room)) {
                self.owed = Some(Read::History);
            }
        }
        let actions = self.mirror.as_ref().map(|mirror| mirror.record.actions.clone());
        let token = self.token.clone();
        self.update_save(kit, |save| {
            save.note(&room, token.as_deref(), &actions.unwrap_or_default())
        });
        (self.room, self.received_at) = (Some(room), kit.host.steady_now());
    }

    fn take_history(&mut self, History { room, actions }: History, kit: &mut Kit) -> bool {
        let Some(mirror) = Mirror::new(&room, actions) else { return false };
        let staged = self
            .stage
            .as_ref()
            .zip(self.mirror.as_ref())
            .map(|(stage, old)| &old.events[..stage.upto]);
        if !staged.is_some_and(|staged| mirror.events.starts_with(staged)) {
            self.stage = None;
        }
        (self.mirror, self.owed, self.room) = (Some(mirror), None, None);
        self.take(room, kit);
        self.is_current()
    }

    /// Holds the server's record against what was seen, and keeps the game among the past ones.
    fn check(&mut self, record: Option<Record>, kit: &mut Kit) -> bool {
        self.update_save(kit, |_| {});
        let (Some(room), Some(mirror)) = (&self.room, &self.mirror) else { return false };
        let mut evidence = self.save.evidence.clone();
        let Some(finding) = evidence.as_mut().and_then(|evidence| evidence.judge(record.as_ref()))
        else {
            // Another tab has just done it.
            return self.save.past.is_some();
        };

        let now = kit.host.now();
        let dealt = Some(Dealt { finding, was_watched: self.save.token.is_none(), seat: room.you });
        let sitting = Sitting {
            players: view::players_at_rest(room),
            handovers: stand_ins(room),
            room: Some((self.save.server.clone(), self.code)),
            started_at: now,
            updated_at: now,
            dealt,
            ..Sitting::default()
        };
        // A record that does not even replay cannot be kept, so the game is kept as it was seen.
        let mut seen = mirror.record.clone();
        seen.places = room.game.as_ref().and_then(|game| game.places);
        seen.end = Some(if seen.places.is_some() { End::Finished } else { End::Abandoned });
        let mut candidates = record.into_iter().chain([seen]);
        let Some(past) = candidates.find_map(|record| PastGame::new(record, sitting.clone()))
        else {
            return false;
        };

        let id = GameId::of(self.save.commitment().unwrap_or(room.commitment));
        kit.shelf.add_past_game(id, &past);
        let room = room.clone();
        self.update_save(kit, |save| {
            (save.past, save.evidence) = (Some(id), evidence);
            save.list(&room);
        });
        true
    }
}

/// When a computer took over from each person who was away, and when they came back.
fn stand_ins(room: &Room) -> Vec<Handover> {
    let mut handovers = Vec::new();
    for (seat, occupant) in
        room.seats.present().filter(|(_, occupant)| occupant.kind == Kind::Human)
    {
        for &[from, until] in &occupant.played_for {
            handovers.push(Handover { at: from, seat, level: Some(Level::Medium) });
            handovers.push(Handover { at: until, seat, level: None });
        }
    }
    handovers
}
