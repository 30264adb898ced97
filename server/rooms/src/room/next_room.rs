//! The next room. A standing table moves on to one after each game, and when its host changes the
//! game or the link. Any other room has one when a player asks for a rematch.

use ludo_api::{Code, Fault, NewRoom, RoomMode, Status};
use ludo_core::engine::{End, Seat};

use super::standing_table::{StandingTable, TableCodes};
use super::state::{SeatHolder, State};
use super::{NextRoom, RematchState, Room, Seed};
use crate::refusal::{Refusal, ensure};

/// For one table. Each game, each change of game and each new link takes one.
const MOST_ROOMS: u32 = 10_000;

impl State {
    /// What opens a room like this one.
    fn form(&self) -> NewRoom {
        let is_computer = |holder: &&SeatHolder| matches!(holder, SeatHolder::Computer(_));
        let computer = self.seats.present().map(|(_, holder)| holder).find(is_computer);
        NewRoom {
            mode: if self.mode == RoomMode::Public { RoomMode::Private } else { self.mode },
            rules: Some(self.rules),
            seats: Some(self.offered.len()),
            turn_seconds: self.turn_seconds,
            autoplay: Some(self.autoplay),
            level: computer.and_then(SeatHolder::level),
            id: None,
        }
    }

    /// The empty lobby that follows this room's game. `code` is this room's.
    fn lobby_after(
        &self,
        code: Code,
        mut table: StandingTable,
        seed: Seed,
        now: u64,
    ) -> Result<Room, Refusal> {
        table.last_room = Some(code);
        table.last_first = self.opening.as_ref().map(|opening| opening.turn);
        let mut next = Room::empty(table, &self.form(), seed, now)?;
        next.take_computers_of(self, |seat| ludo_core::table::rematch_seat(self.rules, seat));
        Ok(next)
    }

    /// This room's game has ended. None if nobody is left to play another.
    pub(crate) fn pass_table_on(
        &mut self,
        code: Code,
        seed: Seed,
        now: u64,
    ) -> Result<Option<Room>, Refusal> {
        let ended_at = self.ended_at.unwrap_or(self.touched_at);
        let mut table = (*self.table).clone();
        (table.played_at, table.called_at) = (Some(ended_at), ended_at);
        let has_members = table.members().next().is_some();
        let mut next = has_members.then(|| self.lobby_after(code, table, seed, now)).transpose()?;
        if let Some(next) = &mut next {
            next.hold_seats(self, now);
        }
        self.keep_only_seated_members();
        Ok(next)
    }

    /// An ended room must hold no name that deleting its player would not find.
    pub(crate) fn keep_only_seated_members(&mut self) {
        let mut table = (*self.table).clone();
        table.members.retain(|member| self.has_sat(&member.id));
        self.table = table.into();
    }
}

impl Room {
    /// None if the rematch is open already.
    pub(super) fn rematch(&self, seat: Seat) -> Result<Option<NextRoom>, Refusal> {
        ensure(self.status() == Status::Over, Fault::NotOver, "the game is not over yet")?;
        let asker = self.state.seats[seat].as_ref().and_then(SeatHolder::person);
        let asker = asker.filter(|_| self.state.rematch.is_none());
        Ok(asker.map(|asker| NextRoom::Rematch(asker.as_player())))
    }

    pub(super) fn open_next(
        &mut self,
        why: NextRoom,
        seed: Seed,
        now: u64,
    ) -> Result<Self, Refusal> {
        let mut table = (*self.state.table).clone();
        let form = match why {
            NextRoom::Rematch(asker) => {
                // The others may be strangers, and are members only once they choose to come.
                table.members.iter_mut().for_each(|member| member.has_left = true);
                let table = StandingTable {
                    members: table.members,
                    last_number: table.last_number,
                    games: table.games,
                    computer_wins: table.computer_wins,
                    ..StandingTable::default()
                };
                let mut next = self.state.lobby_after(self.code, table, seed, now)?;
                next.join(&asker, None, now)?;
                self.state.rematch = Some(next.code);
                return Ok(next);
            }
            NextRoom::Change(form) => form,
            NextRoom::NewLink => {
                let link = Code::from_random(seed.code);
                table.codes = table.codes.map(|codes| TableCodes { link, ..codes });
                table.is_members_only = false;
                self.state.form()
            }
        };
        self.check_has_rooms_left()?;
        let mut next = Self::empty(table, &form, seed, now)?;
        next.take_people_of(&self.state, now)?;
        next.take_computers_of(&self.state, |seat| seat);
        self.close_lobby();
        Ok(next)
    }

    /// Nobody stays in it, so it is not among anyone's ended games.
    pub(super) fn close_lobby(&mut self) {
        self.state.taken().iter().for_each(|seat| self.state.seats[seat] = None);
        self.state.end = Some(End::Abandoned);
    }

    pub(super) fn check_has_rooms_left(&self) -> Result<(), Refusal> {
        ensure(
            self.state.table.rooms < MOST_ROOMS,
            Fault::TableFull,
            format_args!("this table has had {MOST_ROOMS} games and changes: open a new one"),
        )
    }

    /// Those who are here must all get a seat. The others get one while there are any.
    fn take_people_of(&mut self, lobby: &State, now: u64) -> Result<(), Refusal> {
        let mut people: Vec<_> = lobby.people().map(|(_, person)| person).collect();
        people.sort_by_key(|person| (person.is_offline, lobby.table.rank(&person.id)));
        let here = people.iter().filter(|person| !person.is_offline).count();
        ensure(
            here <= self.state.offered.len(),
            Fault::RoomFull,
            format_args!("{here} people are here, and that game has fewer seats"),
        )?;
        for person in people.into_iter().take(self.state.offered.len()) {
            let seat = self.sit_down(&person.as_player(), person.with.as_deref(), now)?;
            self.person(seat).into_iter().for_each(|own| own.is_offline = person.is_offline);
        }
        self.state.opened_by.clone_from(&lobby.opened_by);
        Ok(())
    }

    /// A computer takes no seat that one of the last room's people will want.
    fn take_computers_of(&mut self, last: &State, next_seat: impl Fn(Seat) -> Seat) {
        let state = &mut self.state;
        let wanted = |(_, person): (Seat, &super::Person)| {
            let is_seated = state.seat_of(&person.id).is_some();
            state.table.find(&person.id).filter(|_| !is_seated)?.usual_seat(state.rules)
        };
        let wanted: Vec<Seat> = last.people().filter_map(wanted).collect();
        for (seat, holder) in last.seats.present() {
            let is_free = |seat: &Seat| {
                state.offered.contains(seat)
                    && state.seats[*seat].is_none()
                    && !wanted.contains(seat)
            };
            let free = [next_seat(seat)].into_iter().chain(state.offered.clone()).find(is_free);
            if let (SeatHolder::Computer(_), Some(free)) = (holder, free) {
                state.seats[free] = Some(holder.clone());
            }
        }
    }

    pub fn as_rematch(&self) -> RematchState {
        let is_empty = self.state.table.has_played() && self.state.people().next().is_none();
        match self.status() {
            _ if self.has_game() => RematchState::Started,
            Status::Lobby if !is_empty => RematchState::Waiting,
            _ => RematchState::Unasked,
        }
    }

    pub(super) fn note_rematch(&mut self, code: Code, rematch: RematchState) {
        let state = &mut self.state;
        match rematch {
            _ if state.has_rematch_started => {}
            RematchState::Unasked => drop(state.rematch.take_if(|own| *own == code)),
            _ => {
                state.rematch = Some(code);
                state.has_rematch_started = rematch == RematchState::Started;
            }
        }
    }
}
