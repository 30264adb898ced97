//! The work that no request asks for. Every server does all of it, and each step happens once.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::Hall;
use crate::health::HEARTBEAT;
use crate::room::Command;
use crate::store::{News, StoreError};

/// The longest nap. Other processes write to the database too, and ring no alarm here.
const NAP_MS: u64 = 1000;
const RECHECK: Duration = Duration::from_secs(2);
const LEAGUE_NAP: Duration = Duration::from_secs(5);
const MERGE_NAP: Duration = Duration::from_secs(30);
const CLEAN_UP: Duration = Duration::from_secs(60 * 60);
/// How long a room that fails is left alone, so that it holds up no other.
const SET_ASIDE_MS: u64 = 5000;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

async fn forever<F: Future<Output = Result<()>>>(chore: &str, round: impl Fn() -> F) {
    loop {
        if let Err(error) = round().await {
            tracing::error!(error = format!("{error:#}"), "could not {chore}");
            sleep(Duration::from_millis(NAP_MS)).await;
        }
    }
}

impl Hall {
    /// Works for as long as it is polled.
    pub async fn keep_time(self: Arc<Self>) {
        tokio::join!(
            forever("sweep the clocks", || async {
                // What is stored during the sweep may be missed by it, so all of that rings.
                self.next_sweep.store(self.host.now() + NAP_MS, Relaxed);
                let nap = self.sweep().await?;
                self.next_sweep.store(self.host.now() + nap, Relaxed);
                timeout(Duration::from_millis(nap), self.alarm.notified()).await.ok();
                Ok(())
            }),
            forever("watch the clock", || async {
                self.watch_clock().await?;
                sleep(HEARTBEAT).await;
                Ok(())
            }),
            forever("watch the database", || async {
                self.watch_database().await;
                sleep(HEARTBEAT).await;
                Ok(())
            }),
            forever("finish the sign-ins", || async {
                self.finish_merges().await?;
                sleep(MERGE_NAP).await;
                Ok(())
            }),
            forever("store contact", || async {
                sleep(Duration::from_millis(self.settings.away_ms / 4)).await;
                self.tidy().await
            }),
            forever("process the public tables", || async {
                self.process_tables().await?;
                timeout(LEAGUE_NAP, self.league_bell.notified()).await.ok();
                Ok(())
            }),
            forever("hear the other servers", || self.follow_news()),
            forever("check the polled rooms", || async {
                sleep(RECHECK).await;
                self.recheck().await
            }),
            forever("clean up", || async {
                sleep(CLEAN_UP).await;
                let (rooms, guests) = self.clean_up().await?;
                tracing::info!(rooms, guests, "deleted what was old");
                Ok(())
            }),
        );
    }

    /// Gives each room that is due one step, and tells in how many milliseconds to come back.
    pub async fn sweep(self: &Arc<Self>) -> Result<u64> {
        if self.store.was_file_lost() {
            return Ok(NAP_MS);
        }
        let (next, now) = (self.note_read(self.store.next_due().await)?, self.host.now());
        let nap = next.map_or(NAP_MS, |at| at.saturating_sub(now).min(NAP_MS));
        if nap > 0 {
            return Ok(nap);
        }
        let mut ticks = JoinSet::new();
        for code in self.note_read(self.store.take_due(now).await)? {
            let hall = self.clone();
            ticks.spawn(async move {
                if hall.carry_out(code, Command::Tick).await.is_err() {
                    let version = hall.store.version(code).await?.unwrap_or(0);
                    hall.store.postpone(code, version, Some(now + SET_ASIDE_MS)).await?;
                }
                Ok::<(), StoreError>(())
            });
        }
        // With none to take, another server has them in hand.
        let nap = if ticks.is_empty() { 5 } else { 0 };
        ticks.join_all().await.into_iter().collect::<Result<(), _>>()?;
        Ok(nap)
    }

    /// Stores the latest contacts, and forgets the rooms and addresses that nobody is using.
    pub async fn tidy(&self) -> Result<()> {
        self.limits.forget_idle();
        let contacts = self.cache.tidy(self.host.now());
        if !contacts.is_empty() {
            self.note_write(self.store.save_contacts(contacts).await)?;
        }
        Ok(())
    }

    /// Tells how many rooms and how many guests it deleted.
    pub async fn clean_up(&self) -> Result<(usize, usize)> {
        let (keep, now) = (&self.settings.config.keep, self.host.now());
        let before =
            |days: u16| if days == 0 { 0 } else { now.saturating_sub(u64::from(days) * DAY_MS) };
        self.store.delete_receipts(now).await?;
        let rooms =
            self.store.delete_rooms(before(keep.ended_days), before(keep.unfinished_days)).await?;
        Ok((rooms, self.store.delete_guests(before(keep.guest_days)).await?))
    }

    async fn follow_news(self: &Arc<Self>) -> Result<()> {
        let Some(mut listener) = self.store.listen().await? else {
            return std::future::pending().await;
        };
        loop {
            for news in listener.next().await? {
                match news {
                    News::Room(code, version) if self.cache.is_polled(code) => {
                        let hall = self.clone();
                        tokio::spawn(async move { hall.catch_up(code, version).await.ok() });
                    }
                    News::Room(..) => {}
                    News::Queue => self.queue_bell.notify_waiters(),
                }
            }
        }
    }
}
