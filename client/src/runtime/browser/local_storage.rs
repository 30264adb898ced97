//! Saves in `localStorage`.

use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use crate::{Store, StoreError};

/// The app may share its origin with other pages of a static host.
const PREFIX: &str = "ludo:";

/// The browser's `localStorage`. It writes at once, so nothing is in flight when a tab closes.
pub struct BrowserStore;

fn storage() -> Result<Storage, StoreError> {
    gloo::utils::window()
        .local_storage()?
        .ok_or_else(|| StoreError::Blocked("there is none".into()))
}

fn item(key: &str) -> String {
    format!("{PREFIX}{key}")
}

impl From<JsValue> for StoreError {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
            Some("QuotaExceededError") => Self::Full,
            name => Self::Blocked(name.unwrap_or_default().into()),
        }
    }
}

impl Store for BrowserStore {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let storage = storage()?;
        let mut keys = Vec::new();
        for index in 0..storage.length()? {
            keys.extend(
                storage.key(index)?.and_then(|item| Some(item.strip_prefix(PREFIX)?.to_owned())),
            );
        }
        Ok(keys)
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(storage()?.get_item(&item(key))?)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        Ok(storage()?.set_item(&item(key), text)?)
    }

    /// Copies before it removes, so a full store refuses and loses nothing.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        if let Some(text) = storage()?.get_item(&item(from))? {
            self.write(to, &text)?;
        }
        self.remove(from)
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        Ok(storage()?.remove_item(&item(key))?)
    }
}
