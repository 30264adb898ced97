//! The running score, and the next room.

use ludo_api::{Fault, Mode, NewRoom, Player, Status};
use ludo_core::{Board, Event, Seat};

use super::state::{Series, Sitter};
use super::{Room, Seed};
use crate::refusal::{Refusal, ensure};

impl Room {
    pub(super) fn count_the_win(&mut self) {
        let last = self.game.as_ref().and_then(|game| game.events().last());
        let is_draw = matches!(last, Some(Event::Drawn(_)));
        let state = &mut self.state;
        state.series.games += 1;
        for (seat, sitter) in state.seats.present() {
            if !is_draw && state.places.is_some_and(|places| places[seat] == Some(1)) {
                *state.series.wins.entry(sitter.contender(seat)).or_default() += 1;
            }
        }
    }

    /// None if the rematch is open already.
    pub(super) fn rematch(
        &mut self,
        seat: Seat,
        seed: Seed,
        now: u64,
    ) -> Result<Option<Self>, Refusal> {
        ensure(self.status() == Status::Over, Fault::NotOver, "the game is not over yet")?;
        let state = &self.state;
        let (None, Some(Sitter::Person(maker))) = (state.rematch, &state.seats[seat]) else {
            return Ok(None);
        };

        let request = NewRoom {
            mode: if state.mode == Mode::Public { Mode::Private } else { state.mode },
            rules: Some(state.rules),
            seats: Some(state.offered.len()),
            turn_seconds: state.turn_seconds,
            level: state.seats.present().find_map(|(_, sitter)| match sitter {
                Sitter::Computer(level) => Some(*level),
                _ => None,
            }),
            id: None,
        };
        // White always starts a Duel, so there the start passes on by changing sides.
        let is_duel = state.rules.board() == Board::Duel;
        let next_seat = |seat: Seat| match seat {
            _ if is_duel => seat.opposite(),
            _ if state.offered.contains(&seat) => seat,
            // The second of two was moved opposite at the start, and will be again.
            _ => seat.clockwise(3),
        };
        let mut wins = state.series.wins.clone();
        if let (true, Some(score)) = (is_duel, wins.remove(&seat.opposite().index().to_string())) {
            wins.insert(seat.index().to_string(), score);
        }
        let series = Series {
            games: state.series.games,
            wins,
            seats: state
                .people()
                .map(|(seat, person)| (person.id.clone(), next_seat(seat)))
                .collect(),
            last_first: state.opening.as_ref().map(|opening| opening.turn).filter(|_| !is_duel),
        };

        let maker = Player { id: maker.id.clone(), name: maker.name.clone() };
        let sequel = Self::open_in(series, &request, &maker, seed, now)?;
        self.state.rematch = Some(sequel.code);
        Ok(Some(sequel))
    }
}
