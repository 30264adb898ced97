//! What every screen shares.

use crate::notices::Notices;
use crate::online::requests::Requests;
use crate::online::server_address::ServerAddress;
use crate::saves::past_games::PastGames;
use crate::saves::save_store::SaveStore;
use crate::view::HostingView;
use crate::{Device, Effect, Network, Settings, Store};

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
            effects: Vec::new(),
            last_view_number: 0,
        }
    }

    /// A number that no table's view has had, so that a tap on an older one is known as stale.
    pub fn next_view_number(&mut self) -> u64 {
        self.last_view_number += 1;
        self.last_view_number
    }
}
