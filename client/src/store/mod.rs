//! Where saves are kept: files in the app, the browser's storage on the web.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod files;

#[cfg(target_arch = "wasm32")]
pub use browser::BrowserStore;
#[cfg(not(target_arch = "wasm32"))]
pub use files::FileStore;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    /// Anything else that keeps the app out: private browsing, permissions, a failing disk.
    Blocked,
}

/// Text under keys of lower-case letters, digits and dashes.
pub trait Store: Send {
    fn keys(&self) -> Result<Vec<String>, StoreError>;
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError>;
    /// All or nothing: after a crash the key holds the old text or the new.
    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError>;
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str) -> Result<(), StoreError>;
}
