//! The rooms in memory. Each request checks its room against the database, which owns it.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use futures_util::future::join_all;
use ludo_api::{Code, Fault};
use tokio::sync::watch;

use crate::Hall;
use crate::presence::{Presence, lock};
use crate::refusal::Refusal;
use crate::room::Room;
use crate::store::StoreError;

const IDLE_MS: u64 = 10 * 60 * 1000;

pub struct Slot {
    /// Held while a command is decided and stored, so that commands do not race in vain.
    pub writing: tokio::sync::Mutex<()>,
    pub latest: watch::Sender<Arc<Room>>,
    pub presence: Presence,
    used_at: AtomicU64,
}

impl Slot {
    pub fn room(&self) -> Arc<Room> {
        self.latest.borrow().clone()
    }

    pub fn publish(&self, room: Arc<Room>) {
        self.latest.send_if_modified(|latest| {
            let is_newer = room.version > latest.version;
            if is_newer {
                *latest = room;
            }
            is_newer
        });
    }

    fn is_polled(&self) -> bool {
        self.latest.receiver_count() > 0
    }
}

#[derive(Default)]
pub struct Cache {
    slots: Mutex<HashMap<Code, Arc<Slot>>>,
    /// Each guards some of the codes, so that four players who come at once load their room once.
    loading: [tokio::sync::Mutex<()>; 32],
}

impl Cache {
    pub fn len(&self) -> usize {
        lock(&self.slots).len()
    }

    pub fn is_polled(&self, code: Code) -> bool {
        self.get(code).is_some_and(|slot| slot.is_polled())
    }

    pub fn put(&self, room: Arc<Room>, now: u64) -> Arc<Slot> {
        let new = || Slot {
            writing: tokio::sync::Mutex::new(()),
            latest: watch::Sender::new(room.clone()),
            presence: Presence::default(),
            used_at: now.into(),
        };
        let slot = lock(&self.slots).entry(room.code).or_insert_with(|| Arc::new(new())).clone();
        slot.publish(room);
        slot
    }

    /// Gives the contacts since the last time, and forgets the rooms that nobody is using.
    pub fn tidy(&self, now: u64) -> Vec<(Code, String, u64)> {
        let mut contacts = Vec::new();
        lock(&self.slots).retain(|&code, slot| {
            contacts
                .extend(slot.presence.take_batch(now).into_iter().map(|(id, at)| (code, id, at)));
            Arc::strong_count(slot) > 1 || now < slot.used_at.load(Relaxed) + IDLE_MS
        });
        contacts
    }

    /// The time has stepped back to this.
    pub fn rewind(&self, now: u64) {
        for slot in lock(&self.slots).values() {
            slot.presence.rewind(now);
        }
    }

    fn get(&self, code: Code) -> Option<Arc<Slot>> {
        lock(&self.slots).get(&code).cloned()
    }
}

impl Hall {
    /// The room as the database has it now. Another process may have written to it.
    pub(crate) async fn slot(&self, code: Code) -> Result<Arc<Slot>, Refusal> {
        let version = self.note_read(self.store.version(code).await)?;
        let missing = || Refusal::new(Fault::NoSuchRoom, "there is no room with this code");
        let slot = self.catch_up(code, version.ok_or_else(missing)?).await?;
        slot.used_at.store(self.host.now(), Relaxed);
        Ok(slot)
    }

    /// Loads the room, unless memory has it in this version or a later one.
    pub(crate) async fn catch_up(&self, code: Code, version: u64) -> Result<Arc<Slot>, StoreError> {
        let cache = &self.cache;
        if let Some(slot) = cache.get(code).filter(|slot| slot.room().version >= version) {
            return Ok(slot);
        }
        let guard = lock(&cache.slots).hasher().hash_one(code) as usize % cache.loading.len();
        // Boxed, as each held poll would otherwise carry room for it.
        Box::pin(async move {
            let _loading = cache.loading[guard].lock().await;
            let room = match cache.get(code) {
                Some(slot) if slot.room().version >= version => return Ok(slot),
                Some(slot) => self.store.reload(&slot.room()).await,
                None => self.store.load(code).await,
            };
            Ok(cache.put(Arc::new(self.note_read(room)?), self.host.now()))
        })
        .await
    }

    /// Answers the held polls whose rooms another process has changed, if no news of it came.
    pub async fn recheck(&self) -> anyhow::Result<()> {
        let polled = |(&code, slot): (&Code, &Arc<Slot>)| slot.is_polled().then_some(code);
        let codes: Vec<_> = lock(&self.cache.slots).iter().filter_map(polled).collect();
        // A few at a time, as requests queue behind them.
        for codes in codes.chunks(128) {
            let check = async |&code: &Code| match self.store.version(code).await? {
                Some(version) => self.catch_up(code, version).await.map(drop),
                None => Ok(()),
            };
            join_all(codes.iter().map(check)).await.into_iter().collect::<Result<(), _>>()?;
        }
        Ok(())
    }
}
