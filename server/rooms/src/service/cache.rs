//! The rooms in memory. The database owns them, so a request checks its room against it.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use ludo_api::Code;
use tokio::sync::watch;

use super::RoomStore;
use super::presence::{Presence, Silence};
use crate::database::{StoreError, past_damage};
use crate::health::Health;
use crate::machine::Machine;
use crate::mutex::lock;
use crate::refusal::Refusal;
use crate::room::Room;

const IDLE_MS: u64 = 10 * 60 * 1000;
/// How often every polled room is checked against the database.
pub const RECHECK: Duration = Duration::from_secs(2);

/// A room in memory, with those who wait for it to change.
pub struct CachedRoom {
    /// Held while a command is decided and stored, so that commands do not race in vain.
    pub writing: tokio::sync::Mutex<()>,
    pub latest: watch::Sender<Arc<Room>>,
    pub(super) presence: Presence,
    checked_at: AtomicU64,
}

impl CachedRoom {
    pub fn room(&self) -> Arc<Room> {
        self.latest.borrow().clone()
    }

    pub(crate) fn publish(&self, room: Arc<Room>) {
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

/// The rooms that have been used in the last ten minutes.
pub struct RoomCache {
    store: Arc<RoomStore>,
    health: Arc<Health>,
    machine: Arc<dyn Machine>,
    rooms: Mutex<HashMap<Code, Arc<CachedRoom>>>,
    /// Each guards some of the codes, so that four players who come at once load their room once.
    loading: [tokio::sync::Mutex<()>; 32],
}

impl RoomCache {
    pub(super) fn new(
        store: Arc<RoomStore>,
        health: Arc<Health>,
        machine: Arc<dyn Machine>,
    ) -> Self {
        Self { store, health, machine, rooms: Mutex::default(), loading: Default::default() }
    }

    pub fn room_count(&self) -> usize {
        lock(&self.rooms).len()
    }

    pub(crate) fn is_polled(&self, code: Code) -> bool {
        self.peek(code).is_some_and(|cached| cached.is_polled())
    }

    pub(crate) fn put(&self, room: Arc<Room>, now: u64) -> Arc<CachedRoom> {
        let new = || CachedRoom {
            writing: tokio::sync::Mutex::new(()),
            latest: watch::Sender::new(room.clone()),
            presence: Presence::default(),
            checked_at: now.into(),
        };
        let cached = lock(&self.rooms).entry(room.code).or_insert_with(|| Arc::new(new())).clone();
        cached.publish(room);
        cached
    }

    /// Gives the contacts since the last time, and forgets the rooms that nobody is using.
    pub(crate) fn tidy(&self, now: u64) -> Vec<(Code, String, u64)> {
        let mut contacts = Vec::new();
        lock(&self.rooms).retain(|&code, cached| {
            contacts
                .extend(cached.presence.take_batch(now).into_iter().map(|(id, at)| (code, id, at)));
            Arc::strong_count(cached) > 1 || now < cached.checked_at.load(Relaxed) + IDLE_MS
        });
        contacts
    }

    /// The time has stepped back to this.
    pub(crate) fn rewind(&self, now: u64) {
        for cached in lock(&self.rooms).values() {
            cached.presence.rewind(now);
        }
    }

    /// The players whom this server has not heard from for a while, in any room.
    pub(super) fn silences(&self, now: u64) -> Vec<(Code, String, Silence)> {
        let rooms: Vec<_> = lock(&self.rooms).values().cloned().collect();
        let mut silences = Vec::new();
        for cached in rooms {
            let room = cached.room();
            if room.shows_who_is_here() {
                let here = room.people_here().filter(|person| person.with.is_none());
                let here: Vec<_> = here.map(|person| person.id.as_str()).collect();
                let silent = cached.presence.silences(&here, now).into_iter();
                silences.extend(silent.map(|(player, silence)| (room.code, player, silence)));
            }
        }
        silences
    }

    pub(super) fn peek(&self, code: Code) -> Option<Arc<CachedRoom>> {
        lock(&self.rooms).get(&code).cloned()
    }

    /// The room as the database has it now. Another process may have written to it.
    pub async fn get(&self, code: Code) -> Result<Arc<CachedRoom>, Refusal> {
        let version = self.health.note_read(self.store.version(code).await)?;
        let cached = self.catch_up(code, version.ok_or_else(Refusal::no_such_room)?).await?;
        cached.checked_at.store(self.machine.now(), Relaxed);
        Ok(cached)
    }

    /// The room, if it has just been checked and is still in this version.
    pub(crate) fn just_checked(&self, code: Code, version: u64) -> Option<Arc<CachedRoom>> {
        let cached = self.peek(code)?;
        let age = self.machine.now().checked_sub(cached.checked_at.load(Relaxed))?;
        let is_current = cached.latest.borrow().version == version;
        (is_current && Duration::from_millis(age) < RECHECK).then_some(cached)
    }

    /// Loads the room, unless memory has it in this version or a later one.
    pub(crate) async fn catch_up(
        &self,
        code: Code,
        version: u64,
    ) -> Result<Arc<CachedRoom>, StoreError> {
        if let Some(cached) = self.peek(code).filter(|cached| cached.room().version >= version) {
            return Ok(cached);
        }
        let guard = lock(&self.rooms).hasher().hash_one(code) as usize % self.loading.len();
        // Boxed, as each held poll would otherwise carry room for it.
        Box::pin(async move {
            let _loading = self.loading[guard].lock().await;
            let room = match self.peek(code) {
                Some(cached) if cached.room().version >= version => return Ok(cached),
                Some(cached) => self.store.reload(&cached.room()).await,
                None => self.store.load(code).await,
            };
            Ok(self.put(Arc::new(self.health.note_read(room)?), self.machine.now()))
        })
        .await
    }

    /// Answers the held polls whose rooms another process has changed, if no notification came.
    pub async fn recheck(&self) -> anyhow::Result<()> {
        let polled =
            |(&code, cached): (&Code, &Arc<CachedRoom>)| cached.is_polled().then_some(code);
        let codes: Vec<_> = lock(&self.rooms).iter().filter_map(polled).collect();
        // A few at a time, as requests queue behind them.
        for codes in codes.chunks(128) {
            let check = async |&code: &Code| {
                if let Some(version) = self.store.version(code).await? {
                    self.catch_up(code, version)
                        .await?
                        .checked_at
                        .store(self.machine.now(), Relaxed);
                }
                Ok::<(), StoreError>(())
            };
            for checked in join_all(codes.iter().map(check)).await {
                past_damage(checked)?;
            }
        }
        Ok(())
    }
}
