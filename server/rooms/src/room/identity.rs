//! A seated guest signs in to an account, or a player shows a face, is renamed or is deleted. The
//! seat stays as it is.

use ludo_api::{Face, Fault, Name, OnlinePlayer};
use ludo_core::engine::{Seat, Seats};

use super::Room;
use super::series::stand_in_key;
use super::state::{SeatHolder, State};
use crate::refusal::{Refusal, ensure};

impl Room {
    /// Nobody gets two seats, so where the account has sat the guest keeps its own.
    pub(super) fn reseat(&mut self, guest: &str, account: &OnlinePlayer) {
        if self.state.has_sat(&account.id) || !self.state.has_sat(guest) {
            return;
        }
        self.replace(guest, account);
        let (state, id) = (&mut self.state, || account.id.clone());
        let salt = state.salts.remove(guest).map(|salt| (id(), salt));
        let wins = state.series.wins.remove(guest).map(|wins| (id(), wins));
        let seat = state.series.seats.remove(guest).map(|seat| (id(), seat));
        let stand_ins = state.series.wins.remove(&stand_in_key(guest));
        state.series.wins.extend(stand_ins.map(|wins| (stand_in_key(&account.id), wins)));
        state.salts.extend(salt);
        state.series.wins.extend(wins);
        state.series.seats.extend(seat);
        let companions = state.series.companions.remove(guest).map(|those| (id(), those));
        state.series.companions.extend(companions);
    }

    /// `own` are the seats of the player who asks.
    pub(super) fn show_face(&mut self, own: Seats, seat: Seat, face: Face) -> Result<(), Refusal> {
        ensure(own.contains(seat), Fault::NotSeated, "that seat is not yours")?;
        let has_started = self.has_game();
        if let Some(person) = self.person(seat).filter(|own| !has_started || own.face.is_none()) {
            person.face = Some(face);
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, player: &OnlinePlayer) {
        self.replace(&player.id, player);
    }

    fn replace(&mut self, id: &str, with: &OnlinePlayer) {
        for seat in self.state.taken().iter() {
            let Some(SeatHolder::Person(person) | SeatHolder::Left(person)) =
                &mut self.state.seats[seat]
            else {
                continue;
            };
            if person.id == id {
                (person.id, person.name) = (with.id.clone(), with.name.clone());
            } else if person.player() == id {
                person.with = Some(with.id.clone());
            }
        }
    }
}

impl State {
    pub(crate) fn erase_names_of(&mut self, player: &str) {
        for seat in self.taken().iter() {
            if let Some(SeatHolder::Person(person) | SeatHolder::Left(person)) =
                &mut self.seats[seat]
                && person.player() == player
            {
                (person.name, person.face) = (Name::nobody(), None);
            }
        }
        self.series.companions.remove(player);
    }
}
