//! Deletes what nobody will come back for. It goes one by one, so that no action waits long.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};
use sqlx::{AssertSqlSafe, query, query_scalar};

use crate::RoomService;
use crate::database::columns::codes;
use crate::database::{Database, StoreError, WriteOutcome, past_damage};
use crate::hooks::References;
use crate::room::RoomCommand;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Ended before `$1`, or last played before `$2`.
const OLD_ROOM: &str =
    "(status = 'over' AND updated_at < $1 OR status <> 'over' AND updated_at < $2)";
/// Closed before `$1`; or last played before `$2`, and in no game that has gone on since.
const OLD_TABLE: &str = "EXISTS (SELECT 1 FROM rooms WHERE code = room AND (
    status = 'over' AND updated_at < $1 OR played_at < $2 AND (status <> 'playing' OR updated_at < $2)))";
/// Made before `$1`, and given no token since `$2`.
const OLD_GUEST: &str = "created_at < $1
    AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = players.id AND tokens.created_at >= $2)";

/// For how many days each is kept. 0 is for ever.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Keep {
    #[serde(deserialize_with = "days")]
    pub ended_days: u16,
    #[serde(deserialize_with = "days")]
    pub unfinished_days: u16,
    #[serde(deserialize_with = "days")]
    pub guest_days: u16,
    /// Counted from a standing table's last game.
    #[serde(deserialize_with = "days")]
    pub table_days: u16,
}

fn days<'de, D: Deserializer<'de>>(value: D) -> Result<u16, D::Error> {
    let unfit = "this is a number of days up to 65,535, or 0 for ever";
    u16::deserialize(value).map_err(|_| serde::de::Error::custom(unfit))
}

impl Default for Keep {
    fn default() -> Self {
        Self { ended_days: 90, unfinished_days: 365, guest_days: 90, table_days: 365 }
    }
}

/// A kind of row that gets too old.
struct Expiry {
    table: &'static str,
    key: &'static str,
    is_old: &'static str,
    references: References,
}

const ROOMS: Expiry = Expiry {
    table: "rooms",
    key: "code",
    is_old: OLD_ROOM,
    references: References {
        keeping: &[("standing_tables", "room")],
        following: &[
            ("changes", "room"),
            ("packed_changes", "room"),
            ("members", "room"),
            ("former_members", "room"),
        ],
    },
};
const TABLES: Expiry = Expiry {
    table: "standing_tables",
    key: "id",
    is_old: OLD_TABLE,
    references: References {
        keeping: &[],
        following: &[("table_codes", "table_id"), ("table_members", "table_id")],
    },
};
const GUESTS: Expiry = Expiry {
    table: "players",
    key: "id",
    is_old: OLD_GUEST,
    references: References {
        keeping: &[
            ("members", "player"),
            ("former_members", "player"),
            ("table_members", "player"),
        ],
        following: &[("tokens", "player"), ("handovers", "player")],
    },
};

/// It also packs the rooms that have ended. Tells how many rooms and how many guests it deleted.
pub async fn clean_up(
    service: &Arc<RoomService>,
    keep: &Keep,
) -> Result<(usize, usize), StoreError> {
    let (database, hooks, now) = (&service.database, &service.hooks, service.machine.now());
    let before = |days: u16| match days {
        0 => 0,
        _ => now.saturating_sub(u64::from(days) * DAY_MS) as i64,
    };
    let receipts = query("DELETE FROM receipts WHERE expires_at <= $1").bind(now as i64);
    receipts.execute(&database.writer).await?;
    // A table is kept at least as long as any of its rooms.
    let played = [keep.table_days, keep.ended_days, keep.unfinished_days].map(before);
    let played = played.into_iter().min().unwrap_or(0);
    expire_rooms_of_tables(service, [before(keep.unfinished_days), played]).await?;
    delete(database, &TABLES, References::default(), [before(keep.ended_days), played]).await?;
    let rooms = delete(
        database,
        &ROOMS,
        hooks.references_to_rooms(),
        [keep.ended_days, keep.unfinished_days].map(before),
    )
    .await?;
    crate::packing::pack_ended_rooms(database, now).await?;
    let guests =
        delete(database, &GUESTS, hooks.references_to_players(), [before(keep.guest_days); 2])
            .await?;
    database.empty_the_log().await.map(|()| (rooms, guests))
}

/// Ends each table's game that was last played before the first time, and closes each lobby whose table
/// last played before the second. Those rooms are then deleted with the others.
async fn expire_rooms_of_tables(
    service: &Arc<RoomService>,
    [game, table]: [i64; 2],
) -> Result<(), StoreError> {
    for (old, before) in [("'playing' AND updated_at", game), ("'lobby' AND played_at", table)] {
        let select = format!(
            "SELECT room FROM standing_tables JOIN rooms ON code = room WHERE status = {old} < $1"
        );
        let select = query_scalar(AssertSqlSafe(select.as_str())).bind(before);
        for code in codes(select.fetch_all(&service.database.reports).await?)? {
            if let Err(refusal) = service.execute(code, RoomCommand::Expire).await {
                tracing::warn!(%code, %refusal, "an old room could not be ended");
                continue;
            }
            let update =
                query("UPDATE rooms SET updated_at = -1 WHERE code = $1 AND status = 'over'");
            update.bind(code.to_string()).execute(&service.database.writer).await?;
        }
    }
    Ok(())
}

async fn delete(
    database: &Database,
    expiry: &'static Expiry,
    more: References,
    [first, second]: [i64; 2],
) -> Result<usize, StoreError> {
    let &Expiry { table, key, is_old, references } = expiry;
    let mut is_old = is_old.to_owned();
    for (other, column) in [references.keeping, more.keeping].concat() {
        is_old +=
            &format!(" AND NOT EXISTS (SELECT 1 FROM {other} WHERE {column} = {table}.{key})");
    }
    // It locks the row, and finds out whether someone has just come back.
    let hold = format!("UPDATE {table} SET {key} = {key} WHERE {is_old} AND {key} = $3");
    let select = format!(
        "SELECT {key} FROM {table} WHERE {is_old} AND {key} > $3 ORDER BY {key} LIMIT 1000"
    );
    let (mut last, mut deleted) = (String::new(), 0);
    loop {
        let page = query_scalar(AssertSqlSafe(select.as_str()))
            .bind(first)
            .bind(second)
            .bind(last.clone());
        let page: Vec<String> = page.fetch_all(&database.readers).await?;
        let Some(end) = page.last() else { return Ok(deleted) };
        last.clone_from(end);
        for id in page {
            let (name, hold) = (id.clone(), hold.clone());
            let write = database.write(id.parse().ok(), move |connection| {
                Box::pin(async move {
                    let hold =
                        query(AssertSqlSafe(hold.as_str())).bind(first).bind(second).bind(&id);
                    if hold.execute(&mut *connection).await?.rows_affected() == 0 {
                        return Ok(WriteOutcome::Conflict);
                    }
                    for (table, column) in
                        [references.following, more.following, &[(table, key)]].concat()
                    {
                        let delete = format!("DELETE FROM {table} WHERE {column} = $1");
                        query(AssertSqlSafe(delete.as_str()))
                            .bind(&id)
                            .execute(&mut *connection)
                            .await?;
                    }
                    Ok(WriteOutcome::Done)
                })
            });
            deleted += usize::from(
                past_damage(write.await.map_err(|error| error.in_room(name)))?
                    == Some(WriteOutcome::Done),
            );
        }
    }
}
