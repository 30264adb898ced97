//! The work on rooms that no request asks for. Every server does all of it, and each step happens once.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::join_all;
use ludo_api::{Code, Fault};
use tokio::time::{sleep, timeout};

use super::RoomService;
use super::cache::RECHECK;
use super::presence::Silence;
use crate::database::{Notification, StoreError};
use crate::mutex::lock;
use crate::room::{RoomCommand, STEP_MS};

/// The longest wait between two sweeps. Other processes write to the database too, and wake nobody here.
const SWEEP_MS: u64 = 1000;
/// How often the clock and the database are looked at.
const HEARTBEAT: Duration = Duration::from_millis(500);
/// How long a room that fails is left alone, so that it holds up no other.
const SET_ASIDE_MS: u64 = 5000;
/// A sweep waits this long for its rooms. One where Hard plays a game to its end goes on by itself.
const PATIENCE: Duration = Duration::from_millis(20);

/// Runs `round` again and again. A failure is logged as "could not" and the job, and costs a second.
pub async fn repeat<F: Future<Output = Result<()>>>(job: &str, round: impl Fn() -> F) {
    loop {
        if let Err(error) = round().await {
            tracing::error!(error = format!("{error:#}"), "could not {job}");
            sleep(Duration::from_secs(1)).await;
        }
    }
}

/// Runs the rooms' clocks and computers.
#[derive(Clone)]
pub struct Sweeper(pub Arc<RoomService>);

impl Sweeper {
    /// Call it once before serving. Nobody could play until now, so every clock gets a new period.
    pub async fn wake_rooms(&self) -> Result<()> {
        self.0.make_tables_of_old_rooms().await?;
        let now = self.0.machine.now();
        self.0.health.wake(now);
        // The time may have stepped back while no server ran.
        Ok(self.rewind(now, now + STEP_MS).await?)
    }

    /// Works for as long as it is polled.
    pub async fn run(&self) {
        let rooms = &self.0;
        tokio::join!(
            repeat("sweep the clocks", || async {
                // What is stored during the sweep may be missed by it, so all of that wakes it.
                rooms.next_sweep.store(rooms.machine.now() + SWEEP_MS, Relaxed);
                let wait_ms = self.sweep_within(PATIENCE).await?;
                rooms.next_sweep.store(rooms.machine.now() + wait_ms, Relaxed);
                let _ =
                    timeout(Duration::from_millis(wait_ms), rooms.sweeper_wakeup.notified()).await;
                Ok(())
            }),
            repeat("watch the clock", || async {
                self.watch_clock().await?;
                sleep(HEARTBEAT).await;
                Ok(())
            }),
            repeat("watch the database", || async {
                rooms.health.watch_database().await;
                sleep(HEARTBEAT).await;
                Ok(())
            }),
            repeat("store contact", || async {
                sleep(Duration::from_millis(rooms.settings.away_ms / 4)).await;
                self.tidy().await
            }),
            repeat("notice lost connections", || async {
                sleep(Duration::from_millis(SWEEP_MS)).await;
                self.notice_lost_connections().await
            }),
            repeat("hear the other servers", || async {
                Ok(rooms.database.notifications.listen(|news| self.receive(news)).await?)
            }),
            repeat("check the polled rooms", || async {
                sleep(RECHECK).await;
                rooms.cache.recheck().await
            }),
        );
    }

    /// Gives each room that is due one step, and tells in how many milliseconds to come back.
    pub async fn sweep(&self) -> Result<u64> {
        self.sweep_within(Duration::MAX).await
    }

    async fn sweep_within(&self, patience: Duration) -> Result<u64> {
        let rooms = &self.0;
        if rooms.database.was_file_lost() {
            return Ok(SWEEP_MS);
        }
        let (next, now) =
            (rooms.health.note_read(rooms.clocks.next_due().await)?, rooms.machine.now());
        let wait_ms = next.map_or(SWEEP_MS, |at| at.saturating_sub(now).min(SWEEP_MS));
        if wait_ms > 0 {
            return Ok(wait_ms);
        }
        let (mut ticks, under_way) = (Vec::new(), lock(&rooms.ticking).len());
        for code in rooms.health.note_read(rooms.clocks.take_due(now, under_way).await)? {
            if lock(&rooms.ticking).insert(code) {
                ticks.push(tokio::spawn(self.clone().tick(code, now)));
            }
        }
        // With none to take, they are under way here or on another server.
        let wait_ms = if ticks.is_empty() { 5 } else { 0 };
        for tick in timeout(patience, join_all(ticks)).await.unwrap_or_default() {
            tick??;
        }
        Ok(wait_ms)
    }

    async fn tick(self, code: Code, now: u64) -> Result<(), StoreError> {
        let rooms = &self.0;
        let ticked = async {
            if let Err(error) = rooms.execute(code, RoomCommand::Tick).await {
                tracing::warn!(%code, %error, "a room's clock could not go on");
                let version = rooms.store.version(code).await?.unwrap_or(0);
                rooms.clocks.postpone(code, version, Some(now + SET_ASIDE_MS)).await?;
            }
            Ok(())
        };
        let ticked = ticked.await;
        lock(&rooms.ticking).remove(&code);
        ticked
    }

    async fn rewind(&self, now: u64, changed_after: u64) -> Result<(), StoreError> {
        self.0.clocks.rewind(now, changed_after).await?;
        Ok(self.0.hooks.rewind(&self.0.database, now, changed_after).await?)
    }

    /// After the time has stepped back, brings in what was stored for a future that is now far off.
    pub async fn watch_clock(&self) -> Result<()> {
        let RoomService { health, cache, .. } = &*self.0;
        let now = health.checked_now();
        if health.must_rewind.load(Relaxed) {
            cache.rewind(now);
            health.note_write(self.rewind(now, 0).await)?;
            health.must_rewind.store(false, Relaxed);
        }
        Ok(())
    }

    /// Stores the latest contacts, and forgets the rooms and addresses that nobody is using.
    pub async fn tidy(&self) -> Result<()> {
        let rooms = &self.0;
        rooms.limits.forget_idle();
        rooms.players.recent.forget_old(rooms.machine.now());
        let contacts = rooms.cache.tidy(rooms.machine.now());
        if !contacts.is_empty() {
            rooms.health.note_write(rooms.clocks.save_contacts(contacts).await)?;
        }
        Ok(())
    }

    /// Shows a table's members who of them has no connection to any server.
    pub async fn notice_lost_connections(&self) -> Result<()> {
        let (rooms, mut offline) = (&self.0, Vec::new());
        for (code, player, silence) in rooms.cache.silences(rooms.machine.now()) {
            match silence {
                Silence::AskOtherServers => {
                    rooms.database.notifications.send(Notification::Missing(code, player))
                }
                Silence::Offline if rooms.health.is_down() => {}
                Silence::Offline => offline.push((code, RoomCommand::LoseContact(player))),
            }
        }
        // A few at a time, as moves queue behind them.
        for part in offline.chunks(64) {
            let writes = part.iter().map(|(code, command)| rooms.execute(*code, command.clone()));
            for refusal in join_all(writes).await.into_iter().filter_map(Result::err) {
                if refusal.failure.error != Fault::NoSuchRoom {
                    tracing::warn!(%refusal, "could not note a lost connection");
                }
            }
        }
        Ok(())
    }

    fn receive(&self, notification: Notification) {
        match notification {
            Notification::Room(code, version) if self.0.cache.is_polled(code) => {
                let rooms = self.0.clone();
                tokio::spawn(async move {
                    if let Err(error) = rooms.cache.catch_up(code, version).await {
                        tracing::warn!(%code, %error, "could not follow another server's change");
                    }
                });
            }
            Notification::Room(..) => {}
            Notification::Missing(code, player) => {
                let (cached, now) = (self.0.cache.peek(code), self.0.machine.now());
                if cached.is_some_and(|cached| cached.presence.has_just_heard(&player, now)) {
                    self.0.database.notifications.send(Notification::Found(code, player));
                }
            }
            Notification::Found(code, player) => {
                let (cached, now) = (self.0.cache.peek(code), self.0.machine.now());
                // Each server hears itself too, and the one that has the player must go on watching.
                if let Some(cached) =
                    cached.filter(|own| !own.presence.has_just_heard(&player, now))
                {
                    cached.presence.note_elsewhere(&player, now);
                }
            }
            Notification::Queue => self.0.hooks.on_queue_change(),
        }
    }
}
