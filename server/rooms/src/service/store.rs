//! The rooms' rows: each one's state, its changes and its members.

use std::sync::Arc;

use ludo_api::{Code, ENDED_ROOMS_LISTED, Event, Mode, Status};
use sqlx::{AnyConnection, Connection, Row, query, query_as, query_scalar};

use crate::database::batch::Batcher;
use crate::database::columns::{codes, json};
use crate::database::{Database, StoreError, WriteOutcome};
use crate::hooks::Hooks;
use crate::limits::MOST_OPEN_ROOMS;
use crate::packing::PackedChanges;
use crate::room::{Change, Room, State, Timing};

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

/// A room that has not been packed has an empty text.
fn unpack(code: Code, packed: &str) -> Result<PackedChanges, StoreError> {
    if packed.is_empty() {
        return Ok(PackedChanges::default());
    }
    PackedChanges::from_column(packed).ok_or_else(|| StoreError::Unreadable(code.to_string()))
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
        author.player.as_ref().filter(is_new).filter(|_| room.state.mode != Mode::Public)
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
    if is_one_too_many(connection, None, room, author).await? {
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

/// Changes nothing unless the room is still as `before`, and the author's request is new.
async fn append(
    hooks: &dyn Hooks,
    connection: &mut AnyConnection,
    before: &Room,
    Change { room, events, .. }: &Change,
    author: &Author,
    timing: &Timing,
) -> sqlx::Result<WriteOutcome> {
    if is_one_too_many(connection, Some(before), room, author).await? {
        return Ok(WriteOutcome::Conflict);
    }
    let updated = query(
        "UPDATE rooms SET version = $1, status = $2, state = $3, due_at = $4, updated_at = $5
         WHERE code = $6 AND version = $7
         AND NOT EXISTS (SELECT 1 FROM changes WHERE room = $6 AND player = $8 AND changes.request = $9)",
    )
    .bind(room.version as i64)
    .bind(status(room))
    .bind(json(&room.state))
    .bind(room.due_at(timing).map(|at| at as i64))
    .bind(timing.now as i64)
    .bind(room.code.to_string())
    .bind(before.version as i64)
    .bind(author.player.as_deref())
    .bind(author.request.as_deref())
    .execute(&mut *connection)
    .await?;
    if updated.rows_affected() == 0 {
        return Ok(WriteOutcome::Conflict);
    }
    query(
        "INSERT INTO changes (room, version, events, player, request) VALUES ($1, $2, $3, $4, $5)",
    )
    .bind(room.code.to_string())
    .bind(room.version as i64)
    .bind(json(events))
    .bind(author.player.as_deref())
    .bind(author.request.as_deref())
    .execute(&mut *connection)
    .await?;
    seat_members(connection, Some(before), room, timing.now).await?;
    hooks.store_with_change(connection, before, room, timing.now).await.map(|()| WriteOutcome::Done)
}

/// Reads and writes rooms.
pub struct RoomStore {
    database: Arc<Database>,
    hooks: Arc<dyn Hooks>,
    /// A room's version, by its code. Every request asks it.
    versions: Batcher<String, Option<i64>>,
}

impl RoomStore {
    pub(super) fn new(database: Arc<Database>, hooks: Arc<dyn Hooks>) -> Self {
        let select = "SELECT code, version FROM rooms WHERE code IN";
        let versions = Batcher::lookup(&database.readers, select, |row| row.try_get(1));
        Self { database, hooks, versions }
    }

    pub async fn add_room(
        &self,
        room: Arc<Room>,
        author: Author,
        timing: Timing,
    ) -> Result<WriteOutcome, StoreError> {
        self.database
            .write(None, move |connection| {
                Box::pin(async move { insert_room(connection, &room, &author, &timing).await })
            })
            .await
    }

    /// Appends a change, if the room is still as `before`. When this returns it is on the disk.
    pub async fn commit(
        &self,
        before: Arc<Room>,
        change: Change,
        author: Author,
        timing: Timing,
    ) -> Result<WriteOutcome, StoreError> {
        let hooks = self.hooks.clone();
        self.database
            .write(Some(before.code), move |connection| {
                Box::pin(async move {
                    let Some(rematch) = &change.rematch else {
                        return append(&*hooks, connection, &before, &change, &author, &timing)
                            .await;
                    };
                    // The rematch's code may be taken, and then its room has to be undone as well.
                    let mut both = connection.begin().await?;
                    let maker = Author { request: None, ..author.clone() };
                    if append(&*hooks, &mut both, &before, &change, &author, &timing).await?
                        == WriteOutcome::Done
                        && insert_room(&mut both, rematch, &maker, &timing).await?
                            == WriteOutcome::Done
                    {
                        both.commit().await.map(|()| WriteOutcome::Done)
                    } else {
                        both.rollback().await.map(|()| WriteOutcome::Conflict)
                    }
                })
            })
            .await
    }

    pub async fn version(&self, code: Code) -> Result<Option<u64>, StoreError> {
        Ok(self.versions.ask(code.to_string()).await?.map(|version| version as u64))
    }

    pub async fn load(&self, code: Code) -> Result<Room, StoreError> {
        let (version, state, events) = self.since(code, 0).await?;
        Room::restore(code, version, state, events).map_err(|mismatch| {
            tracing::error!(%code, %mismatch, "a stored room does not replay");
            StoreError::Unreadable(code.to_string())
        })
    }

    /// In a running game it reads only what is new.
    pub async fn reload(&self, known: &Room) -> Result<Room, StoreError> {
        let (version, state, events) = self.since(known.code, known.version).await?;
        match known.play_on(version, state, events) {
            Some(room) => Ok(room),
            None => self.load(known.code).await,
        }
    }

    /// A room's version and state, and its events after this version.
    async fn since(&self, code: Code, after: u64) -> Result<(u64, State, Vec<Event>), StoreError> {
        let select = query_as(
            "SELECT version, state, (
                 SELECT COALESCE(string_agg(events, ',' ORDER BY changes.version), '')
                 FROM changes WHERE room = $1 AND changes.version > $2
             ), COALESCE((SELECT packed FROM packed_changes WHERE room = $1), '') FROM rooms WHERE code = $1",
        );
        let (version, state, changes, packed): (i64, String, String, String) = select
            .bind(code.to_string())
            .bind(after as i64)
            .fetch_one(&self.database.readers)
            .await?;
        let changes = serde_json::from_str::<Vec<Vec<Event>>>(&format!("[{changes}]"));
        match (serde_json::from_str(&state), changes) {
            (Ok(state), Ok(changes)) => {
                let mut events = unpack(code, &packed)?.events;
                events.retain(|event| event.version > after);
                events.extend(changes.concat());
                Ok((version as u64, state, events))
            }
            _ => Err(StoreError::Unreadable(code.to_string())),
        }
    }

    /// The version of the room that this request made, if it has been carried out.
    pub async fn outcome_of(
        &self,
        code: Code,
        player: &str,
        request: &str,
    ) -> Result<Option<u64>, StoreError> {
        let select = query_scalar(
            "SELECT version FROM changes WHERE room = $1 AND player = $2 AND request = $3",
        );
        let version = select
            .bind(code.to_string())
            .bind(player)
            .bind(request)
            .fetch_optional(&self.database.readers)
            .await?;
        Ok(version.map(|version: i64| version as u64))
    }

    /// Whether this request is among an ended room's packed changes.
    pub async fn was_packed(
        &self,
        code: Code,
        player: &str,
        request: &str,
    ) -> Result<bool, StoreError> {
        let select = query_scalar("SELECT packed FROM packed_changes WHERE room = $1");
        let packed: Option<String> =
            select.bind(code.to_string()).fetch_optional(&self.database.readers).await?;
        Ok(unpack(code, &packed.unwrap_or_default())?.has_request(player, request))
    }

    pub async fn room_made_by(&self, author: &Author) -> Result<Option<Code>, StoreError> {
        let select = query_scalar("SELECT code FROM rooms WHERE maker = $1 AND request = $2");
        Ok(codes(
            select
                .bind(author.player.as_deref())
                .bind(author.request.as_deref())
                .fetch_all(&self.database.readers)
                .await?,
        )?
        .pop())
    }

    pub async fn open_rooms_of(&self, player: &str) -> Result<Vec<Code>, StoreError> {
        let select = query_scalar(
            "SELECT code FROM members JOIN rooms ON code = room
             WHERE player = $1 AND status <> 'over' ORDER BY updated_at DESC",
        );
        codes(select.bind(player).fetch_all(&self.database.readers).await?)
    }

    pub async fn ended_rooms_of(&self, player: &str) -> Result<Vec<Code>, StoreError> {
        let select = query_scalar(
            "SELECT code FROM members JOIN rooms ON code = room
             WHERE player = $1 AND status = 'over' ORDER BY updated_at DESC LIMIT $2",
        );
        codes(
            select
                .bind(player)
                .bind(ENDED_ROOMS_LISTED as i64)
                .fetch_all(&self.database.readers)
                .await?,
        )
    }

    /// Those that the player has left too, the oldest first.
    pub async fn every_room_of(&self, player: &str) -> Result<Vec<Code>, StoreError> {
        let select = query_scalar(
            "SELECT code FROM rooms WHERE code IN (
                 SELECT room FROM members WHERE player = $1 UNION SELECT room FROM former_members WHERE player = $1
             ) ORDER BY updated_at",
        );
        codes(select.bind(player).fetch_all(&self.database.readers).await?)
    }
}
