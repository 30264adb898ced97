//! Saves on top of a [`Store`] that may fail. It sets a damaged save aside, leaves a newer one
//! alone, and holds in memory what it cannot write.

use std::any::Any;
use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::Format;
use crate::json::{self, ReadError};
use crate::view::{Notice, SaveKind};
use crate::{Store, StoreError};

/// A damaged save is renamed to this, then a number, a dash and its key.
pub const DAMAGED: &str = "damaged-";
/// The first release renamed a newer save in the same way.
const NEWER: &str = "newer-";

/// A small save of which there is one, under a fixed key.
pub trait KeyedSave: Clone + Default + Send + Serialize + DeserializeOwned + 'static {
    const KEY: &str;
    const FORMAT: Format;

    /// Why an item of one of its lists could not be read.
    fn item_error(&self) -> Option<&ReadError> {
        None
    }
}

/// A save that is held in memory, in place of what the store has.
struct Overlay {
    /// None hides what the store has.
    text: Option<String>,
    /// What the store held then. If that changes, another tab has moved on, and wins.
    over: Option<String>,
    /// What the store has cannot be read here, and must never be written over.
    is_read_only: bool,
}

/// Reads and writes saves, and tells the player what goes wrong with them.
pub struct SaveStore {
    store: Box<dyn Store>,
    overlays: HashMap<String, Overlay>,
    /// The keyed saves that have been read since another tab may last have written.
    known: HashMap<&'static str, Box<dyn Any + Send>>,
    /// The keys whose trouble the player has been told of.
    reported: HashSet<String>,
    notices: Vec<Notice>,
}

impl SaveStore {
    pub fn new(store: Box<dyn Store>) -> Self {
        let mut saves = Self {
            store,
            overlays: HashMap::new(),
            known: HashMap::new(),
            reported: HashSet::new(),
            notices: Vec::new(),
        };
        saves.take_back_newer_saves();
        saves
    }

    /// Whether the store has taken everything that it was given.
    pub fn is_saved(&self) -> bool {
        self.overlays.values().all(|overlay| overlay.is_read_only)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// Logs that something cannot be read, and tells the player, once for each key.
    pub fn report(&mut self, key: &str, kind: SaveKind, error: &ReadError) {
        if self.reported.insert(key.into()) {
            log::warn!("could not read {key}: {error}");
            self.notices.push(match error {
                ReadError::Newer => Notice::Newer(kind),
                ReadError::Damaged(_) => Notice::Damaged(kind),
            });
        }
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = logged("list", "the saves", self.store.keys()).unwrap_or_default();
        keys.retain(|key| !self.overlays.contains_key(key));
        keys.extend(self.overlays.keys().cloned());
        keys
    }

    /// Elsewhere, a save that cannot be read counts as absent.
    pub fn check_readable(&self) -> Result<(), StoreError> {
        self.store.keys()?.iter().try_for_each(|key| self.store.read(key).map(drop))
    }

    /// A save's text, unchecked.
    pub fn peek(&mut self, key: &str) -> Option<String> {
        let stored = self.stored(key);
        match self.overlays.get(key) {
            Some(overlay) if overlay.over == stored => overlay.text.clone(),
            _ => {
                self.overlays.remove(key);
                stored
            }
        }
    }

    /// Reads a save with `parse`. One that is damaged or newer counts as absent.
    pub fn load<T>(
        &mut self,
        key: &str,
        format: &Format,
        parse: fn(&str) -> Result<T, ReadError>,
    ) -> Option<T> {
        let text = self.peek(key)?;
        match format.upgrade(&text).and_then(|text| parse(&text)) {
            Ok(value) => Some(value),
            Err(error) => {
                self.set_aside(key, text, format.kind, &error);
                None
            }
        }
    }

    pub fn save(&mut self, key: &str, text: String) {
        self.known.remove(key);
        if let Some(overlay) = self.overlays.get_mut(key).filter(|overlay| overlay.is_read_only) {
            overlay.text = Some(text);
            return;
        }
        match self.write(key, &text) {
            Ok(()) => {
                self.overlays.remove(key);
                self.retry_unsaved();
            }
            Err(error) => {
                if self.is_saved() {
                    log::warn!("could not write {key}: {error}");
                    self.notices.push(match error {
                        StoreError::Full => Notice::StoreFull,
                        StoreError::Blocked(_) => Notice::StoreBlocked,
                    });
                }
                let overlay =
                    Overlay { text: Some(text), over: self.stored(key), is_read_only: false };
                self.overlays.insert(key.into(), overlay);
            }
        }
    }

    /// Like `save`, but what the store refuses is not held in memory. False if it did refuse.
    pub fn save_or_drop(&mut self, key: &str, text: &str) -> bool {
        self.known.remove(key);
        let is_stored =
            !self.is_read_only(key) && logged("write", key, self.write(key, text)).is_some();
        if is_stored {
            self.overlays.remove(key);
        }
        is_stored
    }

    /// Moves a save that is on the store. If the store refuses, it stays where it is.
    pub fn rename(&mut self, from: &str, to: &str) -> bool {
        !self.overlays.contains_key(from)
            && !self.is_read_only(to)
            && logged("rename", from, self.store.rename(from, to)).is_some()
    }

    /// False if the store refused.
    pub fn remove(&mut self, key: &str) -> bool {
        if let Some(overlay) = self.overlays.get_mut(key).filter(|overlay| overlay.is_read_only) {
            overlay.text = None;
            return true;
        }
        self.overlays.remove(key);
        let is_removed = logged("delete", key, self.store.remove(key)).is_some();
        self.retry_unsaved();
        is_removed
    }

    /// Another tab may have written, so the keyed saves are read again when they are next needed.
    pub fn forget_what_was_read(&mut self) {
        self.known.clear();
    }

    pub fn get<P: KeyedSave>(&mut self) -> P {
        if let Some(known) = self.known.get(P::KEY).and_then(|known| known.downcast_ref::<P>()) {
            return known.clone();
        }
        let value: P = self.load(P::KEY, &P::FORMAT, json::parse).unwrap_or_default();
        if let Some(error) = value.item_error() {
            self.report(P::KEY, P::FORMAT.kind, error);
        }
        self.known.insert(P::KEY, Box::new(value.clone()));
        value
    }

    /// Changes a keyed save as the store has it now, and writes it only if it did change.
    pub fn update<P: KeyedSave, R>(&mut self, change: impl FnOnce(&mut P) -> R) -> R {
        self.known.remove(P::KEY);
        let mut value = self.get::<P>();
        let before = P::FORMAT.write(&value);
        let result = change(&mut value);
        let after = P::FORMAT.write(&value);
        if after != before {
            self.save(P::KEY, after);
        }
        result
    }

    /// Tries again what was refused, now that the store has taken something or has more room.
    pub fn retry_unsaved(&mut self) {
        for (key, overlay) in std::mem::take(&mut self.overlays) {
            let is_overtaken = self.store.read(&key).is_ok_and(|stored| stored != overlay.over);
            let is_done = match &overlay.text {
                _ if is_overtaken => true,
                Some(text) if !overlay.is_read_only => self.write(&key, text).is_ok(),
                _ => false,
            };
            if !is_done {
                self.overlays.insert(key, overlay);
            }
        }
    }

    fn stored(&self, key: &str) -> Option<String> {
        logged("read", key, self.store.read(key))?
    }

    fn is_read_only(&self, key: &str) -> bool {
        self.overlays.get(key).is_some_and(|overlay| overlay.is_read_only)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        // What cannot be read may be a good save, so it is not replaced either.
        self.store.read(key)?;
        self.store.write(key, text)
    }

    /// A damaged save makes way for a new one. A newer one stays, for the update that can read it.
    fn set_aside(&mut self, key: &str, text: String, kind: SaveKind, error: &ReadError) {
        self.report(key, kind, error);
        let (taken, mut number) = (self.keys(), 1);
        while taken.contains(&format!("{DAMAGED}{number}-{key}")) {
            number += 1;
        }
        if *error != ReadError::Newer && self.rename(key, &format!("{DAMAGED}{number}-{key}")) {
            self.reported.remove(key);
        } else {
            self.overlays
                .insert(key.into(), Overlay { text: None, over: Some(text), is_read_only: true });
        }
    }

    fn take_back_newer_saves(&mut self) {
        for aside in self.keys() {
            if let Some((_, key)) = aside.strip_prefix(NEWER).and_then(|rest| rest.split_once('-'))
                && self.store.read(key) == Ok(None)
            {
                self.rename(&aside, key);
            }
        }
    }
}

/// For a failure that the player need not hear of, or hears of in another way.
fn logged<T>(verb: &str, key: &str, result: Result<T, StoreError>) -> Option<T> {
    result.inspect_err(|error| log::warn!("could not {verb} {key}: {error}")).ok()
}
