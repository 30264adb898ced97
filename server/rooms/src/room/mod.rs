//! A room is a pure function from its state, a command and the time to its next state. It knows
//! nothing of HTTP or the database.

mod clocks;
mod companions;
mod held_seats;
mod identity;
mod lobby;
mod membership;
mod named_move;
mod next_room;
mod old_series;
mod play;
mod public;
mod score;
mod seating;
mod standing_table;
mod state;
mod timing;
mod view;

use std::sync::Arc;

use ludo_api::{
    ActionRequest, Code, Fault, HistoryEntry, Name, NewRoom, OnlinePlayer, RoomAction, RoomMode,
    Status,
};
use ludo_core::engine::{Action, Dice, Game, Mismatch, Record, Salt, Seat, Setup};

use self::named_move::NamedMove;
pub use self::standing_table::{Member, StandingTable, TableCodes};
use self::state::Absence;
pub use self::state::{Person, SeatHolder, State};
pub use self::timing::{STEP_MS, Timing};
use crate::refusal::{Refusal, ensure};

/// How many of the latest actions and reactions a room can tell a device that is behind.
const ACTIONS_KEPT: usize = 50;
const REACTIONS_KEPT: usize = 10;

/// All that can change a room.
#[derive(Clone)]
pub enum RoomCommand {
    Join(OnlinePlayer, Option<Salt>),
    /// The same for a player who has asked for a rematch, and so hosts it.
    JoinAsHost(OnlinePlayer),
    /// For someone who shares this player's device.
    AddCompanion(String, Name),
    /// With the id of the player who asks.
    Act(String, ActionRequest),
    /// This player has made contact.
    Contact(String),
    /// This player's device has had no connection for some seconds.
    LoseContact(String),
    /// The guest with this id has signed in to this account.
    Reseat(String, OnlinePlayer),
    Rename(OnlinePlayer),
    /// This player is being deleted. They leave, and so do their name and their companions'.
    Erase(String),
    /// What has become of this rematch.
    NoteRematch(Code, RematchState),
    /// It has been kept for as long as the operator wants. A game is abandoned, and a lobby closes.
    Expire,
    /// Whatever is due happens.
    Tick,
}

/// Why an action needs a new room.
enum NextRoom {
    Rematch(OnlinePlayer),
    Change(NewRoom),
    NewLink,
}

/// What a room is to the one whose rematch it is.
#[derive(Clone, Copy, PartialEq)]
pub enum RematchState {
    /// It has closed with no game, or is the empty lobby of a standing table.
    Unasked,
    Waiting,
    Started,
}

/// A room in one version. A change makes a new one.
#[derive(Clone)]
pub struct Room {
    pub code: Code,
    pub version: u64,
    pub state: State,
    game: Option<Game>,
    events: Vec<HistoryEntry>,
}

/// What a command did.
pub struct Change {
    pub room: Arc<Room>,
    pub events: Vec<HistoryEntry>,
    /// The room that it opened.
    pub next_room: Option<Room>,
}

/// The random bytes for a new room.
pub struct Seed {
    pub code: [u8; 8],
    pub secret: [u8; 32],
    pub opening: Option<Setup>,
}

impl Room {
    /// Puts a room together from what was stored, and checks every action and die on the way.
    pub fn restore(
        code: Code,
        version: u64,
        state: State,
        events: Vec<HistoryEntry>,
    ) -> Result<Self, Mismatch> {
        let game = match &state.opening {
            Some(opening) => {
                let mut record = Record::new(
                    state.rules,
                    opening.clone(),
                    state.secret.commitment(),
                    state.salts(),
                );
                record.actions = events.iter().filter_map(|event| event.action).collect();
                (record.end, record.places) = (state.end, state.places);
                Some(Game::resume(&record, state.secret)?)
            }
            None => None,
        };
        let mut room = Self { code, version, state, game, events };
        room.forget_old_events();
        Ok(room)
    }

    /// Takes in what another server has done. None unless the game only went on, as the dice allow.
    pub fn play_on(&self, version: u64, state: State, events: Vec<HistoryEntry>) -> Option<Self> {
        let mut game = self.game.clone().filter(|_| state.end.is_none())?;
        for action in events.iter().filter_map(|event| event.action) {
            let event = match action {
                Action::Roll(_) => game.roll(),
                Action::Move(piece) => game.move_piece(piece),
                _ => game.skip(),
            };
            event.ok().filter(|event| event.action() == action)?;
        }
        let events = [&self.events[..], &events].concat();
        let mut room = Self { code: self.code, version, state, game: Some(game), events };
        room.forget_old_events();
        Some(room)
    }

    /// None if the command changes nothing.
    pub fn decide(
        &self,
        command: &RoomCommand,
        timing: &Timing,
        seed: impl FnOnce() -> Seed,
    ) -> Result<Option<Change>, Refusal> {
        let (mut next, now) = (Self { version: self.version + 1, ..self.clone() }, timing.now);
        let mut why = None;
        match command {
            RoomCommand::Join(player, salt) => next.join(player, *salt, now)?,
            RoomCommand::JoinAsHost(player) => {
                next.join(player, None, now)?;
                next.state.opened_by = Some(player.id.clone());
            }
            RoomCommand::AddCompanion(player, name) => next.add_companion(player, name, now)?,
            RoomCommand::Act(player, request) => why = next.act(player, request, timing)?,
            RoomCommand::Contact(player) => {
                next.set_offline(player, false);
                for seat in self.out_of_touch(player) {
                    next.welcome_back(seat, now);
                }
            }
            RoomCommand::LoseContact(player) => next.set_offline(player, true),
            RoomCommand::Reseat(guest, account) => next.reseat(guest, account),
            RoomCommand::Rename(player) => next.rename(player),
            RoomCommand::Erase(player) => {
                next.leave_every_seat(player, now)?;
                next.state.erase_names_of(player);
            }
            RoomCommand::NoteRematch(code, rematch) => next.note_rematch(*code, *rematch),
            RoomCommand::Expire => next.expire(),
            RoomCommand::Tick => next.tick(timing)?,
        }
        next.end_if_done()?;
        let has_ended =
            |next: &Self| self.status() != Status::Over && next.status() == Status::Over;
        let next_room = match why {
            Some(why) => Some(next.open_next(why, seed(), now)?),
            None if has_ended(&next) && next.has_game() && next.state.table.codes.is_some() => {
                next.state.ended_at.get_or_insert(now);
                next.state.pass_table_on(self.code, seed(), now)?
            }
            None => None,
        };
        if has_ended(&next) {
            next.state.ended_at.get_or_insert(now);
            next.state.keep_only_seated_members();
        }
        if next.state == self.state {
            return Ok(None);
        }
        if !matches!(command, RoomCommand::Tick | RoomCommand::LoseContact(_)) {
            next.state.touched_at = now;
        }
        let events = next.events[self.events.len()..].to_vec();
        next.forget_old_events();
        Ok(Some(Change { room: Arc::new(next), events, next_room }))
    }

    pub fn has_game(&self) -> bool {
        self.game.is_some()
    }

    pub fn status(&self) -> Status {
        match (self.state.end, &self.game) {
            (Some(_), _) => Status::Over,
            (None, Some(_)) => Status::Playing,
            (None, None) => Status::Lobby,
        }
    }

    /// Whether any contact from this player would bring them back.
    pub fn is_waiting_for_contact(&self, player: &str) -> bool {
        let is_offline = |(_, person): (Seat, &Person)| person.is_offline && person.id == player;
        self.out_of_touch(player).next().is_some()
            || self.status() != Status::Over && self.state.people().any(is_offline)
    }

    /// Whether its members are shown who has lost their connection. In a slow game everyone has.
    pub fn shows_who_is_here(&self) -> bool {
        let is_live = self.status() == Status::Playing && self.state.turn_seconds.is_some();
        self.state.mode == RoomMode::Private && (self.status() == Status::Lobby || is_live)
    }

    fn set_offline(&mut self, player: &str, is_offline: bool) {
        let is_offline = is_offline && self.shows_who_is_here();
        for seat in self.state.seats_of(player).iter() {
            self.person(seat).into_iter().for_each(|person| person.is_offline = is_offline);
        }
    }

    /// Those of the player's seats that contact would give back.
    fn out_of_touch(&self, player: &str) -> impl Iterator<Item = Seat> {
        let is_out_of_touch = move |(_, person): &(Seat, &Person)| {
            self.status() != Status::Over
                && person.player() == player
                && matches!(person.absence, Some(Absence { needs_word: false, .. }))
        };
        self.state.people().filter(is_out_of_touch).map(|(seat, _)| seat)
    }

    /// It holds the secret, so there is none before the end.
    pub fn record(&self) -> Result<Record, Refusal> {
        ensure(self.status() == Status::Over, Fault::NotOver, "the game is not over yet")?;
        let never_started = || Refusal::new(Fault::NotStarted, "this room closed without a game");
        self.game.as_ref().map(Game::record).ok_or_else(never_started)
    }

    /// The guards after the token, the room and the id: seat, stale, and then the action's own.
    fn act(
        &mut self,
        player: &str,
        request: &ActionRequest,
        timing: &Timing,
    ) -> Result<Option<NextRoom>, Refusal> {
        if request.action == RoomAction::LeaveTable {
            return self.leave_table(player, timing.now).map(|()| None);
        }
        let not_seated = || Refusal::new(Fault::NotSeated, "you have no seat in this room");
        let (seat, now) = (self.state.seat_of(player).ok_or_else(not_seated)?, timing.now);
        if let RoomAction::Start { .. }
        | RoomAction::Roll
        | RoomAction::Move { .. }
        | RoomAction::Swap { .. }
        | RoomAction::Remove { .. } = request.action
        {
            let seen = request.version.ok_or_else(|| Refusal::bad_field("version is missing"))?;
            let is_current = (self.state.changed_in..self.version).contains(&seen);
            ensure(is_current, Fault::Stale, "the game or the seating has changed since")?;
        }
        let seats = self.state.seats_of(player);
        let playing = self.turn().filter(|&turn| seats.contains(turn)).unwrap_or(seat);
        match request.action {
            RoomAction::Salt { salt } => self.take_salt(seat, salt, now)?,
            RoomAction::Start { fill, level, opposite, ref without } => {
                self.let_sit_out(seat, without)?;
                self.start_as_asked(fill, level, opposite, now)?
            }
            RoomAction::Swap { seats } => self.swap(seat, seats)?,
            RoomAction::Remove { seat: other } => self.remove(seat, other)?,
            RoomAction::Leave => self.leave_every_seat(player, now)?,
            RoomAction::Roll => self.take_turn(seat, playing, None, now)?,
            RoomAction::Move { piece, by, colour } => {
                self.take_turn(seat, playing, Some(NamedMove { piece, by, colour }), now)?
            }
            RoomAction::Back => seats.iter().for_each(|seat| self.welcome_back(seat, now)),
            RoomAction::StandIn { seat: other } => self.stand_in(seat, other, timing)?,
            RoomAction::Seen { actions } => self.note_seen(seats, actions as usize),
            RoomAction::Face { seat: own, face } => self.show_face(seats, own, face)?,
            RoomAction::OfferDraw => self.offer_draw(seat)?,
            RoomAction::AnswerDraw { accept } => self.answer_draw(seat, accept, now)?,
            RoomAction::React { reaction } => self.react(seat, reaction)?,
            RoomAction::Rematch => return self.rematch(seat),
            RoomAction::Fill { level } => self.fill_as_asked(seat, level)?,
            RoomAction::Change { rules, seats, turn_seconds, autoplay } => {
                self.ensure_table_host(seat)?;
                let (rules, seats, autoplay) = (Some(rules), Some(seats), Some(autoplay));
                let usual = NewRoom::new(RoomMode::Private);
                let form = NewRoom { rules, seats, turn_seconds, autoplay, ..usual };
                return Ok(Some(NextRoom::Change(form)));
            }
            RoomAction::NewLink => {
                return self.ensure_settled_host(seat).map(|()| Some(NextRoom::NewLink));
            }
            RoomAction::NameTable { ref name } => self.name_table(seat, name.clone())?,
            RoomAction::RemoveMember { member } => self.remove_member(player, member, now)?,
            RoomAction::LeaveTable => {}
        }
        Ok(None)
    }

    fn begin(&mut self, now: u64) -> Result<(), Refusal> {
        // Whoever was out of touch in the lobby has a whole period to come back in.
        let is_slow = self.state.turn_seconds.is_none();
        for seat in self.state.taken().iter() {
            if let Some(person) = self.person(seat) {
                (person.absence, person.is_offline) = (None, person.is_offline && !is_slow);
            }
        }
        self.state.call_at = None;
        self.state.held_for.clear();
        self.note_who_plays();
        let opening = self.state.first_position();
        let dice = Dice::new(self.state.secret, self.state.salts());
        let game = Game::new(self.state.rules, &opening, dice);
        self.game = Some(game.map_err(|why| Refusal::new(Fault::TooFewPlayers, why))?);
        (self.state.opening, self.state.started_at, self.state.clock_from) =
            (Some(opening), now, now);
        self.state.changed_in = self.version;
        Ok(())
    }

    fn place_of(&self, seat: Seat) -> Option<u8> {
        self.game.as_ref()?.position().place(seat)
    }

    /// The people who still have something to play for.
    fn racers(&self) -> impl Iterator<Item = (Seat, &Person)> {
        self.state.people().filter(|&(seat, _)| self.place_of(seat).is_none())
    }

    fn person(&mut self, seat: Seat) -> Option<&mut Person> {
        match &mut self.state.seats[seat] {
            Some(SeatHolder::Person(person)) => Some(person),
            _ => None,
        }
    }

    fn forget_old_events(&mut self) {
        let mut room_for = [REACTIONS_KEPT, ACTIONS_KEPT];
        self.events.reverse();
        self.events.retain(|event| {
            let left = &mut room_for[usize::from(event.action.is_some())];
            left.checked_sub(1).map(|fewer| *left = fewer).is_some()
        });
        self.events.reverse();
        self.events.shrink_to_fit();
    }
}
