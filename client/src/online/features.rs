//! Asks a server what it has switched on, and saves that for Home.

use ludo_api::{Fault, Features};

use super::http::Request;
use super::online_save::{self, OnlineSave};
use super::pending_request::PendingRequest;
use super::server_address::ServerAddress;
use crate::Offered;
use crate::context::Context;

/// One server's features, once they have been read.
pub struct FeaturesReader {
    server: ServerAddress,
    pub request: PendingRequest,
    pub features: Option<Features>,
    /// The server is a player's app, which has no accounts or league.
    pub has_only_rooms: bool,
}

impl FeaturesReader {
    pub fn new(server: ServerAddress) -> Self {
        Self { server, request: PendingRequest::default(), features: None, has_only_rooms: false }
    }

    /// None if there is no usual server.
    pub fn for_usual_server(cx: &mut Context) -> Option<Self> {
        online_save::usual_server(cx).map(Self::new)
    }

    /// Asks until it knows.
    pub fn advance(&mut self, cx: &mut Context) {
        self.receive(cx);
        if self.features.is_none() && !self.has_only_rooms && self.request.is_idle() {
            self.request.send(Request::get(&self.server, None, "/features"), cx);
        }
    }

    /// For a screen that can do without, and must not keep a phone with no signal busy.
    pub fn ask_once(&mut self, cx: &mut Context) {
        self.receive(cx);
        if self.request.problem().is_none() {
            self.advance(cx);
        }
    }

    /// Asks again at once, if it does not know yet.
    pub fn wake(&mut self) {
        self.request = PendingRequest::default();
    }

    pub fn receive(&mut self, cx: &mut Context) {
        let Some(received) = self.request.receive::<Features>() else { return };
        let offered = match received {
            Ok(features) => {
                let Features { accounts, public_tables, league, credits, .. } =
                    *self.features.insert(features);
                let (league, credits) = (league.is_some(), credits.is_some());
                Offered { accounts, public_tables, league, credits, ..Offered::default() }
            }
            Err(error) if error.fault() == Some(Fault::NoSuchRoute) => {
                self.has_only_rooms = true;
                self.request.succeed();
                Offered { is_nearby_host: true, ..Offered::default() }
            }
            Err(_) if self.request.status == Some(404) => {
                Offered { is_serverless: true, ..Offered::default() }
            }
            Err(_) => return,
        };
        cx.saves.update(|online: &mut OnlineSave| {
            online.offered = Some((self.server.clone(), offered))
        });
    }
}
