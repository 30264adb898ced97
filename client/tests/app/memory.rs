//! A store that tests can look into, share and break, with a clock and chance that repeat.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use ludo_client::{Device, Store, StoreError};

#[derive(Default)]
pub struct Contents {
    pub saves: BTreeMap<String, String>,
    pub refuses: Option<StoreError>,
    pub is_unreadable: bool,
}

#[derive(Clone, Default)]
pub struct Memory {
    contents: Arc<Mutex<Contents>>,
    archived: Arc<Mutex<Contents>>,
    ticks: Arc<AtomicU64>,
    number: DeviceNumber,
    pub utc_offset_seconds: i32,
}

/// No two devices of one test draw the same bytes.
#[derive(Clone)]
struct DeviceNumber(u64);

impl Default for DeviceNumber {
    fn default() -> Self {
        thread_local!(static NEXT: Cell<u64> = const { Cell::new(0) });
        Self(NEXT.replace(NEXT.get() + 1))
    }
}

impl Memory {
    /// Every one of these draws the same bytes.
    pub fn twin() -> Self {
        Self { number: DeviceNumber(0), ..Self::default() }
    }

    pub fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap()
    }

    /// The archive, as a store of its own.
    pub fn archive(&self) -> Self {
        Self { contents: self.archived.clone(), ..Self::default() }
    }

    pub fn set_clock(&self, milliseconds: u64) {
        self.ticks.store(milliseconds, Ordering::Relaxed);
    }

    /// Makes both the store and the archive refuse writes, or take them again.
    pub fn refuse(&self, error: Option<StoreError>) {
        self.archive().lock().refuses.clone_from(&error);
        self.lock().refuses = error;
    }

    fn readable(&self) -> Result<MutexGuard<'_, Contents>, StoreError> {
        let contents = self.lock();
        if contents.is_unreadable {
            Err(StoreError::Blocked("denied".into()))
        } else {
            Ok(contents)
        }
    }

    fn writable(&self) -> Result<MutexGuard<'_, Contents>, StoreError> {
        let contents = self.lock();
        contents.refuses.clone().map_or(Ok(contents), Err)
    }
}

impl Store for Memory {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.readable()?.saves.keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.readable()?.saves.get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        self.writable()?.saves.insert(key.into(), text.into());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        let saves = &mut self.writable()?.saves;
        let text = saves.remove(from).unwrap();
        saves.insert(to.into(), text);
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        // A full store can still delete, and a blocked one cannot.
        match self.writable() {
            Err(blocked @ StoreError::Blocked(_)) => return Err(blocked),
            other => drop(other),
        }
        self.lock().saves.remove(key);
        Ok(())
    }
}

impl Device for Memory {
    fn random(&mut self) -> Option<[u8; 32]> {
        Some(secret_number(self.now() ^ self.number.0 << 48))
    }

    fn now(&self) -> u64 {
        self.ticks.fetch_add(1, Ordering::Relaxed)
    }

    fn utc_offset_seconds(&self, _: u64) -> i32 {
        self.utc_offset_seconds
    }
}

pub fn secret_number(number: u64) -> [u8; 32] {
    std::array::from_fn(|i| number.to_le_bytes()[i % 8])
}
