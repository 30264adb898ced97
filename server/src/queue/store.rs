//! Who is searching for a public table.

use std::sync::Arc;

use ludo_api::{Code, Ineligible, OnlinePlayer};
use ludo_rooms::database::columns::{code, hash};
use ludo_rooms::database::{Database, StoreError, WriteOutcome, next_serial};
use ludo_rooms::players::player_from_row;
use ludo_rooms::room::{Room, Timing};
use ludo_rooms::{Author, insert_room};
use sqlx::{Any, AnyExecutor, Transaction, query, query_as, query_scalar};

use crate::Config;
use crate::league::{Calendar, open_table, repeat_limit};

/// The queue, locked.
pub struct QueueTransaction(Transaction<'static, Any>);

async fn table_of(
    database: impl AnyExecutor<'_>,
    player: &str,
) -> Result<Option<Code>, StoreError> {
    let select = query_scalar(
        "SELECT members.room FROM members JOIN table_seats USING (room, player)
         JOIN rooms ON rooms.code = members.room WHERE player = $1 AND status <> 'over' AND has_gone = 0",
    );
    let room: Option<String> = select.bind(player).fetch_optional(database).await?;
    room.as_deref().map(code).transpose()
}

impl QueueTransaction {
    pub async fn table_of(&mut self, player: &str) -> Result<Option<Code>, StoreError> {
        table_of(&mut *self.0, player).await
    }

    /// Drops whoever has gone away, or may no longer sit down.
    pub async fn drop_unfit(&mut self, seen_from: u64, terms: &str) -> Result<(), StoreError> {
        let delete = query(
            "DELETE FROM queue WHERE seen_at < $1 OR NOT EXISTS (
                 SELECT 1 FROM accounts WHERE accounts.player = queue.player AND terms = $2
                 AND mark NOT IN (SELECT mark FROM bans)
             )",
        );
        Ok(delete.bind(seen_from as i64).bind(terms).execute(&mut *self.0).await.map(drop)?)
    }

    pub async fn add(&mut self, player: &str, token: &str, now: u64) -> Result<(), StoreError> {
        let serial = next_serial(&mut self.0, "queue").await?;
        let upsert = query(
            "INSERT INTO queue (player, serial, joined_at, seen_at, token) VALUES ($1, $2, $3, $3, $4)
             ON CONFLICT (player) DO UPDATE SET seen_at = $3",
        );
        Ok(upsert
            .bind(player)
            .bind(serial)
            .bind(now as i64)
            .bind(hash(token))
            .execute(&mut *self.0)
            .await
            .map(drop)?)
    }

    /// Each with their mark. There may be fewer.
    pub async fn first_four(&mut self) -> Result<Vec<(OnlinePlayer, String)>, StoreError> {
        let select = query_as(
            "SELECT id, name, mark FROM queue JOIN players ON id = queue.player
             JOIN accounts ON accounts.player = id ORDER BY serial LIMIT 4",
        );
        let rows: Vec<(String, String, String)> = select.fetch_all(&mut *self.0).await?;
        rows.into_iter().map(|(id, name, mark)| Ok((player_from_row(id, &name)?, mark))).collect()
    }

    pub async fn repeat_limit(
        &mut self,
        four: &[(OnlinePlayer, String); 4],
        config: &Config,
        now: u64,
    ) -> Result<Option<Ineligible>, StoreError> {
        let (marks, periods) = (
            four.each_ref().map(|(_, mark)| mark.as_str()),
            Calendar(&config.public.time_zone).periods(now),
        );
        Ok(repeat_limit(&mut self.0, marks.into_iter(), config, &periods).await?)
    }

    /// Takes the four out of the queue and into the room, unless its code is taken.
    pub async fn seat(
        &mut self,
        room: &Room,
        four: &[(OnlinePlayer, String); 4],
        timing: &Timing,
    ) -> Result<WriteOutcome, StoreError> {
        let author = Author::new(&four[0].0.id, None);
        let write = insert_room(&mut self.0, room, &author, timing).await?;
        if write == WriteOutcome::Done {
            open_table(&mut self.0, room, four).await?;
            for (player, _) in four {
                query("DELETE FROM queue WHERE player = $1")
                    .bind(&player.id)
                    .execute(&mut *self.0)
                    .await?;
            }
        }
        Ok(write)
    }

    pub async fn commit(self) -> Result<(), StoreError> {
        Ok(self.0.commit().await?)
    }
}

/// Reads and writes the queue.
#[derive(Clone)]
pub struct QueueStore {
    pub database: Arc<Database>,
}

impl QueueStore {
    pub async fn lock(&self) -> Result<QueueTransaction, StoreError> {
        Ok(QueueTransaction(self.database.lock("queue").await?))
    }

    /// The running public table where the player has a seat.
    pub async fn public_table_of(&self, player: &str) -> Result<Option<Code>, StoreError> {
        table_of(&self.database.readers, player).await
    }

    /// Each player who has looked since then, and when they joined. There are at most three.
    pub async fn waiting_since(&self, seen_from: u64) -> Result<Vec<(String, u64)>, StoreError> {
        let select = query_as("SELECT player, joined_at FROM queue WHERE seen_at >= $1");
        let rows: Vec<(String, i64)> =
            select.bind(seen_from as i64).fetch_all(&self.database.readers).await?;
        Ok(rows.into_iter().map(|(player, at)| (player, at as u64)).collect())
    }

    pub async fn stay_in_queue(
        &self,
        player: &str,
        seen_from: u64,
        now: u64,
    ) -> Result<(), StoreError> {
        let update = query(
            "UPDATE queue SET seen_at = $1 WHERE player = $2 AND seen_at >= $3 AND seen_at < $1",
        );
        Ok(update
            .bind(now as i64)
            .bind(player)
            .bind(seen_from as i64)
            .execute(&self.database.writer)
            .await
            .map(drop)?)
    }

    pub async fn leave_queue(&self, player: &str) -> Result<(), StoreError> {
        let mut queue = self.lock().await?;
        query("DELETE FROM queue WHERE player = $1").bind(player).execute(&mut *queue.0).await?;
        queue.commit().await
    }
}
