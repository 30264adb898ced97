//! All the rooms: decide, store, then tell.

use std::fs::File;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Context;
use ipnet::IpNet;
use ludo_api::{Code, Deed, Fault, Mode, NewRoom, Player, Status};
use tokio::sync::{Notify, OnceCell, watch};

use crate::cache::{Cache, Slot};
use crate::health::Readings;
use crate::limits::{AddressRate, Limits, MOST_OPEN_ROOMS, REQUEST_ID_BYTES};
use crate::metrics::Metrics;
use crate::refusal::{Refusal, ensure};
use crate::room::{Change, Command, Moment, Room, STEP_MS, Seed};
use crate::shared_settings::SharedSettings;
use crate::store::{Author, News, Receipt, Store, StoreError, Write};
use crate::{Config, Database, Host};

pub struct Settings {
    pub database: Database,
    /// Where mail goes if there is no mail server.
    pub outbox: PathBuf,
    /// With no slash at its end.
    pub public_url: String,
    pub away_ms: u64,
    pub computer_ms: u64,
    pub has_rate_limits: bool,
    /// Whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// How long a client may take over a request's head or its body, or leave an answer unread.
    pub patience: Duration,
    pub config: Config,
}

pub struct Hall {
    pub(crate) settings: Settings,
    pub(crate) host: Box<dyn Host>,
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    pub(crate) cache: Cache,
    /// Tells the sweeper that something is due before `next_sweep`.
    pub(crate) alarm: Notify,
    pub(crate) next_sweep: AtomicU64,
    /// Tells those who search that the queue has changed.
    pub(crate) queue_bell: Notify,
    /// Tells the league that a public table has ended.
    pub(crate) league_bell: Notify,
    pub(crate) hash_key: OnceCell<String>,
    pub(crate) is_closing: watch::Sender<bool>,
    terms: Arc<str>,
    pub(crate) awake_since: AtomicU64,
    pub(crate) is_failing: AtomicBool,
    /// The database neither answers nor refuses.
    pub(crate) is_stuck: watch::Sender<bool>,
    pub(crate) last_readings: Mutex<Option<Readings>>,
    /// The time has stepped back, and what is stored has not been brought in yet.
    pub(crate) must_rewind: AtomicBool,
    /// A command has neither a config file nor a server's settings to go by.
    pub(crate) has_guessed_settings: bool,
    /// Held for as long as a server runs on an SQLite file.
    server_lock: Option<File>,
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

impl Hall {
    /// For a server. It opens the database, and brings it up to this version.
    pub async fn open(settings: Settings, host: impl Host) -> anyhow::Result<Arc<Self>> {
        let mut hall = Self::new(settings, host).await?;
        hall.server_lock = hall.settings.database.lock_for_serving()?;
        hall.store.save_settings(&SharedSettings::of(&hall.settings)).await?;
        // The time may have stepped back while no server ran.
        let now = hall.host.now();
        hall.store.rewind(now, now + STEP_MS).await?;
        Ok(Arc::new(hall))
    }

    /// For an operator's command, which takes on the server's settings.
    pub async fn open_for_command(
        settings: Settings,
        has_config_file: bool,
        host: impl Host,
    ) -> anyhow::Result<Arc<Self>> {
        let mut hall = Self::new(settings, host).await?;
        match hall.store.settings::<SharedSettings>().await? {
            Some(shared) => {
                if has_config_file {
                    shared.check(&hall.settings)?;
                }
                shared.apply(&mut hall.settings);
                hall.terms = hall.settings.config.terms.version.as_str().into();
            }
            None => hall.has_guessed_settings = !has_config_file,
        }
        // This process has not just woken the rooms, so it gives no clock a new period.
        hall.awake_since = 0.into();
        Ok(Arc::new(hall))
    }

    async fn new(settings: Settings, host: impl Host) -> anyhow::Result<Self> {
        let (database, metrics) = (&settings.database, Metrics::new());
        let store = Store::open(database, metrics.commits.clone()).await;
        Ok(Self {
            store: store.with_context(|| format!("cannot open the database {database}"))?,
            limits: Limits::new(settings.has_rate_limits),
            metrics,
            cache: Cache::default(),
            alarm: Notify::new(),
            next_sweep: u64::MAX.into(),
            queue_bell: Notify::new(),
            league_bell: Notify::new(),
            hash_key: OnceCell::new(),
            terms: settings.config.terms.version.as_str().into(),
            is_closing: watch::Sender::new(false),
            awake_since: host.now().into(),
            is_failing: false.into(),
            is_stuck: watch::Sender::new(false),
            last_readings: Mutex::new(None),
            must_rewind: false.into(),
            has_guessed_settings: false,
            server_lock: None,
            host: Box::new(host),
            settings,
        })
    }

    pub(crate) fn release_server_lock(&self) {
        if let Some(Err(error)) = self.server_lock.as_ref().map(File::unlock) {
            tracing::warn!(%error, "could not unlock the database");
        }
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
            self.carry_out_in(visit.slot.clone(), Command::Contact(player)).await?;
        }
        Ok(visit)
    }

    pub(crate) async fn open_room(
        &self,
        request: &NewRoom,
        maker: &Player,
        address: IpAddr,
    ) -> Result<Arc<Room>, Refusal> {
        let author = Author::new(&maker.id, request.id.as_deref());
        loop {
            if let Some(code) = self.store.room_made_by(&author).await? {
                return Ok(self.slot(code).await?.room());
            }
            let room = Arc::new(Room::open(request, maker, self.seed(), self.host.now())?);
            self.ensure_room_for(&maker.id).await?;
            self.limits.check(AddressRate::Rooms, address)?;
            let write = self.store.add_room(room.clone(), author.clone(), self.moment(Vec::new()));
            if self.note_write(write.await)? == Write::Done {
                return Ok(self.cache.put(room, self.host.now()).room());
            }
        }
    }

    pub(crate) async fn carry_out(
        self: &Arc<Self>,
        code: Code,
        command: Command,
    ) -> Result<Arc<Room>, Refusal> {
        self.carry_out_in(self.slot(code).await?, command).await
    }

    /// It runs as a task of its own: a caller that hangs up must not leave a change stored but untold.
    pub(crate) async fn carry_out_in(
        self: &Arc<Self>,
        slot: Arc<Slot>,
        command: Command,
    ) -> Result<Arc<Room>, Refusal> {
        let hall = self.clone();
        let task = tokio::spawn(async move {
            let before = slot.room();
            if let (Command::Act(_, request), Some(rematch)) = (&command, before.state.rematch)
                && request.deed == Deed::Rematch
            {
                hall.follow_rematch(&slot, rematch).await?;
            }
            let room = hall.write(&slot, &command).await?;
            if let Some(last_room) = room.state.series.last_room
                && before.status() == Status::Lobby
                && room.status() != Status::Lobby
                // If this fails it has been logged, and the next request for a rematch mends it.
                && let Ok(last_slot) = hall.slot(last_room).await
            {
                hall.follow_rematch(&last_slot, room.code).await.ok();
            }
            Ok(room)
        });
        task.await.unwrap_or_else(|_| Err(Refusal::stopping()))
    }

    /// Tells a room what has become of its rematch.
    async fn follow_rematch(&self, slot: &Slot, code: Code) -> Result<(), Refusal> {
        let has_started = match self.slot(code).await.map(|rematch| rematch.room()) {
            Ok(rematch) if rematch.status() == Status::Lobby => return Ok(()),
            Ok(rematch) => rematch.has_game(),
            Err(refusal) if refusal.failure.error == Fault::NoSuchRoom => false,
            Err(refusal) => return Err(refusal),
        };
        self.write(slot, &Command::RematchLeftLobby { code, has_started }).await.map(drop)
    }

    async fn write(&self, slot: &Slot, command: &Command) -> Result<Arc<Room>, Refusal> {
        let _writing = slot.writing.lock().await;
        loop {
            let room = slot.room();
            let attempt = self.attempt(slot, &room, command).await;
            if let Ok(Write::Done) = attempt {
                return Ok(slot.room());
            }
            // A repeat is refused, or not stored. Only then is it worth looking for the first.
            if let Command::Act(player, request) = command
                && let Some(version) = self.store.outcome_of(room.code, player, &request.id).await?
            {
                return Ok(self.catch_up(room.code, version).await?.room());
            }
            attempt?;
            self.catch_up(room.code, room.version + 1).await?;
        }
    }

    async fn attempt(
        &self,
        slot: &Slot,
        room: &Arc<Room>,
        command: &Command,
    ) -> Result<Write, Refusal> {
        let author = match command {
            Command::Act(player, request) => {
                if request.deed == Deed::Rematch && room.state.rematch.is_none() {
                    self.ensure_room_for(player).await?;
                }
                Author::new(player, Some(&request.id))
            }
            Command::Join(player, _) if room.state.seat_of(&player.id).is_none() => {
                self.ensure_room_for(&player.id).await?;
                Author::new(&player.id, None)
            }
            Command::Tick => {
                slot.presence.learn(self.store.contacts(room.code).await?);
                Author::default()
            }
            _ => Author::default(),
        };
        let moment = self.moment(slot.presence.contacts(self.host.now()));

        let Some(change) = self.decide(room, command, &moment).await? else {
            if let Command::Tick = command {
                let due_at = room.due_at(&moment);
                self.note_write(self.store.postpone(room.code, room.version, due_at).await)?;
            }
            return Ok(Write::Done);
        };
        let (next, due_at) = (change.room.clone(), change.room.due_at(&moment));
        let actions = change.events.iter().filter(|event| event.action.is_some()).count();
        let write =
            self.note_write(self.store.commit(room.clone(), change, author, moment).await)?;
        if write == Write::Done {
            self.metrics.actions.inc_by(actions as u64);
            if next.state.mode == Mode::Public && next.state.end.is_some() {
                self.league_bell.notify_one();
            }
            if due_at.is_some_and(|at| at < self.next_sweep.load(Relaxed)) {
                self.alarm.notify_one();
            }
            self.store.announce(News::Room(next.code, next.version));
            slot.publish(next);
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

    /// For a request that may be repeated. One with no id is given a random one, and so cannot be.
    pub(crate) fn receipt(&self, id: Option<&str>, request: &[&str]) -> Result<Receipt, Refusal> {
        let is_fit = id.is_none_or(|id| REQUEST_ID_BYTES.contains(&id.len()));
        let (least, most) = (REQUEST_ID_BYTES.start(), REQUEST_ID_BYTES.end());
        ensure(
            is_fit,
            Fault::BadField,
            format_args!("a request_id has {least} to {most} random bytes"),
        )?;
        let nonce = self.unguessable();
        let request = [&[id.unwrap_or(&nonce)], request].concat();
        Ok(Receipt::new(&request, nonce.clone(), self.host.now()))
    }

    async fn ensure_room_for(&self, player: &str) -> Result<(), Refusal> {
        if self.settings.config.accounts.required {
            self.member(player).await?;
        }
        let has_room = self.store.open_rooms_of(player).await?.len() < MOST_OPEN_ROOMS;
        ensure(
            has_room,
            Fault::TooManyRooms,
            format_args!("you are in {MOST_OPEN_ROOMS} open rooms: finish or leave one first"),
        )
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
        let (now, Settings { away_ms, computer_ms, .. }) = (self.checked_now(), &self.settings);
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
        if let Err(StoreError::Database(_) | StoreError::FileLost) = result {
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
