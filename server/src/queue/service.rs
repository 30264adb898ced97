//! Joining, watching and leaving the queue.

use std::sync::Arc;
use std::time::Duration;

use ludo_api::{Fault, OnlinePlayer, Search};
use ludo_rooms::database::{Notification, WriteOutcome};
use ludo_rooms::room::Room;
use ludo_rooms::{Refusal, RoomService, ensure};
use tokio::sync::Notify;

use super::store::QueueStore;
use crate::accounts::Membership;

/// The longest that a look at the queue is held. The next look shows that the player is still there.
const HOLD: Duration = Duration::from_secs(3);
/// Whoever has not looked for longer than this has gone away.
const GONE_MS: u64 = 10_000;

/// Matches four people at a time.
pub struct QueueService {
    rooms: Arc<RoomService>,
    membership: Membership,
    store: QueueStore,
    /// Wakes those who are watching the queue.
    changed: Arc<Notify>,
}

impl QueueService {
    pub fn new(rooms: Arc<RoomService>, membership: Membership, changed: Arc<Notify>) -> Self {
        Self { store: QueueStore { database: rooms.database.clone() }, rooms, membership, changed }
    }

    /// The fourth person to join opens the table, in the same transaction.
    pub async fn join(&self, player: &OnlinePlayer, token: &str) -> Result<Search, Refusal> {
        let config = &self.membership.settings.config;
        ensure(config.public.enabled, Fault::SwitchedOff, "this server has no public tables")?;
        let wait = self.membership.wait_seconds(&self.membership.member(&player.id).await?).await?;

        crate::reports::check_public_name(&player.name)?;
        let (now, mut queue) = (self.rooms.machine.now(), self.store.lock().await?);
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
                four.sort_by_cached_key(|_| self.rooms.machine.random());
                let players = four.clone().map(|(player, _)| player);
                let limit = queue.repeat_limit(&four, config, now).await?;
                let timing = self.rooms.timing(Vec::new());
                while queue
                    .seat(&Room::public(&players, limit, self.rooms.seed(), now)?, &four, &timing)
                    .await?
                    != WriteOutcome::Done
                {}
            }
        }
        queue.commit().await?;
        self.notify_change();
        self.search(player).await
    }

    /// Keeps the player's place. If `seen` people are still waiting, it waits a little for news.
    pub async fn watch(&self, player: &OnlinePlayer, seen: Option<u32>) -> Result<Search, Refusal> {
        let (now, news) = (self.rooms.machine.now(), self.changed.notified());
        self.store.stay_in_queue(&player.id, now.saturating_sub(GONE_MS), now).await?;
        let search = self.search(player).await?;
        if !search.is_searching || seen != Some(search.waiting) {
            return Ok(search);
        }
        let _ = tokio::time::timeout(HOLD, news).await;
        self.search(player).await
    }

    /// The answer names the table if the match came first.
    pub async fn leave(&self, player: &OnlinePlayer) -> Result<Search, Refusal> {
        self.store.leave_queue(&player.id).await?;
        self.notify_change();
        self.search(player).await
    }

    pub fn notify_change(&self) {
        self.changed.notify_waiters();
        self.rooms.database.notifications.send(Notification::Queue);
    }

    async fn search(&self, player: &OnlinePlayer) -> Result<Search, Refusal> {
        let now = self.rooms.machine.now();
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
