//! What a server runs with.

use std::path::{Path, PathBuf};

use ipnet::IpNet;
use ludo_api::Delivery;
use ludo_rooms::RoomSettings;
use ludo_rooms::database::DatabaseLocation;
use url::Url;

use crate::Config;
use crate::loopback::is_loopback;

/// The flags and the config file.
pub struct Settings {
    pub database: DatabaseLocation,
    /// Where mail goes if there is no mail server.
    pub outbox: PathBuf,
    pub rooms: RoomSettings,
    pub config: Config,
    /// The operator means to run with no config file, whatever the server has run with before.
    pub drops_config: bool,
    /// Who may read `/metrics`, beside this machine.
    pub metrics_readers: Vec<IpNet>,
}

impl Settings {
    pub fn outbox(&self) -> Option<&Path> {
        self.config.mail.smtp.is_none().then_some(&self.outbox)
    }

    /// Whether its links lead only to this machine.
    pub fn is_local(&self) -> bool {
        Url::parse(&self.rooms.public_url).is_ok_and(|url| is_loopback(&url))
    }

    /// Whether a player can get a sign-in code: by mail, or from the outbox of their own machine.
    pub fn offers_accounts(&self) -> bool {
        let Config { accounts, mail, .. } = &self.config;
        accounts.enabled.unwrap_or(accounts.required || mail.smtp.is_some() || self.is_local())
    }

    /// With no way to sign in, nothing is offered that needs an account.
    pub(crate) fn switch_off_what_cannot_be_reached(&mut self) {
        if !self.offers_accounts() {
            let Config { public, league, credits, .. } = &mut self.config;
            (public.enabled, league.enabled, credits.enabled) = (false, false, false);
        }
    }

    pub(crate) fn delivery(&self) -> Delivery {
        if self.config.mail.smtp.is_some() { Delivery::Smtp } else { Delivery::Outbox }
    }
}
