//! Makes people of the seats whose ids the device does not know: those of old games, and all of
//! them if the `people` save has been lost.

use ludo_core::engine::Seat;

use super::person::{self, Person};
use super::person_id::PersonId;
use super::roster::People;
use crate::{Device, Name, Player, Players};

impl People {
    /// The newest games come first, and give a person their spelling, colour and help. A seat that
    /// may have been a friend's elsewhere makes a person only if it has one of `own_names`.
    pub fn adopt(&mut self, games: &[&Players], own_names: &[Name], device: &mut dyn Device) {
        let mut unknown: Vec<(PersonId, Seat, &Player)> = Vec::new();
        for (seat, player) in games.iter().flat_map(|players| players.present()) {
            if let Some(id) = player.person.filter(|&id| !self.knows(id))
                && unknown.iter().all(|&(listed, ..)| listed != id)
            {
                unknown.push((id, seat, player));
            }
        }
        // Those who chose a picture get it before any spare face is handed out.
        let has_picture = |player: &Player| {
            player.name.as_ref().is_some_and(|name| person::split_picture(name).1.is_some())
        };
        unknown.sort_by_cached_key(|(id, _, player)| {
            2 * u64::from(id.is_unsure()) + u64::from(!has_picture(player))
        });

        for (id, seat, player) in unknown {
            if id == PersonId::YOU {
                self.adopt_you(player, device);
                continue;
            }
            let (name, picture) =
                player.name.as_ref().map(person::split_picture).unwrap_or_default();
            let face = player.face.or(picture);
            let Some(key) = person::key(name.as_ref(), face) else { continue };
            let has_met = |other: &Person| {
                games
                    .iter()
                    .any(|players| self.sat_in(id, players) && self.sat_in(other.id, players))
            };
            let is_same = |other: &Person| other.key().as_ref() == Some(&key) && !has_met(other);
            if let Some(index) = self.all.iter().position(is_same) {
                self.all[index].former_ids.push(id);
                continue;
            }
            let mut person =
                Person { name, face, colour: Some(seat), help: player.help, ..Person::unnamed(id) };
            if id.is_from_name() {
                (person.id, person.former_ids) = (self.new_id(device), vec![id]);
            }
            if !id.is_unsure() || own_names.iter().any(|own| person.is_called(own)) {
                self.add_unasked(person);
            }
        }
    }

    fn adopt_you(&mut self, player: &Player, device: &mut dyn Device) {
        self.ensure_me(device);
        if let Some(me) = self.find_mut(PersonId::YOU) {
            me.help = player.help;
        }
    }
}
