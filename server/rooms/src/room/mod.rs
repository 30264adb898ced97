//! A room is a pure function from its state, a command and the time to its next state. It knows
//! nothing of HTTP or the database.

mod clocks;
mod companions;
mod identity;
mod lobby;
mod play;
mod public;
mod rematch;
mod series;
mod state;
mod timing;
mod view;

use std::sync::Arc;

use ludo_api::{ActionRequest, Code, Fault, HistoryEntry, Name, OnlinePlayer, RoomAction, Status};
use ludo_core::engine::{Action, Dice, Game, Mismatch, Record, Salt, Seat, Setup};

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
    /// For someone who shares this player's device.
    AddCompanion(String, Name),
    /// With the id of the player who asks.
    Act(String, ActionRequest),
    /// This player has made contact.
    Contact(String),
    /// The guest with this id has signed in to this account.
    Reseat(String, OnlinePlayer),
    Rename(OnlinePlayer),
    /// This player is being deleted. They leave, and so do their name and their companions'.
    Erase(String),
    /// This rematch has started, or else has closed without a game.
    RematchLeftLobby {
        code: Code,
        has_started: bool,
    },
    /// Whatever is due happens.
    Tick,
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
    /// The rematch that it opened.
    pub rematch: Option<Room>,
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
        let (mut next, mut rematch) = (Self { version: self.version + 1, ..self.clone() }, None);
        match command {
            RoomCommand::Join(player, salt) => next.join(player, *salt, timing.now)?,
            RoomCommand::AddCompanion(player, name) => next.add_companion(player, name)?,
            RoomCommand::Act(player, request) => {
                rematch = next.act(player, request, timing, seed)?
            }
            RoomCommand::Contact(player) => {
                for seat in self.out_of_touch(player) {
                    next.welcome_back(seat, timing.now);
                }
            }
            RoomCommand::Reseat(guest, account) => next.reseat(guest, account),
            RoomCommand::Rename(player) => next.rename(player),
            RoomCommand::Erase(player) => {
                next.leave_every_seat(player, timing.now)?;
                next.state.erase_names_of(player);
            }
            RoomCommand::RematchLeftLobby { code, has_started } => {
                next.note_rematch(*code, *has_started)
            }
            RoomCommand::Tick => next.tick(timing)?,
        }
        next.end_if_done()?;
        if self.status() != Status::Over && next.status() == Status::Over {
            next.state.ended_at = Some(timing.now);
        }

        if next.state == self.state {
            return Ok(None);
        }
        if !matches!(command, RoomCommand::Tick) {
            next.state.touched_at = timing.now;
        }
        let events = next.events[self.events.len()..].to_vec();
        next.forget_old_events();
        Ok(Some(Change { room: Arc::new(next), events, rematch }))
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
        self.out_of_touch(player).next().is_some()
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
        seed: impl FnOnce() -> Seed,
    ) -> Result<Option<Self>, Refusal> {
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
            RoomAction::Start { fill, level, opposite } => {
                self.start_as_host(seat, fill, level, opposite, now)?
            }
            RoomAction::Swap { seats } => self.swap(seat, seats)?,
            RoomAction::Remove { seat: other } => self.remove(seat, other)?,
            RoomAction::Leave => self.leave_every_seat(player, now)?,
            RoomAction::Roll => self.take_turn(seat, playing, None, now)?,
            RoomAction::Move { piece } => self.take_turn(seat, playing, Some(piece), now)?,
            RoomAction::Back => seats.iter().for_each(|seat| self.welcome_back(seat, now)),
            RoomAction::StandIn { seat: other } => self.stand_in(seat, other, timing)?,
            RoomAction::Seen { actions } => self.note_seen(seats, actions as usize),
            RoomAction::Face { seat: own, face } => self.show_face(seats, own, face)?,
            RoomAction::OfferDraw => self.offer_draw(seat)?,
            RoomAction::AnswerDraw { accept } => self.answer_draw(seat, accept, now)?,
            RoomAction::React { reaction } => self.react(seat, reaction)?,
            RoomAction::Rematch => return self.rematch(seat, seed(), now),
        }
        Ok(None)
    }

    fn begin(&mut self, now: u64) -> Result<(), Refusal> {
        // Whoever was out of touch in the lobby has a whole period to come back in.
        for seat in self.state.taken().iter() {
            if let Some(person) = self.person(seat) {
                person.absence = None;
            }
        }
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
