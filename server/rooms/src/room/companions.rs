//! Companions: people who have a seat of their own, and play it on another player's device.

use ludo_api::{Fault, Name, OnlinePlayer, RoomMode};
use ludo_core::engine::Seat;

use super::Room;
use crate::refusal::{Refusal, ensure};

impl Room {
    /// Asking again with the same name changes nothing, so the request is safe to repeat.
    pub(super) fn add_companion(
        &mut self,
        player: &str,
        name: &Name,
        now: u64,
    ) -> Result<(), Refusal> {
        ensure(self.state.seat_of(player).is_some(), Fault::NotSeated, "take your own seat first")?;
        let is_there = self.state.people().any(|(_, person)| {
            person.with.as_deref() == Some(player) && person.name.key() == name.key()
        });
        if is_there {
            return Ok(());
        }
        ensure(
            self.state.mode == RoomMode::Private,
            Fault::IllegalAction,
            "only a private room takes companions",
        )?;
        self.ensure_lobby()?;
        let mut members = self.state.table.members.iter();
        let known =
            members.find(|own| own.with.as_deref() == Some(player) && own.name.key() == name.key());
        let new = || format!("companion-{}-{}", self.code, self.version);
        let id = known.map_or_else(new, |member| member.id.clone());
        self.sit_down(&OnlinePlayer { id, name: name.clone() }, Some(player), now).map(drop)
    }

    /// Seats those who last sat with this player.
    pub(super) fn bring_companions(&mut self, player: &str, now: u64) {
        let table = self.state.table.clone();
        for member in &table.members {
            let comes_along = member.with.as_deref() == Some(player) && !member.sits_out;
            let companion = OnlinePlayer { id: member.id.clone(), name: member.name.clone() };
            if comes_along {
                // Others may have filled the room, and the player keeps their own seat then.
                self.sit_down(&companion, Some(player), now).ok();
            }
        }
    }

    /// The seat of the player whose companion sits here, or has left here.
    pub(super) fn companion_of(&self, seat: Seat) -> Option<Seat> {
        let player = self.state.seats[seat].as_ref()?.person()?.with.as_ref()?;
        let mut holders = self.state.seats.present();
        let found =
            holders.find(|(_, holder)| holder.person().is_some_and(|own| own.id == *player));
        found.map(|(seat, _)| seat)
    }
}
