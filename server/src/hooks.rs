//! What accounts, the league, pushes and the metrics add to the rooms.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use ludo_api::{Account, OnlinePlayer, RoomMode};
use ludo_rooms::References;
use ludo_rooms::database::Database;
use ludo_rooms::room::Room;
use ludo_rooms::{Hooks, Refusal};
use sqlx::{AnyConnection, query};
use tokio::sync::Notify;

use crate::accounts::{Membership, delete_mail_of, erase_account};
use crate::league::follow_table;
use crate::metrics::Metrics;

/// The rooms know the other parts only through this.
pub struct ServerHooks {
    pub membership: Membership,
    pub metrics: Metrics,
    pub table_ended: Notify,
    pub queue_changed: Arc<Notify>,
}

impl Hooks for ServerHooks {
    fn check_may_sit<'a>(&'a self, player: &'a str) -> BoxFuture<'a, Result<(), Refusal>> {
        Box::pin(async move {
            if self.membership.settings.config.accounts.required {
                self.membership.member(player).await?;
            }
            Ok(())
        })
    }

    fn account<'a>(&'a self, player: &'a str) -> BoxFuture<'a, Result<Option<Account>, Refusal>> {
        Box::pin(self.membership.show(player))
    }

    fn store_with_change<'a>(
        &'a self,
        connection: &'a mut AnyConnection,
        before: &'a Room,
        after: &'a Room,
        now: u64,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        let terms = &self.membership.settings.config.terms.version;
        Box::pin(async move {
            follow_table(connection, before, after, now, terms).await?;
            crate::push::follow_room(connection, before, after, now).await
        })
    }

    fn erase_with_player<'a>(
        &'a self,
        connection: &'a mut AnyConnection,
        player: &'a str,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(async move {
            crate::reports::erase(connection, player).await?;
            let mark = erase_account(connection, player).await?;
            for key in mark.as_deref().into_iter().chain([player]) {
                delete_mail_of(&self.membership.settings.outbox, key)?;
            }
            Ok(())
        })
    }

    fn check_name<'a>(&'a self, player: &'a OnlinePlayer) -> BoxFuture<'a, Result<(), Refusal>> {
        // The league shows an account's name to strangers.
        Box::pin(async move {
            match self.membership.show(&player.id).await? {
                Some(_) => crate::reports::check_public_name(&player.name),
                None => Ok(()),
            }
        })
    }

    fn may_rename<'a>(
        &'a self,
        connection: &'a mut AnyConnection,
        player: &'a str,
    ) -> BoxFuture<'a, sqlx::Result<bool>> {
        let fixed = query("SELECT 1 FROM fixed_names WHERE player = $1").bind(player);
        Box::pin(async move { Ok(fixed.fetch_optional(connection).await?.is_none()) })
    }

    fn references_to_rooms(&self) -> References {
        // A public table backs the ledger.
        References { keeping: &[("public_tables", "room")], following: &[("pushes", "room")] }
    }

    fn references_to_players(&self) -> References {
        References {
            keeping: &[("accounts", "player"), ("table_seats", "player"), ("coupons", "player")],
            following: &[
                ("queue", "player"),
                ("fixed_names", "player"),
                ("reports", "player"),
                ("reports", "reporter"),
                ("push_subscriptions", "player"),
            ],
        }
    }

    fn rewind<'a>(
        &'a self,
        database: &'a Database,
        now: u64,
        changed_after: u64,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        let update = query(
            "UPDATE queue SET seen_at = $1, joined_at = $1 WHERE seen_at > $1 AND seen_at > $2",
        );
        let update = update.bind(now as i64).bind(changed_after as i64);
        Box::pin(async move { update.execute(&database.writer).await.map(drop) })
    }

    fn on_change(&self, room: &Room, actions: usize) {
        self.metrics.actions.inc_by(actions as u64);
        if room.state.mode == RoomMode::Public && room.state.end.is_some() {
            self.table_ended.notify_one();
        }
    }

    fn on_queue_change(&self) {
        self.queue_changed.notify_waiters();
    }

    fn on_response(&self, status: u16) {
        self.metrics.requests.get_or_create(&[("status", status)]).inc();
    }
}
