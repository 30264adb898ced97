//! The storage that answers later: a folder in the app, IndexedDB on the web.

use futures_channel::oneshot;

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

/// Where the outcome of one request will arrive.
pub struct ArchiveSlot(oneshot::Receiver<ArchiveResult>);

impl ArchiveSlot {
    pub fn new() -> (oneshot::Sender<ArchiveResult>, Self) {
        let (sender, receiver) = oneshot::channel();
        (sender, Self(receiver))
    }

    /// None until it has come. It is given once.
    pub fn take(&mut self) -> Option<ArchiveResult> {
        self.0.try_recv().ok()?
    }
}

/// Numbers the requests, and hands each outcome to the one that asked.
#[derive(Default)]
pub struct ArchiveQueue {
    last_id: u64,
    /// Those of the current input.
    new: Vec<(u64, ArchiveRequest)>,
    askers: Vec<(u64, oneshot::Sender<ArchiveResult>)>,
}

impl ArchiveQueue {
    pub fn push(&mut self, request: ArchiveRequest) -> ArchiveSlot {
        let (asker, slot) = ArchiveSlot::new();
        self.last_id += 1;
        self.new.push((self.last_id, request));
        self.askers.push((self.last_id, asker));
        slot
    }

    pub fn deliver(&mut self, id: u64, result: ArchiveResult) {
        if let Some(at) = self.askers.iter().position(|(sent, _)| *sent == id) {
            self.askers.remove(at).1.send(result).ok();
        }
    }

    pub fn take_new(&mut self) -> Vec<(u64, ArchiveRequest)> {
        std::mem::take(&mut self.new)
    }
}
