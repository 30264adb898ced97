//! The settings that the operator's commands must share with the server. The server stores them
//! when it starts, so a command needs no `--config`, and cannot act on another one. They also
//! keep a start with a forgotten config file from falling back on the defaults.

use anyhow::{Result, ensure};
use jiff::tz::TimeZone;
use ludo_rooms::Keep;
use ludo_rooms::database::columns::json;
use ludo_rooms::database::{Database, Found, StoreError};
use serde::{Deserialize, Serialize};
use sqlx::{query, query_scalar};

use crate::Settings;

const FIRST_MIGRATION_WITH_SETTINGS: i64 = 3;

/// What the server that started last runs with.
#[derive(Serialize, Deserialize)]
pub struct SharedSettings {
    #[serde(with = "jiff::fmt::serde::tz::required")]
    time_zone: TimeZone,
    keep: Keep,
    terms_version: String,
    away_ms: u64,
    computer_ms: u64,
    /// Its config file, and the sections that it changed.
    #[serde(default)]
    config_file: Option<String>,
    #[serde(default)]
    sections: Vec<String>,
}

impl SharedSettings {
    pub fn of(settings: &Settings) -> Self {
        Self {
            time_zone: settings.config.public.time_zone.clone(),
            keep: settings.config.keep.clone(),
            terms_version: settings.config.terms.version.clone(),
            away_ms: settings.rooms.away_ms,
            computer_ms: settings.rooms.computer_ms,
            config_file: settings.config.file.as_ref().map(|file| file.display().to_string()),
            sections: settings.config.changed_sections().into_iter().map(Into::into).collect(),
        }
    }

    pub async fn save(&self, database: &Database) -> Result<(), StoreError> {
        let upsert = query(
            "INSERT INTO settings (name, value) VALUES ('server', $1)
             ON CONFLICT (name) DO UPDATE SET value = $1 WHERE settings.value <> $1",
        );
        upsert.bind(json(self)).execute(&database.writer).await?;
        Ok(())
    }

    /// None if no server has stored them.
    pub async fn load(found: &mut Found) -> Result<Option<Self>, StoreError> {
        if found.migration < FIRST_MIGRATION_WITH_SETTINGS {
            return Ok(None);
        }
        let select = query_scalar("SELECT value FROM settings WHERE name = 'server'");
        let json: Option<String> = select.fetch_optional(&mut found.connection).await?;
        let settings = json.as_deref().map(serde_json::from_str).transpose();
        settings.map_err(|_| StoreError::Unreadable("the server's settings".into()))
    }

    /// Refuses a start that would fall back on a default where these settings had something else.
    pub fn check_start(&self, Settings { config, drops_config, .. }: &Settings) -> Result<()> {
        let zone = |zone: &TimeZone| zone.iana_name().unwrap_or("an offset").to_owned();
        let days = |days: u16| if days == 0 { "0 (for ever)".into() } else { days.to_string() };
        let values = [
            ("keep.ended_days", days(self.keep.ended_days), days(config.keep.ended_days)),
            (
                "keep.unfinished_days",
                days(self.keep.unfinished_days),
                days(config.keep.unfinished_days),
            ),
            ("keep.guest_days", days(self.keep.guest_days), days(config.keep.guest_days)),
            ("keep.table_days", days(self.keep.table_days), days(config.keep.table_days)),
            ("public.time_zone", zone(&self.time_zone), zone(&config.public.time_zone)),
            ("terms.version", self.terms_version.clone(), config.terms.version.clone()),
        ];
        let mut changes = Vec::new();
        for (key, last, next) in values {
            if last != next && !config.keys.contains(key) {
                changes.push(format!("{key} would go from {last} to {next}"));
            }
        }
        if config.file.is_some() {
            ensure!(
                changes.is_empty(),
                "this config file leaves out what the server last ran with: {}. Write the value that you mean",
                changes.join("; ")
            );
        } else if !drops_config {
            if !self.sections.is_empty() {
                changes.push(format!("{} would go back to the defaults", self.sections.join(", ")));
            }
            ensure!(
                changes.is_empty(),
                "the server last ran with a config file, and without it {}. Give --config {}, or --no-config if you mean that",
                changes.join("; "),
                self.config_file.as_deref().unwrap_or("FILE")
            );
        }
        Ok(())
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
