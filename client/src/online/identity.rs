//! Who this device is. Nothing else adds, changes or forgets a player's token or name.
//!
//! A device may hold several players on one server, since a hand-over takes no seat away. Each room
//! is seen as whichever of them sits in it. New rooms are for the current one.

use ludo_api::{Name, OnlinePlayer, Session, SignedIn};

use super::farewells::Farewells;
use super::online_save::{Farewell, FarewellKind, Guest, OnlineSave};
use super::server_address::ServerAddress;
use super::{request_ids, room_save};
use crate::context::Context;
use crate::saves::name_changes::NameChange;
use crate::view::OwnName;

const MOST_GUESTS: usize = 20;

/// Reads and changes the players that this device holds.
pub struct Identity<'a>(pub &'a mut Context);

impl Identity<'_> {
    pub fn guests(&mut self) -> Vec<Guest> {
        self.0.saves.get::<OnlineSave>().guests.items
    }

    pub fn guest_with(&mut self, token: Option<&str>) -> Option<Guest> {
        self.guests().into_iter().find(|guest| Some(guest.token.as_str()) == token)
    }

    /// An account, or else the player who came last.
    pub fn current_guest(&mut self, server: &ServerAddress) -> Option<Guest> {
        let here = self.guests().into_iter().filter(|guest| guest.server == *server);
        here.max_by_key(|guest| guest.is_account)
    }

    /// The player with this token if the device still holds it, and else the current one.
    pub fn guest_for(&mut self, server: &ServerAddress, token: Option<&str>) -> Option<Guest> {
        let own = self.guest_with(token).filter(|guest| guest.server == *server);
        own.or_else(|| self.current_guest(server))
    }

    /// What a form starts with.
    pub fn own_name(&mut self, server: Option<&ServerAddress>) -> OwnName {
        let typed = match server.and_then(|server| self.current_guest(server)) {
            Some(guest) if guest.is_named_account() => return OwnName::Account(guest.name),
            Some(guest) if guest.name != Name::nobody() => Some(guest.name),
            _ => self.last_typed_name(),
        };
        // A nickname stays, but another person's name gives way to that of "me".
        let (people, me) = (&self.0.people, self.0.people.me().online_name());
        OwnName::Typed(typed.filter(|name| me.is_none() || people.called(name).is_none()).or(me))
    }

    pub fn last_typed_name(&mut self) -> Option<Name> {
        self.0.saves.get::<OnlineSave>().name
    }

    pub fn note_typed_name(&mut self, name: &Name) {
        self.0.saves.update(|online: &mut OnlineSave| online.name = Some(name.clone()));
    }

    /// Takes on a new guest, or one that was handed over.
    pub fn adopt(
        &mut self,
        server: &ServerAddress,
        Session { token, player, is_account }: Session,
    ) {
        let guest = Guest {
            server: server.clone(),
            token: token.clone(),
            name: player.name,
            is_account,
            player: Some(player.id),
            merged_into: None,
        };
        let saves = room_save::all(self.0).into_iter().filter(|(_, save)| save.is_on_home());
        let seated: Vec<String> = saves.filter_map(|(_, save)| save.token).collect();
        self.0.saves.update(|online: &mut OnlineSave| {
            let guests = &mut online.guests.items;
            guests.retain(|old| old.token != token);
            if guests.len() >= MOST_GUESTS {
                // Each nearby host leaves a guest behind, which must not push out a seat or an account.
                let is_spare = |old: &Guest| !old.is_account && !seated.contains(&old.token);
                guests.remove(guests.iter().position(is_spare).unwrap_or(0));
            }
            guests.push(guest);
        });
        self.drop_other_tokens_of(&token);
    }

    /// The guest's seats have become the account's, but for those that it keeps.
    pub fn sign_in(&mut self, server: &ServerAddress, guest: &str, signed_in: SignedIn) {
        let SignedIn { token, player, kept, .. } = signed_in;
        for (code, save) in room_save::all(self.0) {
            if save.token.as_deref() == Some(guest) && !kept.contains(&code) {
                room_save::update(code, server, self.0, |save| save.pass_on(&token));
            }
        }
        let guest_id = self.guest_with(Some(guest)).and_then(|guest| guest.player);
        if guest_id.as_ref() != Some(&player.id) {
            NameChange::Claim { guest: guest_id, account: player.clone() }.start(self.0);
            self.change_guest(guest, |guest| guest.merged_into = Some(player.id.clone()));
        }
        self.0.saves.update(|online: &mut OnlineSave| {
            online.guests.items.retain(|old| old.token != guest || !kept.is_empty());
            online.awaited_code = None;
        });
        self.adopt(server, Session { token, player, is_account: true });
        self.clear_dead_tokens();
    }

    /// The server has the last word on a name, which another device or the operator may have changed.
    pub fn note_player(&mut self, token: &str, player: &OnlinePlayer, is_account: bool) {
        self.change_guest(token, |guest| {
            (guest.name, guest.is_account) = (player.name.clone(), is_account);
            guest.player = Some(player.id.clone());
        });
        self.drop_other_tokens_of(token);
    }

    pub fn note_name(&mut self, token: &str, name: Name) {
        self.change_guest(token, |guest| guest.name = name);
    }

    /// The token no longer works. Of an account nothing is left for the next person to see.
    pub fn forget_guest(&mut self, token: &str) {
        if self.guest_with(Some(token)).is_some_and(|guest| guest.is_account) {
            self.erase(token);
        } else {
            self.drop_tokens(&[token.into()]);
        }
    }

    /// Clears the device at once. The server is told when it can be reached.
    pub fn sign_out(&mut self, token: &str) {
        let guests = self.with_merged_guests(token);
        for (code, save) in room_save::all(self.0) {
            let holder = guests.iter().find(|guest| Some(&guest.token) == save.token.as_ref());
            if let (Some(guest), Some(id)) = (holder, save.leaving) {
                self.owe(guest, FarewellKind::Leave(code, id));
            }
        }
        for guest in &guests {
            // Without its token, nobody could ever delete a guest or play its seat.
            let kind =
                if guest.is_account { FarewellKind::SignOut } else { FarewellKind::DeleteGuest };
            self.owe(guest, kind);
        }
        self.erase(token);
    }

    /// Those who belong to no account.
    pub fn plain_guests(&mut self) -> Vec<Guest> {
        let mut guests = self.guests();
        guests.retain(|guest| !guest.is_account && guest.merged_into.is_none());
        guests
    }

    /// Leaves neither the player's token, nor their name, nor their address.
    pub fn erase(&mut self, token: &str) {
        let (Some(gone), guests) = (self.guest_with(Some(token)), self.with_merged_guests(token))
        else {
            return;
        };
        let (tokens, names): (Vec<String>, Vec<Name>) =
            guests.into_iter().map(|guest| (guest.token, guest.name)).unzip();
        let mut games = Vec::new();
        for (_, save) in room_save::all(self.0) {
            games.extend(save.past.filter(|_| save.token.is_some_and(|own| tokens.contains(&own))));
        }
        NameChange::Erase { server: gone.server, player: gone.player, names, games }.start(self.0);
        self.0.saves.update(|online: &mut OnlineSave| {
            (online.name, online.awaited_code) = (None, None);
        });
        request_ids::forget_all(self.0);
        self.drop_tokens(&tokens);
    }

    /// The player with this token, and the guests that have signed in to their account.
    fn with_merged_guests(&mut self, token: &str) -> Vec<Guest> {
        let player = self.guest_with(Some(token)).and_then(|guest| guest.player);
        let mut guests = self.guests();
        guests.retain(|guest| {
            guest.token == token || player.is_some() && guest.merged_into == player
        });
        guests
    }

    fn owe(&mut self, Guest { server, token, .. }: &Guest, kind: FarewellKind) {
        let (server, token, since) = (server.clone(), token.clone(), self.0.device.now());
        Farewells::add(Farewell { server, token, kind, since }, self.0);
    }

    fn drop_tokens(&mut self, tokens: &[String]) {
        self.0.saves.update(|online: &mut OnlineSave| {
            online.guests.items.retain(|guest| !tokens.contains(&guest.token));
        });
        self.clear_dead_tokens();
    }

    /// No room's save keeps a token that the device does not hold.
    fn clear_dead_tokens(&mut self) {
        let held: Vec<String> = self.guests().into_iter().map(|guest| guest.token).collect();
        for (code, save) in room_save::all(self.0) {
            room_save::update(code, &save.server, self.0, |save| save.keep_only_tokens(&held));
        }
    }

    fn change_guest(&mut self, token: &str, change: impl FnOnce(&mut Guest)) {
        self.0.saves.update(|online: &mut OnlineSave| {
            if let Some(guest) = online.guests.items.iter_mut().find(|guest| guest.token == token) {
                change(guest);
            }
        });
    }

    /// With two tokens of one player, signing out would end only one of them.
    fn drop_other_tokens_of(&mut self, token: &str) {
        let Some(kept) = self.guest_with(Some(token)) else { return };
        for twin in self.guests() {
            if twin.token == token || twin.server != kept.server || twin.player != kept.player {
                continue;
            }
            self.0.saves.update(|online: &mut OnlineSave| {
                online.guests.items.retain(|guest| *guest != twin)
            });
            for (code, save) in room_save::all(self.0) {
                if save.token.as_ref() == Some(&twin.token) {
                    room_save::update(code, &save.server, self.0, |save| save.pass_on(token));
                }
            }
        }
    }
}
