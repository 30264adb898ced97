//! Who sits where in a lobby.

use ludo_api::{Fault, OnlinePlayer, RoomMode, Status};
use ludo_core::engine::{Family, Salt, Seat};

use super::Room;
use super::state::{Conduct, Person, SeatHolder};
use crate::refusal::{Refusal, ensure};

/// How many different players may pass through one lobby.
const MOST_VISITORS: usize = 50;

impl Room {
    pub(super) fn join(
        &mut self,
        player: &OnlinePlayer,
        salt: Option<Salt>,
        now: u64,
    ) -> Result<(), Refusal> {
        if self.state.seat_of(&player.id).is_none() {
            self.ensure_lobby()?;
            self.sit_down(player, None, now)?;
            self.state.salts.entry(player.id.clone()).or_default();
            self.bring_companions(&player.id, now);
        }
        self.plan_call(now);
        // Joining again is no error, so a salt that comes too late is only left out.
        let lacks_salt =
            |&seat: &Seat| self.status() == Status::Lobby && self.state.salts()[seat].is_empty();
        match (self.state.seat_of(&player.id).filter(lacks_salt), salt) {
            (Some(seat), Some(salt)) if !salt.is_empty() => self.take_salt(seat, salt, now),
            _ => Ok(()),
        }
    }

    /// It makes them a member too.
    pub(super) fn sit_down(
        &mut self,
        who: &OnlinePlayer,
        with: Option<&str>,
        now: u64,
    ) -> Result<Seat, Refusal> {
        let (state, player) = (&self.state, with.unwrap_or(&who.id));
        state.table.check_welcome(&who.id, with)?;
        let is_welcome = state.salts.len() < MOST_VISITORS
            || state.salts.contains_key(player)
            || self.is_member(player);
        let seat = self.seat_for(&who.id).filter(|_| is_welcome);
        let seat = seat.ok_or_else(|| Refusal::new(Fault::RoomFull, "the room is full"))?;
        self.vacate(seat);

        let has_colours = self.state.rules.family() != Family::Duel;
        let member = self.state.table_mut().admit(who, with, now);
        member.seat = member.seat.or(has_colours.then_some(seat));
        let (face, number) = (member.face, member.number);
        self.state.held_for.retain(|&held| held != number);
        self.state.seats[seat] = Some(SeatHolder::Person(Person {
            id: who.id.clone(),
            name: who.name.clone(),
            face,
            with: with.map(Into::into),
            joined_in: self.version,
            absence: None,
            is_offline: false,
            missed: None,
            seen: self.state.turn_seconds.is_none().then_some(0),
            skips: 0,
            reactions: 0,
            conduct: Conduct::default(),
            played_for: Vec::new(),
            has_gone: false,
        }));
        Ok(seat)
    }

    /// Their own colour comes first, then a free seat, then a computer's, and last that of someone
    /// who has gone away. Among equals, it is one that is no other member's colour.
    fn seat_for(&self, id: &str) -> Option<Seat> {
        let state = &self.state;
        let usual = state.table.find(id).and_then(|member| member.usual_seat(state.rules));
        // Among computers, two people sit opposite, as they would alone.
        let only_person = state
            .people()
            .next()
            .filter(|_| state.people().count() == 1 && !state.rules.has_teams());
        let opposite = only_person.map(|(seat, _)| ludo_core::table::opposite(seat));
        let mut choices = Vec::new();
        for &seat in &state.offered {
            let cost = match &state.seats[seat] {
                None => 1,
                Some(SeatHolder::Computer(_)) if state.mode == RoomMode::Private => 2,
                Some(SeatHolder::Person(own)) if own.is_offline && self.absent_give_way() => 3,
                _ => continue,
            };
            let is_anothers =
                state.table.members().any(|own| own.has_played && own.seat == Some(seat));
            let cost = if usual == Some(seat) && cost < 3 { 0 } else { cost };
            let is_anothers = is_anothers && state.rules.family() != Family::Duel;
            choices.push((cost, is_anothers, cost == 2 && Some(seat) != opposite, seat));
        }
        if choices.len() <= self.seats_held_from(Some(id)) {
            return None;
        }
        choices.into_iter().min().map(|(.., seat)| seat)
    }

    /// In a slow room, and before a table's first game, a seat is kept for someone who is not there.
    pub(super) fn absent_give_way(&self) -> bool {
        self.state.table.has_played() && self.state.turn_seconds.is_some()
    }

    /// The colours that the host gives are kept for the games to come.
    pub(super) fn swap(&mut self, host: Seat, [a, b]: [Seat; 2]) -> Result<(), Refusal> {
        self.ensure_host(host)?;
        self.ensure_offered(a).and(self.ensure_offered(b))?;
        if self.state.seats[a] == self.state.seats[b] {
            return Ok(());
        }
        self.state.seats.swap(a, b);
        self.state.changed_in = self.version;
        if self.state.rules.family() == Family::Duel {
            return Ok(());
        }
        let mut table = (*self.state.table).clone();
        for member in &mut table.members {
            let seat = self.state.seat_of(&member.id);
            if seat == Some(a) || seat == Some(b) {
                member.seat = seat;
            } else if seat.is_none() && (member.seat == Some(a) || member.seat == Some(b)) {
                member.seat = Some(if member.seat == Some(a) { b } else { a });
            }
        }
        self.state.table = table.into();
        Ok(())
    }

    /// The host may remove anyone else, and a player their own companion.
    pub(super) fn remove(&mut self, asker: Seat, seat: Seat) -> Result<(), Refusal> {
        if self.companion_of(seat) == Some(asker) {
            self.ensure_lobby()?;
        } else {
            self.ensure_host(asker)?;
        }
        ensure(
            seat != asker && self.state.seats[seat].is_some(),
            Fault::BadField,
            "no other player has that seat",
        )?;
        self.stand_up(seat);
        Ok(())
    }

    /// Someone who gives up their seat before their first game here is no member any more.
    pub(super) fn stand_up(&mut self, seat: Seat) {
        let id = self.person(seat).map(|person| person.id.clone()).unwrap_or_default();
        self.vacate(seat);
        let table = self.state.table_mut();
        match table.find_mut(&id) {
            Some(member) if member.has_played => member.sits_out = true,
            _ => table.dismiss(&id),
        }
    }

    /// A player's companions go with them.
    pub(super) fn vacate(&mut self, seat: Seat) {
        for other in self.state.taken().iter() {
            if self.companion_of(other) == Some(seat) {
                self.state.seats[other] = None;
            }
        }
        (self.state.seats[seat], self.state.changed_in) = (None, self.version);
    }

    fn ensure_offered(&self, seat: Seat) -> Result<(), Refusal> {
        let is_offered = self.state.offered.contains(&seat);
        ensure(is_offered, Fault::BadField, "this room does not have those seats")
    }
}
