//! What a room shows of itself. Neither the secret nor a player's id is part of it.

use ludo_api::{GameState, Kind, Mode, Name, Occupant, Status};
use ludo_core::{Action, BySeat, Level, Seat};

use super::state::Sitter;
use super::{Moment, Room};

impl Room {
    /// With the events since version `after`. Without one, or from a version that this room has
    /// not reached, all that it keeps.
    pub fn view(
        &self,
        viewer: Option<&str>,
        after: Option<u64>,
        moment: &Moment,
        public_url: &str,
    ) -> ludo_api::Room {
        let (state, after) =
            (&self.state, after.filter(|&after| after <= self.version).unwrap_or(0));
        let you = viewer.and_then(|player| state.seat_of(player));
        let until = |at: u64| at.saturating_sub(moment.now);
        ludo_api::Room {
            code: self.code,
            link: format!("{public_url}/j/{}", self.code),
            version: self.version,
            status: self.status(),
            mode: state.mode,
            rules: state.rules,
            offered: state.offered.clone(),
            turn_seconds: state.turn_seconds,
            commitment: state.secret.commitment(),
            salts: state.salts(),
            you,
            host: state.host(),
            ms_left: self.clock_ends_at(moment).map(until),
            ms_until_stand_in: self.stand_in_at().map(until),
            seats: BySeat::from_fn(|seat| self.occupant(seat)),
            opening: state.opening.clone(),
            game: self.game.as_ref().map(|game| GameState::of(game.position())),
            draw_offer: state.draw_offer,
            rematch: you.and(state.rematch),
            has_rematch_started: state.has_rematch_started,
            is_spoilt: self.is_spoilt(),
            ms_until_closed: (self.status() == Status::Lobby && state.mode == Mode::Private)
                .then(|| until(self.lobby_ends_at(moment))),
            games: state.series.games,
            events: self.events.iter().filter(|event| event.version > after).copied().collect(),
        }
    }

    pub fn actions(&self) -> Vec<Action> {
        self.history().iter().map(|event| event.action()).collect()
    }

    pub fn history(&self) -> &[ludo_core::Event] {
        self.game.as_ref().map_or(&[], |game| game.events())
    }

    fn occupant(&self, seat: Seat) -> Option<Occupant> {
        let sitter = self.state.seats[seat].as_ref()?;
        let (name, person) = match sitter {
            Sitter::Person(person) => (person.name.clone(), Some(person)),
            Sitter::Left(person) => (person.name.clone(), None),
            Sitter::Computer(Level::Easy) => (Name::new("Easy").ok()?, None),
            Sitter::Computer(Level::Hard) => (Name::new("Hard").ok()?, None),
            Sitter::Computer(_) => (Name::new("Medium").ok()?, None),
        };
        Some(Occupant {
            name,
            kind: if person.is_some() { Kind::Human } else { Kind::Computer },
            away: person.is_some_and(|person| person.absence.is_some()),
            left: matches!(sitter, Sitter::Left(_)) || person.is_some_and(|person| person.has_gone),
            level: sitter.level().filter(|_| person.is_none() || self.has_game()),
            missed: person.and_then(|person| person.missed),
            played_for: match sitter.person() {
                Some(person) if self.status() == Status::Over => person.played_for.clone(),
                _ => Vec::new(),
            },
            wins: self.wins_at(seat, sitter),
        })
    }
}
