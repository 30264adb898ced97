//! What every screen shares.

use crate::notices::Notices;
use crate::online::requests::Requests;
use crate::online::server_address::ServerAddress;
use crate::people::roster::People;
use crate::saves::past_games::PastGames;
use crate::saves::save_store::SaveStore;
use crate::view::HostingView;
use crate::{Device, Effect, GameId, Help, Network, Person, PersonId, Settings, Store};

/// The part of the client that outlives a screen. Code calls it `cx`.
pub struct Context {
    pub device: Box<dyn Device>,
    pub network: Network,
    pub saves: SaveStore,
    pub past_games: PastGames,
    pub requests: Requests,
    pub notices: Notices,
    /// Where a request has just failed, and the wait in ms that the server asked for.
    pub failure: Option<(ServerAddress, u64)>,
    /// None unless the app hosts.
    pub hosting: Option<HostingView>,
    /// As they were last read or changed.
    pub settings: Settings,
    pub people: People,
    /// The page or the app is not on the screen.
    pub is_hidden: bool,
    /// The device's very first game, until its table has been opened.
    pub first_board: Option<GameId>,
    /// Those of the current input, but for requests and the archive, which list their own.
    pub effects: Vec<Effect>,
    last_view_number: u64,
}

impl Context {
    pub fn new(store: Box<dyn Store>, device: Box<dyn Device>, network: Network) -> Self {
        Self {
            device,
            network,
            saves: SaveStore::new(store),
            past_games: PastGames::default(),
            requests: Requests::default(),
            notices: Notices::default(),
            failure: None,
            hosting: None,
            settings: Settings::default(),
            people: People::default(),
            is_hidden: false,
            first_board: None,
            effects: Vec::new(),
            last_view_number: 0,
        }
    }

    pub fn change_people<R>(&mut self, change: impl FnOnce(&mut People) -> R) -> R {
        let outcome = self.saves.update(change);
        self.people = self.saves.get();
        outcome
    }

    pub fn ensure_me(&mut self) -> Person {
        let is_new_device = !self.has_had_games();
        self.saves.update(|people: &mut People| {
            people.ensure_me(&mut *self.device);
            people.knows_old_games |= is_new_device;
        });
        self.people = self.saves.get();
        self.people.me()
    }

    pub fn has_had_games(&mut self) -> bool {
        !self.saves.all_game_ids().is_empty() || self.past_games.has_ever_had_any(&mut self.saves)
    }

    /// Whether there may be games from before there were people, whose players are nobody yet.
    pub fn has_unread_old_games(&mut self) -> bool {
        !self.people.knows_old_games && self.has_had_games()
    }

    pub fn set_help(&mut self, id: PersonId, help: Help) {
        self.change_people(|people| {
            people.find_mut(id).into_iter().for_each(|own| own.help = help)
        });
    }

    /// A number that no table's view has had, so that a tap on an older one is known as stale.
    pub fn next_view_number(&mut self) -> u64 {
        self.last_view_number += 1;
        self.last_view_number
    }
}
