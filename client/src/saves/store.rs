//! The storage that answers at once: files in the app, `localStorage` on the web.

/// Why the store or the archive refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the storage is full")]
    Full,
    /// Anything else that keeps the app out, in the system's words: private browsing, permissions,
    /// a failing disk.
    #[error("the storage is blocked: {0}")]
    Blocked(String),
}

/// Text under keys of lower-case letters, digits and dashes.
pub trait Store: Send {
    fn keys(&self) -> Result<Vec<String>, StoreError>;
    fn read(&self, key: &str) -> Result<Option<String>, StoreError>;
    /// All or nothing: after a crash the key holds the old text or the new.
    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError>;
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str) -> Result<(), StoreError>;
}
