//! Saves on top of a [`Store`] that may fail: it versions them, sets aside what it cannot read,
//! and holds in memory what it cannot write.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::json;
use crate::store::{Store, StoreError};
use crate::view::{Kept, Notice};

/// The `save` field of everything that this version writes.
const VERSION: u32 = 1;
/// Saves that cannot be read are renamed to these, then a number, a dash and their key.
const DAMAGED: &str = "damaged-";
const NEWER: &str = "newer-";

/// A small value with a key of its own.
pub trait Preference: Default + Serialize + DeserializeOwned {
    const KEY: &str;
    const KIND: Kept;
}

#[derive(Serialize)]
struct Versioned<T> {
    save: u32,
    #[serde(flatten)]
    value: T,
}

/// A write that the store refused.
struct Unsaved {
    text: String,
    /// What the store held then. If that changes, another tab has moved on, and wins.
    over: Option<Vec<u8>>,
}

pub struct Shelf {
    store: Box<dyn Store>,
    unsaved: BTreeMap<String, Unsaved>,
    /// Unreadable saves that could not be renamed. They count as absent, and are never written.
    untouchable: BTreeSet<String>,
    notices: Vec<Notice>,
}

impl Shelf {
    pub fn new(store: Box<dyn Store>) -> Self {
        let mut shelf = Self {
            store,
            unsaved: BTreeMap::new(),
            untouchable: BTreeSet::new(),
            notices: Vec::new(),
        };
        shelf.take_back_newer_saves();
        shelf
    }

    /// Whether everything is on the store.
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn keys(&self) -> BTreeSet<String> {
        self.store.keys().into_iter().flatten().chain(self.unsaved.keys().cloned()).collect()
    }

    /// A save's bytes, unchecked.
    pub fn peek(&mut self, key: &str) -> Option<Vec<u8>> {
        let stored = self.store.read(key).ok().flatten();
        match self.unsaved.get(key) {
            Some(unsaved) if unsaved.over == stored => Some(unsaved.text.clone().into_bytes()),
            _ => {
                self.unsaved.remove(key);
                stored.filter(|_| !self.untouchable.contains(key))
            }
        }
    }

    /// Reads a save with `parse`. One that is damaged or newer is set aside, and counts as absent.
    pub fn load<T>(
        &mut self,
        key: &str,
        kind: Kept,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Option<T> {
        let bytes = self.peek(key)?;
        let (prefix, notice) = match version(&bytes) {
            Some(VERSION) => match parse(&bytes) {
                Some(value) => return Some(value),
                None => (DAMAGED, Notice::Damaged(kind)),
            },
            Some(newer) if newer > VERSION => (NEWER, Notice::Newer(kind)),
            _ => (DAMAGED, Notice::Damaged(kind)),
        };
        let taken = self.keys();
        let free = (1..).map(|n| format!("{prefix}{n}-{key}")).find(|name| !taken.contains(name));
        if free.is_none_or(|aside| self.store.rename(key, &aside).is_err()) {
            self.untouchable.insert(key.into());
        }
        self.notices.push(notice);
        None
    }

    pub fn save(&mut self, key: &str, value: &impl Serialize) {
        let text = to_text(value);
        let was_saved = self.is_saved();
        match self.write(key, &text) {
            Ok(()) => {
                self.unsaved.remove(key);
                self.catch_up();
            }
            Err(error) => {
                let over = self.store.read(key).ok().flatten();
                self.unsaved.insert(key.into(), Unsaved { text, over });
                if was_saved {
                    self.notices.push(match error {
                        StoreError::Full => Notice::StoreFull,
                        StoreError::Blocked => Notice::StoreBlocked,
                    });
                }
            }
        }
    }

    /// Like `save`, but what the store refuses is not held in memory. False if it did refuse.
    pub fn save_or_drop(&mut self, key: &str, value: &impl Serialize) -> bool {
        let is_stored = self.write(key, &to_text(value)).is_ok();
        if is_stored {
            self.unsaved.remove(key);
        }
        is_stored
    }

    /// Moves a save that is on the store. If the store refuses, it stays where it is.
    pub fn rename(&mut self, from: &str, to: &str) {
        if !self.unsaved.contains_key(from) {
            self.store.rename(from, to).ok();
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if !self.untouchable.contains(key) && self.store.remove(key).is_err() {
            self.notices.push(Notice::NotDeleted);
        }
        self.catch_up();
    }

    pub fn get<P: Preference>(&mut self) -> P {
        self.load(P::KEY, P::KIND, |bytes| json::parse(bytes)).unwrap_or_default()
    }

    /// Changes a preference as the store has it now, and writes it only if it did change.
    pub fn update<P: Preference, R>(&mut self, change: impl FnOnce(&mut P) -> R) -> R {
        let mut value = self.get::<P>();
        let before = to_text(&value);
        let result = change(&mut value);
        if to_text(&value) != before {
            self.save(P::KEY, &value);
        }
        result
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        if self.untouchable.contains(key) {
            return Err(StoreError::Blocked);
        }
        // What cannot be read may be a good save, so it is not replaced either.
        self.store.read(key)?;
        self.store.write(key, text)
    }

    /// Tries again what was refused, now that the store has taken something or has more room.
    pub fn catch_up(&mut self) {
        for (key, unsaved) in std::mem::take(&mut self.unsaved) {
            let is_overtaken = self.store.read(&key).is_ok_and(|stored| stored != unsaved.over);
            if !is_overtaken && self.write(&key, &unsaved.text).is_err() {
                self.unsaved.insert(key, unsaved);
            }
        }
    }

    /// After an update, what an older version set aside as too new can be read again.
    fn take_back_newer_saves(&mut self) {
        for aside in self.keys() {
            if let Some((_, key)) = aside.strip_prefix(NEWER).and_then(|rest| rest.split_once('-'))
                && self.peek(&aside).and_then(|bytes| version(&bytes)).is_some_and(|v| v <= VERSION)
                && self.store.read(key) == Ok(None)
            {
                self.rename(&aside, key);
            }
        }
    }
}

/// A value as it is saved.
pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { save: VERSION, value }).expect("saves are plain objects")
}

fn version(bytes: &[u8]) -> Option<u32> {
    #[derive(Deserialize)]
    struct Header {
        save: u32,
    }
    json::parse::<Header>(bytes).map(|header| header.save)
}
