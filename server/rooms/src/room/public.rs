//! What only a public table has: its four strangers, and their walk-outs.

use ludo_api::{Ineligible, NewRoom, OnlinePlayer, RoomMode, Status};
use ludo_core::engine::{Preset, Rules, Seat};

use super::state::SeatHolder;
use super::{Room, Seed, StandingTable};
use crate::refusal::Refusal;

const TURN_SECONDS: u32 = 30;

impl Room {
    pub fn public(
        players: &[OnlinePlayer; 4],
        repeat_limit: Option<Ineligible>,
        seed: Seed,
        now: u64,
    ) -> Result<Self, Refusal> {
        let request = NewRoom {
            rules: Some(Rules::new(Preset::League)),
            seats: Some(4),
            turn_seconds: Some(TURN_SECONDS),
            ..NewRoom::new(RoomMode::Public)
        };
        let mut room = Self::empty(StandingTable::default(), &request, seed, now)?;
        room.state.repeat_limit = repeat_limit;
        players.iter().try_for_each(|player| room.join(player, None, now))?;
        Ok(room)
    }

    /// Whether a walk-out or a limit has made sure that this public table earns nothing.
    pub fn is_spoilt(&self) -> bool {
        let spoils = |(_, holder): (_, &SeatHolder)| match holder {
            SeatHolder::Person(person) => person.conduct.was_played_for,
            _ => true,
        };
        self.state.mode == RoomMode::Public
            && (self.state.repeat_limit.is_some() || self.state.seats.present().any(spoils))
    }

    /// Whether this seat's person has left a public table, or a computer has played for them, while
    /// it could still earn something. So nobody waits who has not cost the table its points.
    pub(super) fn has_walked_out(&self, seat: Seat) -> bool {
        let has_gone = match &self.state.seats[seat] {
            Some(SeatHolder::Left(person)) => !person.conduct.is_excused,
            Some(SeatHolder::Person(person)) => {
                person.conduct.was_played_for && !person.conduct.is_excused
            }
            _ => false,
        };
        self.state.mode == RoomMode::Public && has_gone
    }

    /// Those whose wait before the next search starts now: on walking out, and again when their
    /// seat is free, as they could not search while they held it.
    pub fn walk_outs_since(&self, before: &Self) -> Vec<&str> {
        let mut players = Vec::new();
        for (seat, _) in before.state.people().filter(|&(seat, _)| self.has_walked_out(seat)) {
            let holder = self.state.seats[seat].as_ref();
            let is_free =
                self.status() == Status::Over || matches!(holder, Some(SeatHolder::Left(_)));
            if is_free || !before.has_walked_out(seat) {
                players
                    .extend(holder.and_then(SeatHolder::person).map(|person| person.id.as_str()));
            }
        }
        players
    }
}
