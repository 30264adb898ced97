//! The `online` save: the chosen server, this device's players with their tokens, and the last rooms' forms.

use ludo_api::{Code, Name, NewRoom};
use serde::{Deserialize, Serialize};

use super::server_address::{Network, ServerAddress};
use crate::Offered;
use crate::context::Context;
use crate::json::{List, ReadError};
use crate::saves::format::Format;
use crate::saves::save_store::KeyedSave;
use crate::view::SaveKind;

/// A request that a server is owed about a player that this device has let go of.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Farewell {
    pub server: ServerAddress,
    pub token: String,
    pub kind: FarewellKind,
    pub since: u64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FarewellKind {
    /// With the request's id.
    Leave(Code, String),
    SignOut,
    DeleteGuest,
}

/// One player on one server. The token goes to that server and no other.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub server: ServerAddress,
    pub token: String,
    pub name: Name,
    #[serde(default)]
    pub is_account: bool,
    /// The player's id. An older save lacks it until the server has next been asked.
    #[serde(default)]
    pub(super) player: Option<String>,
    /// The account that this guest signed in to. It is kept only for its seats beside that account's.
    #[serde(default)]
    pub(super) merged_into: Option<String>,
}

impl Guest {
    /// A new account has no name until its player has chosen one.
    pub fn is_named_account(&self) -> bool {
        self.is_account && self.name != Name::nobody()
    }
}

/// A sign-in that waits for its code.
#[derive(Clone, Serialize, Deserialize)]
pub struct AwaitedCode {
    pub server: ServerAddress,
    pub email: String,
    pub sent_at: u64,
}

impl AwaitedCode {
    pub fn has_expired(&self, now: u64) -> bool {
        const CODE_MS: u64 = 10 * 60 * 1000;
        now >= self.sent_at.saturating_add(CODE_MS)
    }
}

/// What the device keeps about servers.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlineSave {
    /// The server chosen in Settings.
    pub server: Option<ServerAddress>,
    /// The name that was typed last. It and the guests belong to `identity.rs`.
    pub(super) name: Option<Name>,
    pub(super) guests: List<Guest>,
    pub last_rooms: List<NewRoom>,
    pub awaited_code: Option<AwaitedCode>,
    pub offered: Option<(ServerAddress, Offered)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) farewells: Vec<Farewell>,
    /// The id of the first account whose game was kept here. Only its seats pass for "me" under any name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) first_account: Option<String>,
}

impl KeyedSave for OnlineSave {
    const KEY: &str = "online";
    const FORMAT: Format = Format { kind: SaveKind::Settings, upgrades: &[] };

    fn item_error(&self) -> Option<&ReadError> {
        self.guests.first_error().or(self.last_rooms.first_error())
    }
}

impl OnlineSave {
    /// Those that this device has played under.
    pub fn names(&self) -> Vec<Name> {
        self.guests.items.iter().map(|guest| guest.name.clone()).chain(self.name.clone()).collect()
    }

    pub fn offered_by(&self, server: &ServerAddress) -> Option<Offered> {
        self.offered.as_ref().filter(|(known, _)| known == server).map(|&(_, offered)| offered)
    }
}

/// The server for new rooms.
pub fn usual_server(cx: &mut Context) -> Option<ServerAddress> {
    match &cx.network {
        Network::App(built_in) => cx.saves.get::<OnlineSave>().server.or(built_in.clone()),
        Network::Web(own) => Some(own.clone()),
    }
}

/// What that server offers. None until it has first been heard.
pub fn offered(cx: &mut Context) -> Option<Offered> {
    let Some(server) = usual_server(cx) else { return Some(Offered::default()) };
    let online = cx.saves.get::<OnlineSave>();
    let mut offered = online.offered_by(&server)?;
    // Someone who has an account can always reach it, to sign out or to delete it.
    offered.accounts |=
        online.guests.items.iter().any(|guest| guest.server == server && guest.is_account);
    Some(offered)
}
