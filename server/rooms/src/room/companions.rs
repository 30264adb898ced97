//! Companions: people who have a seat of their own, and play it on another player's device.

use ludo_api::{Fault, Name, OnlinePlayer, RoomMode};
use ludo_core::engine::Seat;

use super::Room;
use crate::refusal::{Refusal, ensure};

impl Room {
    /// Asking again with the same name changes nothing, so the request is safe to repeat.
    pub(super) fn add_companion(&mut self, player: &str, name: &Name) -> Result<(), Refusal> {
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
        let id = format!("companion-{}-{}", self.code, self.version);
        self.sit_down(&OnlinePlayer { id, name: name.clone() }, Some(player))
    }

    /// Seats those who played the last game on this player's device.
    pub(super) fn bring_companions(&mut self, player: &str) {
        for companion in self.state.series.companions.remove(player).unwrap_or_default() {
            // Others may have filled the room, and the player keeps their own seat then.
            if self.sit_down(&companion, Some(player)).is_err() {
                break;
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
