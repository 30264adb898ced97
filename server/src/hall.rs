//! All the rooms: decide, store, then tell.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Context;
use ipnet::IpNet;
use ludo_api::{Code, Deed, Fault, Mode, NewRoom, Player};
use tokio::sync::{Notify, OnceCell, watch};

use crate::cache::{Cache, Slot};
use crate::limits::{Limits, MOST_OPEN_ROOMS};
use crate::metrics::Metrics;
use crate::refusal::{Refusal, ensure};
use crate::room::{Change, Command, Moment, Room, Seed};
use crate::store::{Author, News, Store, StoreError, Write};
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

impl Hall {
    /// Opens the database, and brings it up to this version.
    pub async fn open(settings: Settings, host: impl Host) -> anyhow::Result<Arc<Self>> {
        let (database, metrics) = (&settings.database, Metrics::new());
        let store = Store::open(database, metrics.commits.clone()).await;
        Ok(Arc::new(Self {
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
            host: Box::new(host),
            settings,
        }))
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
    ) -> Result<Arc<Room>, Refusal> {
        let author = Author::new(&maker.id, request.id.as_deref());
        loop {
            if let Some(code) = self.store.room_made_by(&author).await? {
                return Ok(self.slot(code).await?.room());
            }
            let room = Arc::new(Room::open(request, maker, self.seed(), self.host.now())?);
            self.ensure_room_for(&maker.id).await?;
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
            let _writing = slot.writing.lock().await;
            loop {
                let room = slot.room();
                let attempt = hall.attempt(&slot, &room, &command).await;
                if let Ok(Write::Done) = attempt {
                    return Ok(slot.room());
                }
                // A repeat is refused, or not stored. Only then is it worth looking for the first.
                if let Command::Act(player, request) = &command
                    && let Some(version) =
                        hall.store.outcome_of(room.code, player, &request.id).await?
                {
                    return Ok(hall.catch_up(room.code, version).await?.room());
                }
                attempt?;
                hall.catch_up(room.code, room.version + 1).await?;
            }
        });
        task.await.unwrap_or_else(|_| Err(Refusal::stopping()))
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
