//! The online games on Home, from each server where this device has a guest.

use ludo_api::{ENDED_ROOMS_LISTED, Fault, Me, Status};

use super::Kit;
use super::call::{Call, Lane, Reply};
use super::saves::{Guest, Profile};

/// How often Home asks again, so that a slow room shows when it is the player's turn.
const EVERY_MS: u64 = 20_000;

pub struct Listing {
    guest: Guest,
    pub lane: Lane,
}

impl Listing {
    pub fn all(kit: &mut Kit) -> Vec<Self> {
        let guests = kit.shelf.get::<Profile>().guests.into_iter();
        guests.map(|guest| Self { guest, lane: Lane::default() }).collect()
    }

    pub fn drive(&mut self, kit: &mut Kit) {
        if self.lane.call.is_none() {
            self.lane.send(Call::get(&self.guest.server, Some(&self.guest.token), "/me"), kit.host);
        }
    }

    /// False if the server does not know the guest any more.
    pub fn receive(&mut self, reply: Option<Reply>, kit: &mut Kit) -> bool {
        let (answer, Guest { server, token, .. }) = (self.lane.receive(reply), &self.guest);
        self.lane.rest_ms = EVERY_MS;
        let is_known = !answer.is(Fault::Unauthorized);
        let rooms = match answer.parse() {
            Some(Me { rooms, account, .. }) => {
                if account.is_some() != self.guest.is_account {
                    kit.shelf.update(|profile: &mut Profile| {
                        profile.note_account(Some(token), account.is_some())
                    });
                }
                rooms
            }
            None if is_known => return true,
            None => Vec::new(),
        };

        let now = kit.host.now();
        let may_be_more =
            rooms.iter().filter(|room| room.status == Status::Over).count() >= ENDED_ROOMS_LISTED;
        for (code, save) in kit.shelf.rooms() {
            // A game may have ended too long ago to be listed, and its result is still to be seen.
            let was_running = may_be_more && save.past.is_none();
            if save.token.as_ref() == Some(token)
                && !was_running
                && rooms.iter().all(|room| room.code != code)
            {
                kit.shelf.update_room(code, server, now, |save| save.summary = None);
            }
        }
        for room in &rooms {
            let is_ours = kit
                .shelf
                .room(room.code)
                .map_or(room.status != Status::Over, |save| save.server == *server);
            if is_ours {
                kit.shelf.update_room(room.code, server, now, |save| {
                    save.token.get_or_insert_with(|| token.clone());
                    save.list(room);
                });
            }
        }
        if !is_known {
            super::forget_guest(token, kit);
        }
        is_known
    }
}
