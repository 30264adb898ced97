//! Leaving a standing table, being removed from it, and calling those who are not at it.

use ludo_api::{Fault, Name, RoomMode, Status};
use ludo_core::engine::Seat;

use super::{Member, Person, Room, SeatHolder, Timing};
use crate::refusal::{Refusal, ensure};

/// Absent members are told at most this often that someone is waiting.
const CALL_EVERY_MS: u64 = 60 * 60 * 1000;
/// Someone who only looks in calls nobody.
const CALL_AFTER_MS: u64 = 20_000;

impl Room {
    pub fn is_member(&self, player: &str) -> bool {
        self.state.table.member(player).is_some()
    }

    pub(super) fn name_table(&mut self, host: Seat, name: Option<Name>) -> Result<(), Refusal> {
        self.ensure_settled_host(host)?;
        self.state.table_mut().name = name;
        Ok(())
    }

    pub(super) fn leave_table(&mut self, player: &str, now: u64) -> Result<(), Refusal> {
        let is_open = self.state.mode == RoomMode::Private && self.status() != Status::Over;
        ensure(is_open, Fault::IllegalAction, "no standing table is in this room now")?;
        self.leave_every_seat(player, now)?;
        self.state.table_mut().dismiss(player);
        Ok(())
    }

    /// One who has gone already needs no removing, so the request is safe to repeat.
    pub(super) fn remove_member(
        &mut self,
        asker: &str,
        number: u32,
        now: u64,
    ) -> Result<(), Refusal> {
        self.ensure_lobby()?;
        let found = self.state.table.members().find(|member| member.number == number);
        let Some(member) = found.cloned() else { return Ok(()) };
        ensure(
            self.may_remove(asker, &member, now),
            Fault::NotHost,
            "only the host removes a member, and one of longer standing only after 30 days away",
        )?;
        if let Some(seat) = self.state.seat_of(&member.id) {
            self.vacate(seat);
        }
        self.state.table_mut().dismiss(&member.id);
        Ok(())
    }

    pub(super) fn may_remove(&self, asker: &str, member: &Member, now: u64) -> bool {
        let Some(seat) = self.state.seat_of(asker) else { return false };
        self.state.table.may_remove(asker, self.state.host() == Some(seat), member, now)
    }

    pub(super) fn ensure_table_host(&self, seat: Seat) -> Result<(), Refusal> {
        self.ensure_host(seat)?;
        ensure(
            self.state.mode == RoomMode::Private,
            Fault::IllegalAction,
            "only a private room has a standing table",
        )
    }

    /// Anyone with the link is the host when they are alone, and must not make the table their own.
    pub(super) fn ensure_settled_host(&self, seat: Seat) -> Result<(), Refusal> {
        self.ensure_table_host(seat)?;
        let person = self.state.seats[seat].as_ref().and_then(SeatHolder::person);
        ensure(
            person.is_some_and(|person| !self.state.table.is_newcomer(&person.id)),
            Fault::NotHost,
            "only a host who has played at this table may do this",
        )
    }

    /// Those whose device is connected.
    pub fn people_here(&self) -> impl Iterator<Item = &Person> {
        self.state.people().map(|(_, person)| person).filter(|person| !person.is_offline)
    }

    /// The ids of the members who have a device of their own, and are not here.
    pub fn absent_players(&self) -> impl Iterator<Item = &str> {
        let ids = self.state.table.members().filter(|member| member.with.is_none());
        let ids = ids.map(|member| member.id.as_str());
        ids.filter(|id| self.people_here().all(|person| person.id != *id))
    }

    /// A member has opened the lobby.
    pub(super) fn plan_call(&mut self, now: u64) {
        let table = &self.state.table;
        let may_call = table.has_played() && table.called_at + CALL_EVERY_MS <= now;
        if may_call && self.status() == Status::Lobby {
            self.state.call_at.get_or_insert(now + CALL_AFTER_MS);
        }
    }

    pub(super) fn call_if_due(&mut self, timing: &Timing) {
        let is_due = self.state.call_at.take_if(|at| *at <= timing.now).is_some();
        if is_due && self.people_here().next().is_some() && self.absent_players().next().is_some() {
            self.state.table_mut().called_at = timing.now;
        }
    }
}
