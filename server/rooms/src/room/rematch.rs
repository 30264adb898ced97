//! The next room.

use ludo_api::{Code, Fault, NewRoom, OnlinePlayer, RoomMode, Status};
use ludo_core::engine::{Board, Seat};

use super::series::computer_key;
use super::state::{SeatHolder, Series};
use super::{Room, Seed};
use crate::refusal::{Refusal, ensure};

impl Room {
    /// None if the rematch is open already.
    pub(super) fn rematch(
        &mut self,
        seat: Seat,
        seed: Seed,
        now: u64,
    ) -> Result<Option<Self>, Refusal> {
        ensure(self.status() == Status::Over, Fault::NotOver, "the game is not over yet")?;
        let state = &self.state;
        let (None, Some(SeatHolder::Person(maker))) = (state.rematch, &state.seats[seat]) else {
            return Ok(None);
        };

        let next_seat = |seat: Seat| {
            // The second of two was moved opposite at the start, and will be again.
            let in_lobby =
                if state.offered.contains(&seat) { seat } else { Board::Cross.seat_after(seat, 3) };
            ludo_core::table::rematch_seat(state.rules, in_lobby)
        };
        let mut series = Series {
            games: state.series.games,
            last_first: state.opening.as_ref().map(|opening| opening.turn),
            last_room: Some(self.code),
            ..Series::default()
        };
        // Someone who sat this game out keeps their wins. Only a person's key is this long.
        let is_persons = |key: &String| key.len() > 1 && !key.contains(' ');
        series
            .wins
            .extend(state.series.wins.clone().into_iter().filter(|(key, _)| is_persons(key)));
        let mut computers = Vec::new();
        for (seat, holder) in state.seats.present() {
            match holder {
                SeatHolder::Person(person) => {
                    series.seats.insert(person.id.clone(), next_seat(seat));
                    if let Some(player) = person.with.clone() {
                        let companion =
                            OnlinePlayer { id: person.id.clone(), name: person.name.clone() };
                        series.companions.entry(player).or_default().push(companion);
                    }
                }
                SeatHolder::Computer(level) => {
                    computers.push((next_seat(seat), *level));
                    let wins = state.series.wins.get(&computer_key(seat));
                    series.wins.extend(wins.map(|&wins| (computer_key(next_seat(seat)), wins)));
                }
                SeatHolder::Left(_) => {}
            }
        }

        let request = NewRoom {
            mode: if state.mode == RoomMode::Public { RoomMode::Private } else { state.mode },
            rules: Some(state.rules),
            seats: Some(state.offered.len()),
            turn_seconds: state.turn_seconds,
            autoplay: Some(state.autoplay),
            level: computers.first().map(|&(_, level)| level),
            id: None,
        };
        let maker = OnlinePlayer { id: maker.id.clone(), name: maker.name.clone() };
        let mut rematch = Self::open_in(series, &request, &maker, seed, now)?;
        for (seat, level) in computers {
            rematch.state.seats[seat].get_or_insert(SeatHolder::Computer(level));
        }
        self.state.rematch = Some(rematch.code);
        Ok(Some(rematch))
    }

    /// The rematch is no longer a lobby. If it closed without a game, another can be opened.
    pub(super) fn note_rematch(&mut self, code: Code, has_started: bool) {
        if self.state.rematch == Some(code) {
            (self.state.rematch, self.state.has_rematch_started) =
                (has_started.then_some(code), has_started);
        }
    }

    pub fn has_game(&self) -> bool {
        self.game.is_some()
    }
}
