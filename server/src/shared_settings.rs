//! The settings that the operator's commands must share with the server. The server stores them
//! when it starts, so a command needs no `--config`, and cannot act on another one.

use anyhow::{Result, ensure};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::Settings;
use crate::config::Keep;

#[derive(Serialize, Deserialize)]
pub struct SharedSettings {
    #[serde(with = "jiff::fmt::serde::tz::required")]
    time_zone: TimeZone,
    keep: Keep,
    terms_version: String,
    away_ms: u64,
    computer_ms: u64,
}

impl SharedSettings {
    pub fn of(settings: &Settings) -> Self {
        Self {
            time_zone: settings.config.public.time_zone.clone(),
            keep: settings.config.keep.clone(),
            terms_version: settings.config.terms.version.clone(),
            away_ms: settings.away_ms,
            computer_ms: settings.computer_ms,
        }
    }

    /// Refuses a config file that says otherwise.
    pub fn check(&self, settings: &Settings) -> Result<()> {
        let config = &settings.config;
        let same = [
            ("time_zone", self.time_zone == config.public.time_zone),
            ("[keep]", self.keep == config.keep),
        ];
        for (key, is_same) in same {
            ensure!(
                is_same,
                "{key} in this config file is not what the server last started with: \
                 restart the server with the file, or leave --config out"
            );
        }
        Ok(())
    }

    pub fn apply(self, settings: &mut Settings) {
        let config = &mut settings.config;
        (config.public.time_zone, config.keep) = (self.time_zone, self.keep);
        config.terms.version = self.terms_version;
        (settings.away_ms, settings.computer_ms) = (self.away_ms, self.computer_ms);
    }
}
