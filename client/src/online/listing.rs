//! Keeps Home's list of rooms fresh. It asks `/me`, which does not count as being at a table.

use ludo_api::{Code, ENDED_ROOMS_LISTED, Fault, Me, Status};

use super::Kit;
use super::call::{Call, Lane, Reply};
use super::identity::Guest;

const EVERY_MS: u64 = 5000;

pub struct Listing {
    guest: Guest,
    pub lane: Lane,
}

impl Listing {
    pub fn all(kit: &mut Kit) -> Vec<Self> {
        kit.guests().into_iter().map(|guest| Self { guest, lane: Lane::default() }).collect()
    }

    pub fn drive(&mut self, kit: &mut Kit) {
        if self.lane.call.is_none() {
            self.lane.send(Call::get(&self.guest.server, Some(&self.guest.token), "/me"), kit.host);
        }
    }

    /// Gives the games that have ended since the player left them with a place. None if the device
    /// is no longer this guest.
    pub fn receive(&mut self, reply: Option<Reply>, kit: &mut Kit) -> Option<Vec<Code>> {
        let (answer, Guest { server, token, .. }) = (self.lane.receive(reply), &self.guest);
        self.lane.rest_ms = EVERY_MS;
        if answer.is(Fault::Unauthorized) {
            kit.forget_guest(token);
        }
        kit.guest_with(Some(token))?;
        let Some(me) = answer.parse::<Me>() else { return Some(Vec::new()) };
        self.lane.succeed();
        kit.note_me(token, &me);

        let is_listed = |code: Code| me.rooms.iter().any(|room| room.code == code);
        let may_be_more = me.rooms.iter().filter(|room| room.status == Status::Over).count()
            >= ENDED_ROOMS_LISTED;
        for (code, save) in kit.shelf.rooms() {
            // A game may have ended too long ago to be listed, and its result is still to be seen.
            let was_running = may_be_more && save.past.is_none();
            if save.token.as_ref() == Some(token) && !was_running && !is_listed(code) {
                kit.update_room(code, server, |save| save.summary = None);
            }
        }
        let mut to_fetch = Vec::new();
        for room in &me.rooms {
            let is_ours = match kit.shelf.room(room.code) {
                None => room.status != Status::Over,
                Some(save) => {
                    // Where two of this device's players sit, the room stays the first one's.
                    let holder =
                        kit.guest_with(save.token.as_deref()).filter(|_| save.summary.is_some());
                    save.server == *server && holder.is_none_or(|holder| holder.token == *token)
                }
            };
            if is_ours {
                let save = kit.update_room(room.code, server, |save| {
                    save.token = Some(token.clone());
                    save.followed_rematch =
                        room.rematch.filter(|&code| is_listed(code)).or(save.followed_rematch);
                    save.list(room);
                });
                if save.has_gone && save.past.is_none() && room.status == Status::Over {
                    to_fetch.push(room.code);
                }
            }
        }
        Some(to_fetch)
    }
}
