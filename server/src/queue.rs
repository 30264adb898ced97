//! The search for a public table. The queue is in the database, so every server sees the same.

use std::time::Duration;

use ludo_api::{Fault, Player, Search};

use crate::Hall;
use crate::refusal::{Refusal, ensure};
use crate::room::Room;
use crate::store::{News, Write};

/// The longest that a look at the queue is held. The next look shows that the player is still there.
const HOLD: Duration = Duration::from_secs(3);
/// Whoever has not looked for longer than this has gone away.
const GONE_MS: u64 = 10_000;

impl Hall {
    /// The fourth person to join opens the table, in the same transaction.
    pub(crate) async fn join_queue(&self, player: &Player, token: &str) -> Result<Search, Refusal> {
        let config = &self.settings.config;
        ensure(config.public.enabled, Fault::SwitchedOff, "this server has no public tables")?;
        let wait = self.wait_seconds(&self.member(&player.id).await?).await?;

        let (now, mut queue) = (self.host.now(), self.store.queue().await?);
        if queue.table_of(&player.id).await?.is_none() {
            if wait > 0 {
                let refusal = Refusal::new(
                    Fault::MustWait,
                    "after a walk-out there is a wait before the next search",
                );
                return Err(refusal.retry_after(wait));
            }
            queue.drop_unfit(now.saturating_sub(GONE_MS), &config.terms.version).await?;
            queue.add(&player.id, token, now).await?;
            if let Ok(mut four) = <[_; 4]>::try_from(queue.first_four().await?) {
                // Red starts, so the seats are drawn.
                four.sort_by_cached_key(|_| self.host.random());
                let players = four.clone().map(|(player, _)| player);
                let moment = self.moment(Vec::new());
                while queue.seat(&Room::public(&players, self.seed(), now)?, &four, &moment).await?
                    != Write::Done
                {}
            }
        }
        queue.close().await?;
        self.ring_queue_bell();
        self.search(player).await
    }

    /// Keeps the player's place. If `seen` people are still waiting, it waits a little for news.
    pub(crate) async fn watch_queue(
        &self,
        player: &Player,
        seen: Option<u32>,
    ) -> Result<Search, Refusal> {
        let (now, news) = (self.host.now(), self.queue_bell.notified());
        self.store.stay_in_queue(&player.id, now.saturating_sub(GONE_MS), now).await?;
        let search = self.search(player).await?;
        if !search.is_searching || seen != Some(search.waiting) {
            return Ok(search);
        }
        tokio::time::timeout(HOLD, news).await.ok();
        self.search(player).await
    }

    /// The answer names the table if the match came first.
    pub(crate) async fn leave_queue(&self, player: &Player) -> Result<Search, Refusal> {
        self.store.leave_queue(&player.id).await?;
        self.ring_queue_bell();
        self.search(player).await
    }

    pub(crate) fn ring_queue_bell(&self) {
        self.queue_bell.notify_waiters();
        self.store.announce(News::Queue);
    }

    async fn search(&self, player: &Player) -> Result<Search, Refusal> {
        let now = self.host.now();
        // The queue is read first: a match between the two reads then shows as a table, not as a drop.
        let waiting = self.store.waiting_since(now.saturating_sub(GONE_MS)).await?;
        let room = self.store.public_table_of(&player.id).await?;
        let own = waiting.iter().find(|(id, _)| *id == player.id && room.is_none());
        Ok(Search {
            is_searching: own.is_some(),
            waiting: waiting.len() as u32,
            waited_seconds: own.map_or(0, |(_, joined_at)| now.saturating_sub(*joined_at) / 1000),
            room,
        })
    }
}
