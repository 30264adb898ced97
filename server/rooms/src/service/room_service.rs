//! Carries out commands on rooms: it decides, stores, and only then tells.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use ludo_api::{Code, Fault, NewRoom, OnlinePlayer, RoomAction, Status};
use tokio::sync::{Notify, watch};

use super::cache::{CachedRoom, RoomCache};
use super::clock_store::ClockStore;
use super::store::RoomStore;
use super::table_store::TableStore;
use super::writes::{Author, PendingChange};
use crate::database::{Database, Notification, WriteOutcome};
use crate::health::Health;
use crate::hooks::Hooks;
use crate::limits::{AddressRate, Limits, MOST_OPEN_ROOMS};
use crate::machine::Machine;
use crate::mutex::lock;
use crate::players::PlayerStore;
use crate::refusal::{Refusal, ensure};
use crate::room::{Change, Room, RoomCommand, Seed, Timing};
use crate::settings::RoomSettings;

/// All the rooms of one database, and their players.
pub struct RoomService {
    pub settings: RoomSettings,
    pub machine: Arc<dyn Machine>,
    pub database: Arc<Database>,
    pub health: Arc<Health>,
    pub limits: Limits,
    pub players: PlayerStore,
    pub store: Arc<RoomStore>,
    pub tables: TableStore,
    pub cache: RoomCache,
    pub hooks: Arc<dyn Hooks>,
    /// That of the settings, until a server on a phone moves to another network.
    public_url: Mutex<String>,
    pub(super) clocks: ClockStore,
    /// Tells the sweeper that something is due before `next_sweep`.
    pub(super) sweeper_wakeup: Notify,
    pub(super) next_sweep: AtomicU64,
    /// The rooms that the sweeper is giving a step.
    pub(super) ticking: Mutex<HashSet<Code>>,
    /// Tells the held polls that the server is stopping.
    pub(crate) is_closing: watch::Sender<bool>,
}

/// An open request to a room. For a seated player it counts as contact until it is dropped.
pub(crate) struct ContactGuard {
    machine: Arc<dyn Machine>,
    pub cached: Arc<CachedRoom>,
    player: Option<String>,
}

impl ContactGuard {
    pub fn is_seated(&self) -> bool {
        self.player.is_some()
    }
}

impl Drop for ContactGuard {
    fn drop(&mut self) {
        if let Some(player) = &self.player {
            self.cached.presence.depart(player, self.machine.now());
        }
    }
}

/// Lets the extractors serve every state that holds the rooms.
impl AsRef<RoomService> for RoomService {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl RoomService {
    pub fn new(
        settings: RoomSettings,
        database: Arc<Database>,
        machine: Arc<dyn Machine>,
        hooks: Arc<dyn Hooks>,
    ) -> Arc<Self> {
        let health = Arc::new(Health::new(machine.clone(), database.clone()));
        let store = Arc::new(RoomStore::new(database.clone(), hooks.clone()));
        Arc::new(Self {
            limits: Limits::new(settings.has_rate_limits),
            players: PlayerStore::new(database.clone()),
            cache: RoomCache::new(store.clone(), health.clone(), machine.clone()),
            tables: TableStore { database: database.clone() },
            clocks: ClockStore { database: database.clone() },
            sweeper_wakeup: Notify::new(),
            next_sweep: u64::MAX.into(),
            ticking: Mutex::default(),
            is_closing: watch::Sender::new(false),
            public_url: Mutex::new(settings.public_url.clone()),
            settings,
            machine,
            database,
            health,
            store,
            hooks,
        })
    }

    /// What links begin with.
    pub fn public_url(&self) -> String {
        lock(&self.public_url).clone()
    }

    pub fn set_public_url(&self, url: String) {
        *lock(&self.public_url) = url;
    }

    /// Waits until the server begins to stop.
    pub async fn closing(&self) {
        self.is_closing.subscribe().wait_for(|&is_closing| is_closing).await.ok();
    }

    /// A request to a room, which brings back a player who was out of touch.
    pub(crate) async fn make_contact(
        self: &Arc<Self>,
        code: Code,
        player: Option<&OnlinePlayer>,
    ) -> Result<ContactGuard, Refusal> {
        self.make_contact_with(self.cache.get(code).await?, player).await
    }

    /// The same for a request that has seen this version, and will find out if there is a later one:
    /// a move when it is written, and a long poll at the next recheck.
    pub(crate) async fn make_contact_at(
        self: &Arc<Self>,
        code: Code,
        player: Option<&OnlinePlayer>,
        version: u64,
    ) -> Result<ContactGuard, Refusal> {
        // On PostgreSQL, another server's change is told at once only to the polls that were held by then.
        match self.cache.just_checked(code, version).filter(|_| !self.database.is_postgres()) {
            Some(cached) => self.make_contact_with(cached, player).await,
            None => self.make_contact(code, player).await,
        }
    }

    async fn make_contact_with(
        self: &Arc<Self>,
        cached: Arc<CachedRoom>,
        player: Option<&OnlinePlayer>,
    ) -> Result<ContactGuard, Refusal> {
        self.check_link(&cached.room(), player).await?;
        let seated = player.filter(|player| cached.room().state.seat_of(&player.id).is_some());
        let player = seated.map(|player| player.id.clone());
        let guard = ContactGuard { machine: self.machine.clone(), cached, player };
        if let Some(player) = &guard.player {
            guard.cached.presence.arrive(player);
            if guard.cached.room().is_waiting_for_contact(player) {
                self.execute_on(guard.cached.clone(), RoomCommand::Contact(player.clone())).await?;
            }
        }
        Ok(guard)
    }

    /// When this server last had a request to the room from the player. A held poll counts as now.
    pub async fn last_contact(&self, code: Code, player: &str) -> Result<Option<u64>, Refusal> {
        let contacts = self.cache.get(code).await?.presence.contacts(self.machine.now());
        Ok(contacts.into_iter().find(|(id, _)| id == player).map(|(_, at)| at))
    }

    pub(crate) async fn open_room(
        &self,
        request: &NewRoom,
        maker: &OnlinePlayer,
        address: IpAddr,
    ) -> Result<Arc<Room>, Refusal> {
        self.hooks.check_new_room(address)?;
        let author = Author::new(&maker.id, request.id.as_deref());
        loop {
            if let Some(code) = self.store.room_made_by(&author).await? {
                return Ok(self.cache.get(code).await?.room());
            }
            let room = Arc::new(Room::open(request, maker, self.seed(), self.machine.now())?);
            self.check_may_sit(&maker.id).await?;
            self.limits.check(AddressRate::Rooms, address)?;
            let write = self.store.add_room(room.clone(), author.clone(), self.timing(Vec::new()));
            if self.health.note_write(write.await)? == WriteOutcome::Done {
                return Ok(self.cache.put(room, self.machine.now()).room());
            }
        }
    }

    pub async fn execute(
        self: &Arc<Self>,
        code: Code,
        command: RoomCommand,
    ) -> Result<Arc<Room>, Refusal> {
        self.execute_on(self.cache.get(code).await?, command).await
    }

    /// It runs as a task of its own: a caller that hangs up must not leave a change stored but untold.
    async fn execute_on(
        self: &Arc<Self>,
        cached: Arc<CachedRoom>,
        command: RoomCommand,
    ) -> Result<Arc<Room>, Refusal> {
        let service = self.clone();
        tokio::spawn(async move { service.execute_in_place(&cached, &command).await }).await?
    }

    /// For a caller that is a task of its own already, as every request is that may change something.
    pub(crate) async fn execute_in_place(
        &self,
        cached: &CachedRoom,
        command: &RoomCommand,
    ) -> Result<Arc<Room>, Refusal> {
        let before = cached.room();
        if let RoomCommand::Act(player, request) = command
            && request.action == RoomAction::Rematch
        {
            // Boxed, as each move would otherwise carry room for it.
            Box::pin(self.prepare_rematch(cached, player)).await?;
        }
        let room = self.write(cached, command).await?;
        if let Some(last_room) = room.state.table.last_room
            && before.as_rematch() != room.as_rematch()
            // If this fails it has been logged, and the next request for a rematch mends it.
            && let Ok(last) = self.cache.get(last_room).await
        {
            drop(Box::pin(self.follow_rematch(&last, room.code)).await);
        }
        Ok(room)
    }

    pub(super) async fn write(
        &self,
        cached: &CachedRoom,
        command: &RoomCommand,
    ) -> Result<Arc<Room>, Refusal> {
        let _writing = cached.writing.lock().await;
        loop {
            let room = cached.room();
            if let RoomCommand::Act(player, request) = command
                && room.status() == Status::Over
                && self.store.was_packed(room.code, player, &request.id).await?
            {
                return Ok(room);
            }
            let attempt = self.attempt(cached, &room, command).await;
            if let Ok(WriteOutcome::Done) = attempt {
                return Ok(cached.room());
            }
            // A repeat is refused, or not stored. Only then is it worth looking for the first.
            if let RoomCommand::Act(player, request) = command
                && let Some(version) = self.store.outcome_of(room.code, player, &request.id).await?
            {
                return Ok(self.cache.catch_up(room.code, version).await?.room());
            }
            attempt?;
            self.cache.catch_up(room.code, room.version + 1).await?;
        }
    }

    async fn attempt(
        &self,
        cached: &CachedRoom,
        room: &Arc<Room>,
        command: &RoomCommand,
    ) -> Result<WriteOutcome, Refusal> {
        let author = match command {
            RoomCommand::Act(player, request) => {
                if request.action == RoomAction::Rematch && room.state.rematch.is_none() {
                    self.check_may_sit(player).await?;
                }
                Author::new(player, Some(&request.id))
            }
            RoomCommand::Join(player, _) | RoomCommand::JoinAsHost(player)
                if room.state.seat_of(&player.id).is_none() =>
            {
                self.check_may_sit(&player.id).await?;
                Author::new(&player.id, None)
            }
            RoomCommand::Tick => {
                cached.presence.learn(self.clocks.contacts(room.code).await?);
                Author::default()
            }
            _ => Author::default(),
        };
        let timing = self.timing(cached.presence.contacts(self.machine.now()));

        let Some(change) = self.decide(room, command, &timing).await? else {
            if let RoomCommand::Tick = command {
                let due_at = room.due_at(&timing);
                self.health
                    .note_write(self.clocks.postpone(room.code, room.version, due_at).await)?;
            }
            return Ok(WriteOutcome::Done);
        };
        let next = change.room.clone();
        let rooms = [&*next].into_iter().chain(&change.next_room);
        let due_at = rooms.filter_map(|room| room.due_at(&timing)).min();
        let actions = change.events.iter().filter(|event| event.action.is_some()).count();
        let pending = PendingChange { before: room.clone(), change, author, timing };
        let write = self.health.note_write(self.store.commit(pending).await)?;
        if write == WriteOutcome::Done {
            self.hooks.on_change(&next, actions);
            if due_at.is_some_and(|at| at < self.next_sweep.load(Relaxed)) {
                self.sweeper_wakeup.notify_one();
            }
            self.database.notifications.send(Notification::Room(next.code, next.version));
            cached.publish(next);
        }
        Ok(write)
    }

    /// Hard can think for a whole game's end at once, so it never does on a thread that serves.
    async fn decide(
        &self,
        room: &Arc<Room>,
        command: &RoomCommand,
        timing: &Timing,
    ) -> Result<Option<Change>, Refusal> {
        if !room.has_hard() {
            return room.decide(command, timing, || self.seed());
        }
        let (room, command, timing, seed) =
            (room.clone(), command.clone(), timing.clone(), self.seed());
        let thinking = tokio::task::spawn_blocking(move || room.decide(&command, &timing, || seed));
        thinking.await?
    }

    pub(crate) fn view(
        &self,
        room: &Room,
        viewer: Option<&OnlinePlayer>,
        after: Option<u64>,
    ) -> ludo_api::Room {
        let viewer = viewer.map(|player| player.id.as_str());
        let view = room.view(viewer, after, &self.timing(Vec::new()), &self.public_url());
        ludo_api::Room { is_nearby: self.hooks.is_nearby(), ..view }
    }

    pub fn seed(&self) -> Seed {
        // Two draws, so that the public code says nothing about the secret.
        let code = self.machine.random();
        Seed {
            code: std::array::from_fn(|i| code[i]),
            secret: self.machine.random(),
            opening: self.machine.opening(),
        }
    }

    pub fn timing(&self, contacts: Vec<(String, u64)>) -> Timing {
        let now = self.health.checked_now();
        let RoomSettings { away_ms, computer_ms, .. } = self.settings;
        Timing { now, awake_since: self.health.awake_since(now), away_ms, computer_ms, contacts }
    }

    async fn check_may_sit(&self, player: &str) -> Result<(), Refusal> {
        self.hooks.check_may_sit(player).await?;
        let has_room = self.store.open_rooms_of(player).await?.len() < MOST_OPEN_ROOMS;
        ensure(
            has_room,
            Fault::TooManyRooms,
            format_args!("you are in {MOST_OPEN_ROOMS} open rooms: finish or leave one first"),
        )
    }
}
