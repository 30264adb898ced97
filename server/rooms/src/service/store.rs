//! The rooms' rows: each one's state, its changes and its members.

use std::sync::Arc;

use ludo_api::{Code, ENDED_ROOMS_LISTED, HistoryEntry};
use sqlx::{Row, query, query_as, query_scalar};

use super::writes::{Author, PendingChange, append, append_plain, insert_room};
use crate::database::batch::Batcher;
use crate::database::columns::{codes, json};
use crate::database::{COMMIT_SPACING, Database, StoreError, WriteOutcome};
use crate::hooks::Hooks;
use crate::packing::PackedChanges;
use crate::room::{Room, State, Timing};

/// A room that has not been packed has an empty text.
fn unpack(code: Code, packed: &str) -> Result<PackedChanges, StoreError> {
    if packed.is_empty() {
        return Ok(PackedChanges::default());
    }
    PackedChanges::from_column(packed).ok_or_else(|| StoreError::Unreadable(code.to_string()))
}

/// Reads and writes rooms.
pub struct RoomStore {
    database: Arc<Database>,
    hooks: Arc<dyn Hooks>,
    /// A room's version, by its code. Every request asks it.
    versions: Batcher<String, Option<i64>>,
    /// Each statement is a trip to SQLite's thread and back, so changes that wait together share theirs.
    plain_changes: Batcher<Arc<PendingChange>, WriteOutcome>,
}

impl RoomStore {
    pub(super) fn new(database: Arc<Database>, hooks: Arc<dyn Hooks>) -> Self {
        let select = "SELECT code, version FROM rooms WHERE code IN";
        let versions = Batcher::lookup(&database.readers, select, |row| row.try_get(1));
        let shared = (database.clone(), hooks.clone());
        let plain_changes =
            Batcher::new(COMMIT_SPACING, move |changes: Vec<Arc<PendingChange>>| {
                let (database, hooks) = shared.clone();
                async move {
                    let write = database.write_several(None, move |connection| {
                        Box::pin(async move { append_plain(&*hooks, connection, &changes).await })
                    });
                    write.await
                }
            });
        Self { database, hooks, versions, plain_changes }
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

    /// Appends a change, if the room is still as it was before. When this returns it is on the disk.
    pub async fn commit(&self, pending: PendingChange) -> Result<WriteOutcome, StoreError> {
        let (code, hooks, pending) = (pending.before.code, self.hooks.clone(), Arc::new(pending));
        match self.commit_with_others(pending.clone()).await {
            // The damage may be another room's.
            Err(StoreError::Damaged(_)) => {
                let alone = self.database.write_alone(move |connection| {
                    Box::pin(async move { append(&*hooks, connection, &pending).await })
                });
                Box::pin(alone).await.map_err(|error| error.in_room(code))
            }
            outcome => outcome,
        }
    }

    async fn commit_with_others(
        &self,
        pending: Arc<PendingChange>,
    ) -> Result<WriteOutcome, StoreError> {
        // PostgreSQL would lock one statement's rooms in any order, and two servers could deadlock.
        if pending.is_plain() && !self.database.is_postgres() {
            return self.plain_changes.ask(pending).await;
        }
        let hooks = self.hooks.clone();
        self.database
            .write(Some(pending.before.code), move |connection| {
                Box::pin(async move { append(&*hooks, connection, &pending).await })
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
    async fn since(
        &self,
        code: Code,
        after: u64,
    ) -> Result<(u64, State, Vec<HistoryEntry>), StoreError> {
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
            .await
            .map_err(|error| StoreError::from(error).in_room(code))?;
        let changes = serde_json::from_str::<Vec<Vec<HistoryEntry>>>(&format!("[{changes}]"));
        match (State::from_json(&state), changes) {
            (Ok(state), Ok(changes)) => {
                let mut events = unpack(code, &packed)?.events;
                events.retain(|event| event.version > after);
                events.extend(changes.concat());
                Ok((version as u64, state, events))
            }
            _ => Err(StoreError::Unreadable(code.to_string())),
        }
    }

    /// Takes a player's names out of a room whose history is damaged, and which no command can change.
    pub(super) async fn erase_from_damaged(
        &self,
        code: Code,
        player: &str,
    ) -> Result<(), StoreError> {
        let select = query_scalar("SELECT state FROM rooms WHERE code = $1").bind(code.to_string());
        let stored: String = select.fetch_one(&self.database.readers).await?;
        let mut state =
            State::from_json(&stored).map_err(|_| StoreError::Unreadable(code.to_string()))?;
        state.erase_names_of(player);
        let update = query("UPDATE rooms SET state = $1 WHERE code = $2").bind(json(&state));
        Ok(update.bind(code.to_string()).execute(&self.database.writer).await.map(drop)?)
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

    /// The rooms where the player has a seat, ended or not, the oldest first.
    pub async fn seats_of(&self, player: &str) -> Result<Vec<Code>, StoreError> {
        let select = query_scalar(
            "SELECT code FROM members JOIN rooms ON code = room WHERE player = $1 ORDER BY updated_at",
        );
        codes(select.bind(player).fetch_all(&self.database.readers).await?)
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
