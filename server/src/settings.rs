//! What a server runs with.

use std::path::{Path, PathBuf};

use ludo_api::Delivery;
use ludo_rooms::RoomSettings;
use ludo_rooms::database::DatabaseLocation;

use crate::Config;

/// The flags and the config file.
pub struct Settings {
    pub database: DatabaseLocation,
    /// Where mail goes if there is no mail server.
    pub outbox: PathBuf,
    pub rooms: RoomSettings,
    pub config: Config,
    /// No proxy stands in front to hide `/metrics`, so it answers only on loopback.
    pub has_private_metrics: bool,
}

impl Settings {
    pub fn outbox(&self) -> Option<&Path> {
        self.config.mail.smtp.is_none().then_some(&self.outbox)
    }

    pub(crate) fn delivery(&self) -> Delivery {
        if self.config.mail.smtp.is_some() { Delivery::Smtp } else { Delivery::Outbox }
    }
}
