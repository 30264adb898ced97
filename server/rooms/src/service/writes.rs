//! The statements that add a room, and that change one.

use std::sync::Arc;

use ludo_api::{RoomMode, Status};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, query, query_scalar};

use super::table_store::{follow_members, have_members_changed, is_code_taken, move_table};
use crate::database::WriteOutcome;
use crate::database::batch::placeholders;
use crate::database::columns::json;
use crate::hooks::Hooks;
use crate::limits::MOST_OPEN_ROOMS;
use crate::room::{Change, Room, Timing};

/// Each number of rows makes two statements, and a connection keeps 100 prepared.
const MOST_ROWS: usize = 32;

/// The player who asked for a write, and the id that their device gave the request.
#[derive(Clone, Default)]
pub struct Author {
    pub player: Option<String>,
    pub request: Option<String>,
}

impl Author {
    pub fn new(player: &str, request: Option<&str>) -> Self {
        Self { player: Some(player.into()), request: request.map(Into::into) }
    }
}

fn status(room: &Room) -> &'static str {
    match room.status() {
        Status::Lobby => "lobby",
        Status::Playing => "playing",
        Status::Over => "over",
    }
}

/// A change that has been decided, and is not stored yet.
pub struct PendingChange {
    pub before: Arc<Room>,
    pub change: Change,
    pub author: Author,
    pub timing: Timing,
}

impl PendingChange {
    /// It seats nobody and opens no room, as nearly all in a game.
    pub fn is_plain(&self) -> bool {
        self.change.next_room.is_none()
            && members(&self.before).eq(members(&self.change.room))
            && !have_members_changed(&self.before, &self.change.room)
    }
}

fn members(room: &Room) -> impl Iterator<Item = &str> + Send {
    room.state.players().map(|(_, person)| person.id.as_str())
}

/// Whether the author takes a seat here that the limit on open rooms forbids. The service has checked
/// that too, but several requests can pass its check at once.
async fn is_one_too_many(
    connection: &mut AnyConnection,
    before: Option<&Room>,
    room: &Room,
    author: &Author,
) -> sqlx::Result<bool> {
    let sits_in = |room: &Room, player: &str| room.state.seat_of(player).is_some();
    let is_new = |player: &&String| {
        sits_in(room, player) && !before.is_some_and(|before| sits_in(before, player))
    };
    let Some(player) =
        author.player.as_ref().filter(is_new).filter(|_| room.state.mode != RoomMode::Public)
    else {
        return Ok(false);
    };
    // It locks the player's row, so that two servers count one after the other.
    query("UPDATE players SET name = name WHERE id = $1")
        .bind(player)
        .execute(&mut *connection)
        .await?;
    let select = query_scalar(
        "SELECT COUNT(*) FROM members JOIN rooms ON code = room WHERE player = $1 AND status <> 'over'",
    );
    let open: i64 = select.bind(player).fetch_one(connection).await?;
    Ok(open as usize >= MOST_OPEN_ROOMS)
}

/// Adds a room, unless its code is taken or its author has made it already.
pub async fn insert_room(
    connection: &mut AnyConnection,
    room: &Room,
    author: &Author,
    timing: &Timing,
) -> sqlx::Result<WriteOutcome> {
    // Those whom a table brings along to its next room take no further seat.
    let is_first = room.state.table.rooms == 1;
    if is_first && is_one_too_many(connection, None, room, author).await?
        || is_code_taken(connection, room.code).await?
    {
        return Ok(WriteOutcome::Conflict);
    }
    let inserted = query(
        "INSERT INTO rooms (code, version, status, state, due_at, updated_at, maker, request)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
    )
    .bind(room.code.to_string())
    .bind(room.version as i64)
    .bind(status(room))
    .bind(json(&room.state))
    .bind(room.due_at(timing).map(|at| at as i64))
    .bind(timing.now as i64)
    .bind(author.player.as_deref())
    .bind(author.request.as_deref())
    .execute(&mut *connection)
    .await?;
    if inserted.rows_affected() == 0 {
        return Ok(WriteOutcome::Conflict);
    }
    move_table(connection, &room.state.table, room.code, timing.now).await?;
    seat_members(connection, None, room, timing.now).await.map(|()| WriteOutcome::Done)
}

async fn seat_members(
    connection: &mut AnyConnection,
    before: Option<&Room>,
    room: &Room,
    now: u64,
) -> sqlx::Result<()> {
    let (old, new): (Vec<_>, Vec<_>) =
        (before.into_iter().flat_map(members).collect(), members(room).collect());
    for &player in &old {
        if !new.contains(&player) {
            let delete = query("DELETE FROM members WHERE room = $1 AND player = $2");
            let note = query(
                "INSERT INTO former_members (room, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            );
            for statement in [delete, note] {
                statement
                    .bind(room.code.to_string())
                    .bind(player)
                    .execute(&mut *connection)
                    .await?;
            }
        }
    }
    for &player in &new {
        if !old.contains(&player) {
            let insert =
                query("INSERT INTO members (room, player, contact_at) VALUES ($1, $2, $3)");
            insert
                .bind(room.code.to_string())
                .bind(player)
                .bind(now as i64)
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(())
}

/// Stores any change, with the room that it opens.
pub async fn append(
    hooks: &dyn Hooks,
    connection: &mut AnyConnection,
    pending: &PendingChange,
) -> sqlx::Result<WriteOutcome> {
    let Some(next_room) = &pending.change.next_room else {
        return append_with_seats(hooks, connection, pending).await;
    };
    // All of a table's rooms count as made by whoever made its first.
    let maker = match next_room.state.table.rooms > 1 {
        true => {
            let select = query_scalar("SELECT maker FROM rooms WHERE code = $1");
            select.bind(pending.before.code.to_string()).fetch_optional(&mut *connection).await?
        }
        false => pending.author.player.clone(),
    };
    let maker = Author { player: maker, request: None };
    // The next room's code may be taken, and then this room's change has to be undone as well.
    let mut both = connection.begin().await?;
    if append_with_seats(hooks, &mut both, pending).await? == WriteOutcome::Done
        && insert_room(&mut both, next_room, &maker, &pending.timing).await? == WriteOutcome::Done
    {
        both.commit().await.map(|()| WriteOutcome::Done)
    } else {
        both.rollback().await.map(|()| WriteOutcome::Conflict)
    }
}

async fn append_with_seats(
    hooks: &dyn Hooks,
    connection: &mut AnyConnection,
    pending: &PendingChange,
) -> sqlx::Result<WriteOutcome> {
    let PendingChange { before, change: Change { room, .. }, author, timing } = pending;
    if is_one_too_many(connection, Some(before), room, author).await?
        || update_rooms(connection, &[pending]).await? == [WriteOutcome::Conflict]
    {
        return Ok(WriteOutcome::Conflict);
    }
    insert_changes(connection, &[pending]).await?;
    seat_members(connection, Some(before), room, timing.now).await?;
    follow_members(connection, before, room).await?;
    hooks.store_with_change(connection, before, room, timing.now).await.map(|()| WriteOutcome::Done)
}

/// Stores plain changes to different rooms, many in each statement.
pub async fn append_plain(
    hooks: &dyn Hooks,
    connection: &mut AnyConnection,
    changes: &[Arc<PendingChange>],
) -> sqlx::Result<Vec<WriteOutcome>> {
    let changes: Vec<_> = changes.iter().map(Arc::as_ref).collect();
    let outcomes = update_rooms(connection, &changes).await?;
    let mut done = Vec::new();
    for (&pending, &outcome) in changes.iter().zip(&outcomes) {
        if outcome == WriteOutcome::Done {
            done.push(pending);
        }
    }
    insert_changes(connection, &done).await?;
    for PendingChange { before, change, timing, .. } in done {
        hooks.store_with_change(connection, before, &change.room, timing.now).await?;
    }
    Ok(outcomes)
}

/// Updates each room that is still as it was before its change, if the author's request is new.
async fn update_rooms(
    connection: &mut AnyConnection,
    changes: &[&PendingChange],
) -> sqlx::Result<Vec<WriteOutcome>> {
    let mut outcomes = Vec::new();
    for part in changes.chunks(MOST_ROWS) {
        let update = format!(
            "WITH next (room, old_version, version, status, state, due_at, updated_at, player, request)
             AS (VALUES ({}))
             UPDATE rooms SET version = next.version, status = next.status, state = next.state,
                 due_at = next.due_at, updated_at = next.updated_at
             FROM next WHERE code = next.room AND rooms.version = old_version AND NOT EXISTS (
                 SELECT 1 FROM changes WHERE changes.room = next.room
                 AND changes.player = next.player AND changes.request = next.request
             ) RETURNING code",
            placeholders(connection, part.len(), 9)
        );
        let mut update = query_scalar(AssertSqlSafe(update.as_str()));
        for PendingChange { before, change: Change { room, .. }, author, timing } in part {
            update = update
                .bind(room.code.to_string())
                .bind(before.version as i64)
                .bind(room.version as i64)
                .bind(status(room))
                .bind(json(&room.state))
                .bind(room.due_at(timing).map(|at| at as i64))
                .bind(timing.now as i64)
                .bind(author.player.as_deref())
                .bind(author.request.as_deref());
        }
        let updated: Vec<String> = update.fetch_all(&mut *connection).await?;
        for pending in part {
            let is_updated = updated.contains(&pending.before.code.to_string());
            outcomes.push(if is_updated { WriteOutcome::Done } else { WriteOutcome::Conflict });
        }
    }
    Ok(outcomes)
}

async fn insert_changes(
    connection: &mut AnyConnection,
    changes: &[&PendingChange],
) -> sqlx::Result<()> {
    for part in changes.chunks(MOST_ROWS) {
        let insert = format!(
            "INSERT INTO changes (room, version, events, player, request) VALUES ({})",
            placeholders(connection, part.len(), 5)
        );
        let mut insert = query(AssertSqlSafe(insert.as_str()));
        for PendingChange { change: Change { room, events, .. }, author, .. } in part {
            insert = insert
                .bind(room.code.to_string())
                .bind(room.version as i64)
                .bind(json(events))
                .bind(author.player.as_deref())
                .bind(author.request.as_deref());
        }
        insert.execute(&mut *connection).await?;
    }
    Ok(())
}
