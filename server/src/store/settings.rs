//! What the server that started last runs with.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::{query, query_scalar};

use super::{Store, StoreError};

impl Store {
    pub async fn save_settings(&self, settings: &impl Serialize) -> Result<(), StoreError> {
        let upsert = query(
            "INSERT INTO settings (name, value) VALUES ('server', $1)
             ON CONFLICT (name) DO UPDATE SET value = $1 WHERE settings.value <> $1",
        );
        upsert.bind(super::json(settings)).execute(&self.writer).await?;
        Ok(())
    }

    /// None if only older versions of the server have run on this database.
    pub async fn settings<T: DeserializeOwned>(&self) -> Result<Option<T>, StoreError> {
        let select = query_scalar("SELECT value FROM settings WHERE name = 'server'");
        let json: Option<String> = select.fetch_optional(&self.readers).await?;
        let settings = json.as_deref().map(serde_json::from_str).transpose();
        settings.map_err(|_| StoreError::Unreadable("the server's settings".into()))
    }
}
