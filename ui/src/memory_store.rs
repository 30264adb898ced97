//! A store that keeps nothing beyond its own life.

use ludo_client::{Store, StoreError};

/// For a client that only shows what a new device would.
#[derive(Default)]
pub struct MemoryStore(Vec<(String, String)>);

impl Store for MemoryStore {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.0.iter().map(|(key, _)| key.clone()).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.0.iter().find(|(own, _)| own == key).map(|(_, text)| text.clone()))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        self.remove(key)?;
        self.0.push((key.into(), text.into()));
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        let Some(text) = self.read(from)? else { return Ok(()) };
        self.remove(from)?;
        self.write(to, &text)
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.0.retain(|(own, _)| own != key);
        Ok(())
    }
}
