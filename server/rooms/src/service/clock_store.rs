//! When each room is due, and when each player was last in touch.

use std::sync::Arc;

use ludo_api::Code;
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as, query_scalar};

use crate::database::batch::{MOST_IN_A_BATCH, padded, placeholders};
use crate::database::columns::codes;
use crate::database::{Database, DatabaseLocation, StoreError, WriteOutcome};

/// How many rooms one sweep takes.
const SWEEP: i64 = 64;
const MOST_UNDER_WAY: usize = 1000;
/// If the server that took a room dies, another takes it after this long.
const LEASE_MS: u64 = 2000;

/// Reads and writes the rooms' `due_at`, and their members' `contact_at`.
#[derive(Clone)]
pub struct ClockStore {
    pub database: Arc<Database>,
}

impl ClockStore {
    pub async fn next_due(&self) -> Result<Option<u64>, StoreError> {
        let select = query_scalar(
            "SELECT due_at FROM rooms WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1",
        );
        Ok(select.fetch_optional(&self.database.readers).await?.map(|at: i64| at as u64))
    }

    /// Some rooms that are due. On PostgreSQL the servers share them out; that saves work, and it
    /// is the room's version that makes each step happen once.
    pub async fn take_due(&self, now: u64, under_way: usize) -> Result<Vec<Code>, StoreError> {
        // The rooms whose step is under way are still due, and would hide the others.
        let most = SWEEP + under_way.min(MOST_UNDER_WAY) as i64;
        const DUE: &str = "SELECT code FROM rooms WHERE due_at <= $1 ORDER BY due_at LIMIT $2";
        let rows = match self.database.location {
            DatabaseLocation::Sqlite(_) => {
                query_scalar(DUE)
                    .bind(now as i64)
                    .bind(most)
                    .fetch_all(&self.database.readers)
                    .await
            }
            DatabaseLocation::Postgres(_) => {
                let lease = format!(
                    "WITH due AS ({DUE} FOR NO KEY UPDATE SKIP LOCKED)
                     UPDATE rooms SET due_at = $3 FROM due WHERE rooms.code = due.code RETURNING rooms.code"
                );
                let lease = query_scalar(AssertSqlSafe(lease.as_str())).bind(now as i64).bind(most);
                lease.bind((now + LEASE_MS) as i64).fetch_all(&self.database.writer).await
            }
        };
        codes(rows?)
    }

    /// Moves a room's next look, unless the room has changed since this version.
    pub async fn postpone(
        &self,
        code: Code,
        version: u64,
        due_at: Option<u64>,
    ) -> Result<WriteOutcome, StoreError> {
        self.database
            .write(Some(code), move |connection| {
                Box::pin(async move {
                    let update =
                        query("UPDATE rooms SET due_at = $1 WHERE code = $2 AND version = $3");
                    let update = update.bind(due_at.map(|at| at as i64)).bind(code.to_string());
                    update
                        .bind(version as i64)
                        .execute(connection)
                        .await
                        .map(|_| WriteOutcome::Done)
                })
            })
            .await
    }

    /// The time has stepped back to `now`. Each room that has changed after `changed_after` is looked
    /// at again at once, and nobody stays in touch for longer than they have been.
    pub async fn rewind(&self, now: u64, changed_after: u64) -> Result<(), StoreError> {
        let rooms = "SELECT code FROM rooms WHERE due_at > $1 AND updated_at > $2";
        for statement in [
            format!(
                "UPDATE members SET contact_at = $1 WHERE contact_at > $1 AND room IN ({rooms})"
            ),
            format!("UPDATE rooms SET due_at = $1 WHERE code IN ({rooms})"),
        ] {
            query(AssertSqlSafe(statement.as_str()))
                .bind(now as i64)
                .bind(changed_after as i64)
                .execute(&self.database.writer)
                .await?;
        }
        Ok(())
    }

    pub async fn contacts(&self, code: Code) -> Result<Vec<(String, u64)>, StoreError> {
        let select = query_as("SELECT player, contact_at FROM members WHERE room = $1");
        let rows: Vec<(String, i64)> =
            select.bind(code.to_string()).fetch_all(&self.database.readers).await?;
        Ok(rows.into_iter().map(|(player, at)| (player, at as u64)).collect())
    }

    /// In parts, so that no action waits long behind it, and in order, as other servers do it too.
    pub async fn save_contacts(
        &self,
        mut contacts: Vec<(Code, String, u64)>,
    ) -> Result<(), StoreError> {
        contacts.sort_unstable();
        for part in contacts.chunks(MOST_IN_A_BATCH) {
            if self.database.is_postgres() {
                // Among other writes its rows would be locked out of order.
                note_contacts(&mut *self.database.writer.acquire().await?, part).await?;
            } else {
                // A sync of its own would hold up the only writer.
                let part = part.to_vec();
                self.database
                    .write(None, |connection| {
                        Box::pin(async move { note_contacts(connection, &part).await })
                    })
                    .await?;
            }
        }
        Ok(())
    }
}

async fn note_contacts(
    connection: &mut AnyConnection,
    contacts: &[(Code, String, u64)],
) -> sqlx::Result<WriteOutcome> {
    let contacts = padded(contacts);
    let update = format!(
        "WITH seen (code, id, seen_at) AS (VALUES ({}))
         UPDATE members SET contact_at = seen_at FROM seen
         WHERE room = code AND player = id AND contact_at < seen_at",
        placeholders(connection, contacts.len(), 3)
    );
    let update = contacts
        .fold(query(AssertSqlSafe(update.as_str())), |update, (code, player, at)| {
            update.bind(code.to_string()).bind(player).bind(*at as i64)
        });
    update.execute(connection).await.map(|_| WriteOutcome::Done)
}
