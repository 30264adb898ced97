//! The settings that the operator's commands must share with the server. The server stores them
//! when it starts, so a command needs no `--config`, and cannot act on another one.

use anyhow::{Result, ensure};
use jiff::tz::TimeZone;
use ludo_rooms::Keep;
use ludo_rooms::database::columns::json;
use ludo_rooms::database::{Database, StoreError};
use serde::{Deserialize, Serialize};
use sqlx::{query, query_scalar};

use crate::Settings;

/// What the server that started last runs with.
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
            away_ms: settings.rooms.away_ms,
            computer_ms: settings.rooms.computer_ms,
        }
    }

    pub async fn save(&self, database: &Database) -> Result<(), StoreError> {
        if let Ok(Some(last)) = Self::load(database).await
            && (last.time_zone != self.time_zone || last.keep != self.keep)
        {
            tracing::warn!(
                "time_zone or [keep] is not what the server last started with. If that is a mistake, start it again with its --config"
            );
        }
        let upsert = query(
            "INSERT INTO settings (name, value) VALUES ('server', $1)
             ON CONFLICT (name) DO UPDATE SET value = $1 WHERE settings.value <> $1",
        );
        upsert.bind(json(self)).execute(&database.writer).await?;
        Ok(())
    }

    /// None if only older versions of the server have run on this database.
    pub async fn load(database: &Database) -> Result<Option<Self>, StoreError> {
        let select = query_scalar("SELECT value FROM settings WHERE name = 'server'");
        let json: Option<String> = select.fetch_optional(&database.readers).await?;
        let settings = json.as_deref().map(serde_json::from_str).transpose();
        settings.map_err(|_| StoreError::Unreadable("the server's settings".into()))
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
        (settings.rooms.away_ms, settings.rooms.computer_ms) = (self.away_ms, self.computer_ms);
    }
}
