//! The rows by which a standing table is found: from a code, and from a player.

use std::sync::Arc;

use ludo_api::{Code, Status, TABLES_LISTED};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use crate::database::columns::{code, codes};
use crate::database::{Database, StoreError};
use crate::room::{Room, StandingTable, TableCodes};

/// Where a code leads.
pub struct TableFound {
    /// The room that its table is in now.
    pub room: Code,
    pub is_replaced: bool,
}

pub struct TableStore {
    pub database: Arc<Database>,
}

impl TableStore {
    pub async fn find(&self, any_code: Code) -> Result<Option<TableFound>, StoreError> {
        let select = query_as(
            "SELECT room, standing_tables.link, table_codes.link
             FROM table_codes JOIN standing_tables ON id = table_id WHERE code = $1",
        );
        let row: Option<(String, String, String)> =
            select.bind(any_code.to_string()).fetch_optional(&self.database.readers).await?;
        let Some((room, link, old_link)) = row else { return Ok(None) };
        Ok(Some(TableFound { room: code(&room)?, is_replaced: link != old_link }))
    }

    /// The rooms that the player's tables are in, the last played first.
    pub async fn rooms_of(&self, player: &str) -> Result<Vec<Code>, StoreError> {
        let select = query_scalar(
            "SELECT room FROM table_members JOIN standing_tables ON id = table_id
             WHERE player = $1 AND has_left = 0 ORDER BY played_at DESC, id LIMIT $2",
        );
        let select = select.bind(player).bind(TABLES_LISTED as i64);
        codes(select.fetch_all(&self.database.readers).await?)
    }

    /// The id of every table that knows the player.
    pub async fn ids_of(&self, player: &str) -> Result<Vec<Code>, StoreError> {
        let select = query_scalar("SELECT table_id FROM table_members WHERE player = $1");
        codes(select.bind(player).fetch_all(&self.database.readers).await?)
    }
}

/// Whether a table has had a room of this code. The room itself may have been deleted.
pub async fn is_code_taken(connection: &mut AnyConnection, code: Code) -> sqlx::Result<bool> {
    let select = query("SELECT 1 FROM table_codes WHERE code = $1").bind(code.to_string());
    Ok(select.fetch_optional(connection).await?.is_some())
}

/// The table is in this room from now on.
pub async fn move_table(
    connection: &mut AnyConnection,
    table: &StandingTable,
    room: Code,
    now: u64,
) -> sqlx::Result<()> {
    let Some(codes) = table.codes else { return Ok(()) };
    let upsert = query(
        "INSERT INTO standing_tables (id, room, link, played_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (id) DO UPDATE SET room = $2, link = $3, played_at = $4",
    );
    let upsert = upsert.bind(codes.id.to_string()).bind(room.to_string());
    let upsert = upsert.bind(codes.link.to_string()).bind(table.played_at.unwrap_or(now) as i64);
    upsert.execute(&mut *connection).await?;
    add_code(connection, codes, room).await?;
    list_players(connection, codes, table).await
}

pub async fn add_code(
    connection: &mut AnyConnection,
    codes: TableCodes,
    room: Code,
) -> sqlx::Result<()> {
    let insert = query("INSERT INTO table_codes (code, table_id, link) VALUES ($1, $2, $3)");
    let insert = insert.bind(room.to_string()).bind(codes.id.to_string());
    insert.bind(codes.link.to_string()).execute(connection).await.map(drop)
}

/// Whether a change is one that [`follow_members`] has to store.
pub fn have_members_changed(before: &Room, after: &Room) -> bool {
    let (old, new) = (&before.state.table, &after.state.table);
    let is_at_table = new.codes.is_some() && before.status() != Status::Over;
    is_at_table && (after.status() == Status::Over || old != new && !players(old).eq(players(new)))
}

/// A room that has ended lists nobody. If its table goes on, the next room does.
pub async fn follow_members(
    connection: &mut AnyConnection,
    before: &Room,
    after: &Room,
) -> sqlx::Result<()> {
    match after.state.table.codes.filter(|_| have_members_changed(before, after)) {
        Some(codes) if after.status() == Status::Over => {
            list_players(connection, codes, &StandingTable::default()).await
        }
        Some(codes) => list_players(connection, codes, &after.state.table).await,
        None => Ok(()),
    }
}

fn players(table: &StandingTable) -> impl Iterator<Item = (&str, bool)> + Send {
    let own = table.members.iter().filter(|member| member.with.is_none());
    own.map(|member| (member.id.as_str(), member.has_left))
}

async fn list_players(
    connection: &mut AnyConnection,
    codes: TableCodes,
    table: &StandingTable,
) -> sqlx::Result<()> {
    let id = codes.id.to_string();
    query("DELETE FROM table_members WHERE table_id = $1")
        .bind(&id)
        .execute(&mut *connection)
        .await?;
    for (player, has_left) in Vec::from_iter(players(table)) {
        // A guest whom an ended room still names may have been cleaned up.
        let insert = query(
            "INSERT INTO table_members (table_id, player, has_left)
             SELECT $1, id, $3 FROM players WHERE id = $2",
        );
        insert.bind(&id).bind(player).bind(i64::from(has_left)).execute(&mut *connection).await?;
    }
    Ok(())
}
