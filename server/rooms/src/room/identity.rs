//! A seated guest signs in to an account, or a player shows a face, is renamed or is deleted. The
//! seat stays as it is.

use ludo_api::{Face, Fault, Name, OnlinePlayer};
use ludo_core::engine::{Seat, Seats};

use super::Room;
use super::state::{SeatHolder, State};
use crate::refusal::{Refusal, ensure};

impl Room {
    /// Nobody gets two seats, so where the account has sat the guest keeps its own.
    pub(super) fn reseat(&mut self, guest: &str, account: &OnlinePlayer) {
        if self.state.has_sat(&account.id) && self.state.has_sat(guest) {
            return;
        }
        if self.state.has_sat(guest) {
            self.replace(guest, account);
            let salt = self.state.salts.remove(guest);
            self.state.salts.extend(salt.map(|salt| (account.id.clone(), salt)));
        }
        self.state.table_mut().merge(guest, account);
    }

    /// `own` are the seats of the player who asks.
    pub(super) fn show_face(&mut self, own: Seats, seat: Seat, face: Face) -> Result<(), Refusal> {
        ensure(own.contains(seat), Fault::NotSeated, "that seat is not yours")?;
        let has_started = self.has_game();
        if let Some(person) = self.person(seat).filter(|own| !has_started || own.face.is_none()) {
            person.face = Some(face);
            let id = person.id.clone();
            self.state.table_mut().find_mut(&id).into_iter().for_each(|own| own.face = Some(face));
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, player: &OnlinePlayer) {
        self.replace(&player.id, player);
        if let Some(member) = self.state.table_mut().find_mut(&player.id) {
            member.name = player.name.clone();
        }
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
        self.table_mut().forget(player);
    }
}
