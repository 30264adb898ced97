//! The work that no request asks for: what is due, the league, batches of contact, and an idle
//! cache.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::Hall;
use crate::presence::lock;
use crate::room::Command;
use crate::store::StoreError;

/// The longest nap. Other processes write to the database too, and ring no alarm here.
const NAP_MS: u64 = 1000;
const LEAGUE_NAP: Duration = Duration::from_secs(5);
const BATCH: i64 = 64;
/// How long a room that fails is left alone, so that it holds up no other.
const SET_ASIDE_MS: u64 = 5000;
const IDLE_MS: u64 = 10 * 60 * 1000;

impl Hall {
    /// Sweeps for as long as it is polled.
    pub async fn keep_time(self: Arc<Self>) {
        let sweeping = async {
            loop {
                let nap = self.sweep().await.unwrap_or_else(|error| {
                    tracing::error!(%error, "the clocks could not be swept");
                    NAP_MS
                });
                tokio::time::timeout(Duration::from_millis(nap), self.alarm.notified()).await.ok();
            }
        };
        let tidying = async {
            loop {
                tokio::time::sleep(Duration::from_millis(self.settings.away_ms / 4)).await;
                if let Err(error) = self.tidy().await {
                    tracing::error!(%error, "contact could not be stored");
                }
            }
        };
        let bookkeeping = async {
            loop {
                if let Err(error) = self.process_tables().await {
                    tracing::error!(%error, "the public tables could not be processed");
                }
                tokio::time::timeout(LEAGUE_NAP, self.league_bell.notified()).await.ok();
            }
        };
        tokio::join!(sweeping, tidying, bookkeeping);
    }

    /// Gives each room that is due one step, and tells in how many milliseconds to come back.
    pub async fn sweep(self: &Arc<Self>) -> anyhow::Result<u64> {
        let (next, now) = (self.note_read(self.store.next_due(BATCH).await)?, self.host.now());
        let mut ticks = JoinSet::new();
        for &(code, _) in next.iter().filter(|&&(_, at)| at <= now) {
            let hall = self.clone();
            ticks.spawn(async move {
                if hall.carry_out(code, Command::Tick).await.is_err() {
                    let version = hall.store.version(code).await?.unwrap_or(0);
                    hall.store.postpone(code, version, Some(now + SET_ASIDE_MS)).await?;
                }
                Ok::<(), StoreError>(())
            });
        }
        ticks.join_all().await.into_iter().collect::<Result<(), _>>()?;
        Ok(next.first().map_or(NAP_MS, |&(_, at)| at.saturating_sub(now).min(NAP_MS)))
    }

    /// Stores the latest contacts, and forgets the rooms and addresses that nobody is using.
    pub async fn tidy(&self) -> anyhow::Result<()> {
        let (now, mut batch) = (self.host.now(), Vec::new());
        lock(&self.slots).retain(|&code, slot| {
            batch.extend(
                slot.presence.take_batch(now).into_iter().map(|(player, at)| (code, player, at)),
            );
            Arc::strong_count(slot) > 1 || now < slot.used_at.load(Relaxed) + IDLE_MS
        });
        self.limits.forget_idle();
        if !batch.is_empty() {
            self.note_write(self.store.save_contacts(&batch).await)?;
        }
        Ok(())
    }
}
