//! All the rooms: decide, store, then tell. Memory is only a cache of the database.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use anyhow::Context;
use ludo_api::{Code, Deed, Fault, Mode, NewRoom, Player};
use tokio::sync::{Notify, OnceCell, watch};

use crate::limits::{Limits, MOST_OPEN_ROOMS};
use crate::metrics::Metrics;
use crate::presence::{Presence, lock};
use crate::refusal::{Refusal, ensure};
use crate::room::{Change, Command, Moment, Room, Seed};
use crate::store::{Author, Store, StoreError, Write};
use crate::{Config, Host};

pub struct Settings {
    pub database: PathBuf,
    /// With no slash at its end.
    pub public_url: String,
    pub away_ms: u64,
    pub computer_ms: u64,
    pub has_rate_limits: bool,
    pub config: Config,
}

/// A room in memory.
pub(crate) struct Slot {
    /// Held while a command is decided and stored, so that commands do not race in vain.
    writing: tokio::sync::Mutex<()>,
    pub latest: watch::Sender<Arc<Room>>,
    pub presence: Presence,
    pub used_at: AtomicU64,
}

pub struct Hall {
    pub(crate) settings: Settings,
    pub(crate) host: Box<dyn Host>,
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    pub(crate) slots: Mutex<HashMap<Code, Arc<Slot>>>,
    /// Tells the sweeper that something may be due sooner than it thought.
    pub(crate) alarm: Notify,
    /// Tells those who search that the queue has changed.
    pub(crate) queue_bell: Notify,
    /// Tells the league that a public table has ended.
    pub(crate) league_bell: Notify,
    pub(crate) hash_key: OnceCell<String>,
    pub(crate) is_closing: watch::Sender<bool>,
    terms: Arc<str>,
    pub(crate) awake_since: AtomicU64,
    is_failing: AtomicBool,
}

/// Counts as contact for as long as it is held.
pub(crate) struct Visit {
    hall: Arc<Hall>,
    pub slot: Arc<Slot>,
    player: Option<String>,
}

impl Drop for Visit {
    fn drop(&mut self) {
        if let Some(player) = &self.player {
            self.slot.presence.depart(player, self.hall.host.now());
        }
    }
}

impl Slot {
    pub fn room(&self) -> Arc<Room> {
        self.latest.borrow().clone()
    }

    fn publish(&self, room: Room) {
        self.latest.send_if_modified(|latest| {
            let is_newer = room.version > latest.version;
            if is_newer {
                *latest = Arc::new(room);
            }
            is_newer
        });
    }
}

impl Hall {
    /// Opens the database, and brings it up to this version.
    pub async fn open(settings: Settings, host: impl Host) -> anyhow::Result<Arc<Self>> {
        let store = Store::open(&settings.database).await;
        Ok(Arc::new(Self {
            store: store.with_context(|| {
                format!("cannot open the database {}", settings.database.display())
            })?,
            limits: Limits::new(settings.has_rate_limits),
            metrics: Metrics::new(),
            slots: Mutex::default(),
            alarm: Notify::new(),
            queue_bell: Notify::new(),
            league_bell: Notify::new(),
            hash_key: OnceCell::new(),
            terms: settings.config.terms.version.as_str().into(),
            is_closing: watch::Sender::new(false),
            awake_since: host.now().into(),
            is_failing: false.into(),
            host: Box::new(host),
            settings,
        }))
    }

    /// The room as the database has it now. Another process may have written to it.
    pub(crate) async fn slot(&self, code: Code) -> Result<Arc<Slot>, Refusal> {
        let version = self.note_read(self.store.version(code).await)?;
        let version = version
            .ok_or_else(|| Refusal::new(Fault::NoSuchRoom, "there is no room with this code"))?;
        let cached = lock(&self.slots).get(&code).cloned();
        let slot = match cached.filter(|slot| slot.room().version >= version) {
            Some(slot) => slot,
            None => self.cache(self.note_read(self.store.load(code).await)?),
        };
        slot.used_at.store(self.host.now(), Relaxed);
        Ok(slot)
    }

    /// A request to a room, which brings back a player who was out of touch.
    pub(crate) async fn visit(
        self: &Arc<Self>,
        code: Code,
        player: Option<&Player>,
    ) -> Result<Visit, Refusal> {
        let slot = self.slot(code).await?;
        let player = player
            .map(|player| player.id.clone())
            .filter(|id| slot.room().state.seat_of(id).is_some());
        player.iter().for_each(|player| slot.presence.arrive(player));
        let visit = Visit { hall: self.clone(), slot, player };
        if let Some(player) = visit.player.clone().filter(|player| visit.slot.room().misses(player))
        {
            self.carry_out(code, Command::Contact(player)).await?;
        }
        Ok(visit)
    }

    pub(crate) async fn open_room(
        &self,
        request: &NewRoom,
        maker: &Player,
    ) -> Result<Arc<Room>, Refusal> {
        let author = Author { player: Some(&maker.id), request: request.id.as_deref() };
        loop {
            if let Some(code) = self.store.room_made_by(author).await? {
                return Ok(self.slot(code).await?.room());
            }
            let room = Room::open(request, maker, self.seed(), self.host.now())?;
            self.ensure_room_for(&maker.id).await?;
            let write = self.store.add_room(&room, author, &self.moment(Vec::new())).await;
            if self.note_write(write)? == Write::Done {
                self.alarm.notify_one();
                return Ok(self.cache(room).room());
            }
        }
    }

    /// It runs as a task of its own: a caller that hangs up must not leave a change stored but untold.
    pub(crate) async fn carry_out(
        self: &Arc<Self>,
        code: Code,
        command: Command,
    ) -> Result<Arc<Room>, Refusal> {
        let hall = self.clone();
        let task = tokio::spawn(async move {
            let slot = hall.slot(code).await?;
            let _writing = slot.writing.lock().await;
            while hall.attempt(&slot, &command).await? == Write::Overtaken {
                slot.publish(hall.store.load(code).await?);
            }
            Ok(slot.room())
        });
        task.await.unwrap_or_else(|_| Err(Refusal::stopping()))
    }

    async fn attempt(&self, slot: &Slot, command: &Command) -> Result<Write, Refusal> {
        let (room, mut contacts) = (slot.room(), Vec::new());
        let author = match command {
            Command::Act(player, request) => {
                if let Some(version) = self.store.outcome_of(room.code, player, &request.id).await?
                {
                    return Ok(if version > room.version { Write::Overtaken } else { Write::Done });
                }
                if request.deed == Deed::Rematch && room.state.rematch.is_none() {
                    self.ensure_room_for(player).await?;
                }
                Author { player: Some(player), request: Some(&request.id) }
            }
            Command::Join(player, _) if room.state.seat_of(&player.id).is_none() => {
                self.ensure_room_for(&player.id).await?;
                Author { player: Some(&player.id), request: None }
            }
            Command::Tick => {
                contacts = self.store.contacts(room.code).await?;
                Author::default()
            }
            _ => Author::default(),
        };
        contacts.extend(slot.presence.contacts(self.host.now()));
        let moment = self.moment(contacts);

        let Some(change) = self.decide(&room, command, &moment).await? else {
            if let Command::Tick = command {
                self.note_write(
                    self.store.postpone(room.code, room.version, room.due_at(&moment)).await,
                )?;
            }
            return Ok(Write::Done);
        };
        let write = self.note_write(self.store.commit(&room, &change, author, &moment).await)?;
        if write == Write::Done {
            self.metrics
                .actions
                .inc_by(change.events.iter().filter(|event| event.action.is_some()).count() as u64);
            if change.room.state.mode == Mode::Public && change.room.state.end.is_some() {
                self.league_bell.notify_one();
            }
            slot.publish(change.room);
            self.alarm.notify_one();
        }
        Ok(write)
    }

    /// Hard can think for a whole game's end at once, so it never does on a thread that serves.
    async fn decide(
        &self,
        room: &Arc<Room>,
        command: &Command,
        moment: &Moment,
    ) -> Result<Option<Change>, Refusal> {
        if !room.has_hard() {
            return room.decide(command, moment, || self.seed());
        }
        let (room, command, moment, seed) =
            (room.clone(), command.clone(), moment.clone(), self.seed());
        let thinking = tokio::task::spawn_blocking(move || room.decide(&command, &moment, || seed));
        thinking.await.unwrap_or_else(|_| Err(Refusal::stopping()))
    }

    pub(crate) fn show(
        &self,
        room: &Room,
        viewer: Option<&Player>,
        after: Option<u64>,
    ) -> ludo_api::Room {
        let viewer = viewer.map(|player| player.id.as_str());
        room.view(viewer, after, &self.moment(Vec::new()), &self.settings.public_url)
    }

    /// 128 bits in hex, for a token, an id or a hand-over.
    pub(crate) fn unguessable(&self) -> String {
        hex::encode(&self.host.random()[..16])
    }

    async fn ensure_room_for(&self, player: &str) -> Result<(), Refusal> {
        if self.settings.config.accounts.required {
            self.member(player).await?;
        }
        let has_room = self.store.open_rooms_of(player).await?.len() < MOST_OPEN_ROOMS;
        ensure(has_room, Fault::TooManyRooms, "you are in 30 open rooms: finish or leave one first")
    }

    fn cache(&self, room: Room) -> Arc<Slot> {
        let new = || Slot {
            writing: tokio::sync::Mutex::new(()),
            latest: watch::Sender::new(Arc::new(room.clone())),
            presence: Presence::default(),
            used_at: self.host.now().into(),
        };
        let slot = lock(&self.slots).entry(room.code).or_insert_with(|| Arc::new(new())).clone();
        slot.publish(room);
        slot
    }

    pub(crate) fn seed(&self) -> Seed {
        // Two draws, so that the public code says nothing about the secret.
        let code = self.host.random();
        Seed {
            code: std::array::from_fn(|i| code[i]),
            secret: self.host.random(),
            opening: self.host.opening(),
        }
    }

    pub(crate) fn moment(&self, contacts: Vec<(String, u64)>) -> Moment {
        let (now, Settings { away_ms, computer_ms, .. }) = (self.host.now(), &self.settings);
        let awake_since =
            if self.is_failing.load(Relaxed) { now } else { self.awake_since.load(Relaxed) };
        Moment {
            now,
            awake_since,
            away_ms: *away_ms,
            computer_ms: *computer_ms,
            terms: self.terms.clone(),
            contacts,
        }
    }

    /// While the database fails nobody can play, so the clocks stand still until a write succeeds.
    pub(crate) fn note_read<T>(&self, result: Result<T, StoreError>) -> Result<T, StoreError> {
        if let Err(StoreError::Database(_)) = result {
            self.is_failing.store(true, Relaxed);
        }
        result
    }

    pub(crate) fn note_write<T>(&self, result: Result<T, StoreError>) -> Result<T, StoreError> {
        if result.is_ok() && self.is_failing.load(Relaxed) {
            self.awake_since.store(self.host.now(), Relaxed);
            self.is_failing.store(false, Relaxed);
        }
        self.note_read(result)
    }
}
