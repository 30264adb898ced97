//! What only a public table has: its four strangers, and their walk-outs.

use ludo_api::{Mode, NewRoom, Player, Status};
use ludo_core::engine::{Preset, Rules};

use super::state::{SeatHolder, Series};
use super::{Room, Seed};
use crate::refusal::Refusal;

const TURN_SECONDS: u32 = 30;

impl Room {
    pub fn public(
        [first, others @ ..]: &[Player; 4],
        seed: Seed,
        now: u64,
    ) -> Result<Self, Refusal> {
        let request = NewRoom {
            rules: Some(Rules::new(Preset::League)),
            seats: Some(4),
            turn_seconds: Some(TURN_SECONDS),
            ..NewRoom::new(Mode::Public)
        };
        let mut room = Self::open_in(Series::default(), &request, first, seed, now)?;
        others.iter().try_for_each(|player| room.join(player, None, now))?;
        Ok(room)
    }

    /// Whether a walk-out has made sure that this public table earns nothing.
    pub fn is_spoilt(&self) -> bool {
        let spoils = |(_, holder): (_, &SeatHolder)| match holder {
            SeatHolder::Person(person) => person.conduct.was_played_for,
            _ => true,
        };
        self.state.mode == Mode::Public && self.state.seats.present().any(spoils)
    }

    /// Those whose wait before the next search starts now: on leaving or going away, and again at
    /// the end for someone who was away, as they could not search while they held the seat.
    pub fn walk_outs_since(&self, before: &Self) -> Vec<&str> {
        let walk_outs = self.state.seats.present().filter_map(|(seat, holder)| {
            match (&before.state.seats[seat], holder) {
                _ if holder.person()?.conduct.is_excused => None,
                (Some(SeatHolder::Person(_)), SeatHolder::Left(person)) => Some(person.id.as_str()),
                (Some(SeatHolder::Person(earlier)), SeatHolder::Person(person)) => {
                    let is_news = !earlier.conduct.was_away || self.status() == Status::Over;
                    (person.conduct.was_away && is_news).then_some(person.id.as_str())
                }
                _ => None,
            }
        });
        walk_outs.collect()
    }
}
