//! Seats that wait a moment for the last game's players. Everyone hears of a game's end at once, and
//! someone who only watched it must not win the race for the next lobby.

use super::state::State;
use super::{Room, STEP_MS};

/// From the end of the game. It is long enough for a slow phone to find the lobby and sit down.
const HOLD_MS: u64 = 10_000;

impl Room {
    /// `last` is the room whose game has ended. Whoever was not there at its end is not waited for.
    pub(super) fn hold_seats(&mut self, last: &State, now: u64) {
        for (_, person) in last.people() {
            if person.absence.is_none() && !person.is_offline && !person.has_gone {
                self.state.held_for.extend(last.table.member(&person.id).map(|own| own.number));
            }
        }
        self.end_hold_if_due(now);
    }

    pub(super) fn hold_ends_at(&self) -> Option<u64> {
        let played_at = self.state.table.played_at.filter(|_| !self.state.held_for.is_empty());
        played_at.map(|at| at + HOLD_MS)
    }

    pub(super) fn end_hold_if_due(&mut self, now: u64) {
        // An end that is too far ahead means that the machine's clock has stepped back.
        if self.hold_ends_at().is_some_and(|at| at <= now || at > now + HOLD_MS + STEP_MS) {
            self.state.held_for.clear();
        }
    }

    /// How many seats this person cannot have.
    pub(super) fn seats_held_from(&self, id: Option<&str>) -> usize {
        let members = self.state.table.members();
        members
            .filter(|own| self.state.held_for.contains(&own.number) && Some(&*own.id) != id)
            .count()
    }
}
