//! The running score of a run of rematches, and whose each win is.

use ludo_core::engine::Seat;
use ludo_core::table::STAND_IN;

use super::Room;
use super::state::{Person, SeatHolder, State};

/// A computer's key in the score. It follows the computer from seat to seat.
pub fn computer_key(seat: Seat) -> String {
    seat.index().to_string()
}

/// The key of the wins that a computer has had in this person's seat.
pub fn stand_in_key(person: &str) -> String {
    format!("for {person}")
}

impl Room {
    pub(super) fn count_the_win(&mut self) {
        let is_draw = ludo_core::table::is_draw(self.history());
        let mut winners = Vec::new();
        for (seat, holder) in self.state.seats.present() {
            if !is_draw && self.place_of(seat) == Some(1) {
                winners.push(match holder {
                    SeatHolder::Computer(_) => computer_key(seat),
                    SeatHolder::Person(person) if self.is_credited(seat, person) => {
                        person.id.clone()
                    }
                    SeatHolder::Person(person) | SeatHolder::Left(person) => {
                        stand_in_key(&person.id)
                    }
                });
            }
        }
        self.state.series.games += 1;
        for winner in winners {
            *self.state.series.wins.entry(winner).or_default() += 1;
        }
    }

    /// The wins that a room shows beside a seat. A stand-in's are among them until the next room.
    pub(super) fn wins_at(&self, seat: Seat, holder: &SeatHolder) -> u32 {
        let wins = |key: &str| self.state.series.wins.get(key).copied().unwrap_or(0);
        match holder.person() {
            Some(person) => wins(&person.id) + wins(&stand_in_key(&person.id)),
            None => wins(&computer_key(seat)),
        }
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

impl State {
    /// The only way that seats are exchanged, so that a computer takes its wins along.
    pub fn swap_seats(&mut self, a: Seat, b: Seat) {
        self.seats.swap(a, b);
        let wins = &mut self.series.wins;
        let moved = [(a, b), (b, a)]
            .map(|(from, to)| Some((computer_key(to), wins.remove(&computer_key(from))?)));
        wins.extend(moved.into_iter().flatten());
    }

    /// The only way that a seat is emptied, so that no later computer inherits a score.
    pub fn empty_seat(&mut self, seat: Seat) {
        self.seats[seat] = None;
        self.series.wins.remove(&computer_key(seat));
    }
}
