//! The storage that answers later: a folder in the app, IndexedDB on the web.

use crate::{Store, StoreError};

/// What can be asked of the archive, which holds text under keys as a [`Store`] does.
#[derive(Clone, Debug)]
pub enum ArchiveRequest {
    /// Every entry whose key starts with this.
    Read(String),
    /// Stores each text in order, and deletes each key that has none.
    Write(Vec<(String, Option<String>)>),
}

/// The keys and texts that were read. A write gives none.
pub type ArchiveResult = Result<Vec<(String, String)>, StoreError>;

impl ArchiveRequest {
    /// Carries it out on a store that may block.
    pub fn run_on(self, store: &mut dyn Store) -> ArchiveResult {
        let mut entries = Vec::new();
        match self {
            Self::Read(prefix) => {
                for key in store.keys()?.into_iter().filter(|key| key.starts_with(&prefix)) {
                    entries.extend(store.read(&key)?.map(|text| (key, text)));
                }
            }
            Self::Write(changes) => {
                for (key, text) in changes {
                    match text {
                        Some(text) => store.write(&key, &text)?,
                        None => store.remove(&key)?,
                    }
                }
            }
        }
        Ok(entries)
    }
}

/// Numbers the requests, and holds them until the event has been handled.
#[derive(Default)]
pub struct ArchiveQueue {
    last_id: u64,
    new: Vec<(u64, ArchiveRequest)>,
}

impl ArchiveQueue {
    pub fn push(&mut self, request: ArchiveRequest) -> u64 {
        self.last_id += 1;
        self.new.push((self.last_id, request));
        self.last_id
    }

    pub fn take_new(&mut self) -> Vec<(u64, ArchiveRequest)> {
        std::mem::take(&mut self.new)
    }
}
