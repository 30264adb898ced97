//! Play nearby: the rooms of `ludo-rooms`, hosted by a player's own app.
//!
//! Guests come over the home network. The owner's requests never touch a socket, which is how they
//! are known for the owner's, and why the owner's token outlasts a change of address.
//!
//! This crate is internal to Ludo, and its API may change in any release.

mod address;
mod claims;
mod hooks;
mod listener;
mod routes;

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::http::header::AUTHORIZATION;
use ludo_rooms::database::{Database, DatabaseLocation, Opener};
use ludo_rooms::http::{Bundle, Site, web_app};
use ludo_rooms::{Keep, Machine, RoomService, RoomSettings};

use self::hooks::{NearbyHooks, OWNER};
use self::listener::Listener;

/// A guest's phone locks its screen, as plain HTTP has no wake lock, and the others are in the room to nudge them.
const AWAY_MS: u64 = 3 * 60 * 1000;
const COMPUTER_MS: u64 = 320;
const KEEP: Keep = Keep { ended_days: 30, unfinished_days: 90, guest_days: 30, table_days: 365 };

/// The app's own server. It listens only from `POST /hosting` until `DELETE /hosting`.
pub struct Nearby {
    site: Arc<Site>,
    listener: Arc<Listener>,
}

impl Nearby {
    /// With `pinned`, it listens there and looks for no network.
    pub async fn open(
        file: &Path,
        bundle: impl Bundle,
        machine: impl Machine,
        pinned: Option<SocketAddr>,
    ) -> Result<Self> {
        let location = DatabaseLocation::Sqlite(file.into());
        let database =
            Arc::new(Database::open(location.find(Opener::App).await?, |_, _| {}).await?);
        let settings = RoomSettings {
            public_url: String::new(),
            away_ms: AWAY_MS,
            computer_ms: COMPUTER_MS,
            has_rate_limits: true,
            trusted_proxies: Vec::new(),
            client_timeout: Duration::from_secs(20),
        };
        let machine: Arc<dyn Machine> = Arc::new(machine);
        let hooks = Arc::new(NearbyHooks { database: database.clone(), machine: machine.clone() });
        let rooms = RoomService::new(settings, database, machine, hooks);
        rooms.make_tables_of_old_rooms().await?;
        ludo_rooms::clean_up(&rooms, &KEEP).await?;
        let listener = Arc::new(Listener::new(rooms.clone(), pinned));
        let api = routes::api(&rooms, listener.clone());
        let front_page =
            axum::middleware::from_fn_with_state(rooms.clone(), routes::lead_to_open_table);
        let pages = web_app(rooms.clone(), bundle).layer(front_page);
        let site = Site::new(rooms, Some(api), pages);
        listener.set_site(&site);
        Ok(Self { site, listener })
    }

    /// One of the owner's requests. Gives the response's status and body.
    pub async fn call(
        &self,
        method: &str,
        path: &str,
        token: Option<&str>,
        body: String,
    ) -> Result<(u16, String)> {
        let mut request = Request::builder().method(method).uri(path);
        if let Some(token) = token {
            request = request.header(AUTHORIZATION, format!("Bearer {token}"));
        }
        let response = self.site.respond(OWNER, request.body(Body::from(body))?).await?;
        let status = response.status().as_u16();
        Ok((status, String::from_utf8(to_bytes(response.into_body(), usize::MAX).await?.into())?))
    }

    pub async fn stop_listening(&self) {
        self.listener.stop().await;
    }
}
