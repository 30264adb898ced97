//! Whose a win is.

use ludo_core::engine::{Family, Seat};
use ludo_core::table::STAND_IN;

use super::Room;
use super::state::{Person, SeatHolder};

impl Room {
    /// A seat's win is its person's only if they took most of its actions, as in Scores.
    pub(super) fn count_the_win(&mut self) {
        let is_draw = ludo_core::table::is_draw(self.history());
        let mut table = (*self.state.table).clone();
        table.games += 1;
        for (seat, holder) in self.state.seats.present() {
            if is_draw || self.place_of(seat) != Some(1) {
                continue;
            }
            match holder {
                SeatHolder::Person(person) if self.is_credited(seat, person) => {
                    table.find_mut(&person.id).into_iter().for_each(|member| member.wins += 1);
                }
                _ => table.computer_wins += 1,
            }
        }
        self.state.table = table.into();
    }

    /// At the start. A member's first game settles their colour, unless it is another's.
    pub(super) fn note_who_plays(&mut self) {
        let (state, mut table) = (&self.state, (*self.state.table).clone());
        for (seat, person) in state.people() {
            let is_anothers = table.members().any(|own| own.has_played && own.seat == Some(seat));
            let Some(member) = table.find_mut(&person.id) else { continue };
            if state.rules.family() == Family::Duel {
                member.was_white = seat == Seat::WHITE;
            } else if !member.has_played && !is_anothers && state.offered.contains(&seat) {
                member.seat = Some(seat);
            }
            member.has_played = true;
        }
        self.state.table = table.into();
    }

    fn is_credited(&self, seat: Seat, person: &Person) -> bool {
        let mut actions = Vec::new();
        for (at, event) in self.history().iter().enumerate() {
            if event.seat() == seat {
                let covers = |&[from, until]: &[usize; 2]| (from..until).contains(&at);
                actions.push(person.played_for.iter().any(covers).then_some(STAND_IN));
            }
        }
        ludo_core::table::credited_level(actions).is_none()
    }
}
