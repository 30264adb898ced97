use ludo_api::{Code, ENDED_ROOMS_LISTED, Event, Status};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{Store, StoreError};
use crate::room::{Change, Moment, Room};

/// The player who asked for a write, and the id that their device gave the request.
#[derive(Clone, Copy, Default)]
pub struct Author<'a> {
    pub player: Option<&'a str>,
    pub request: Option<&'a str>,
}

#[derive(PartialEq, Eq)]
pub enum Write {
    Done,
    /// Someone else wrote first, and nothing was changed.
    Overtaken,
}

fn status(room: &Room) -> &'static str {
    match room.status() {
        Status::Lobby => "lobby",
        Status::Playing => "playing",
        Status::Over => "over",
    }
}

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a room has only text keys")
}

fn codes(rows: Vec<String>) -> Vec<Code> {
    rows.iter().filter_map(|code| code.parse().ok()).collect()
}

fn members(room: &Room) -> impl Iterator<Item = &str> + Send {
    room.state.people().map(|(_, person)| person.id.as_str())
}

pub(super) async fn insert(
    connection: &mut AnyConnection,
    room: &Room,
    author: Author<'_>,
    moment: &Moment,
) -> sqlx::Result<Write> {
    let inserted = query(
        "INSERT INTO rooms (code, version, status, state, due_at, updated_at, maker, request)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
    )
    .bind(room.code.to_string())
    .bind(room.version as i64)
    .bind(status(room))
    .bind(json(&room.state))
    .bind(room.due_at(moment).map(|at| at as i64))
    .bind(moment.now as i64)
    .bind(author.player)
    .bind(author.request)
    .execute(&mut *connection)
    .await?;
    if inserted.rows_affected() == 0 {
        return Ok(Write::Overtaken);
    }
    seat_members(connection, None, room, moment.now).await.map(|()| Write::Done)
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

impl Store {
    pub async fn add_room(
        &self,
        room: &Room,
        author: Author<'_>,
        moment: &Moment,
    ) -> Result<Write, StoreError> {
        let mut transaction = self.writer.begin().await?;
        let write = insert(&mut transaction, room, author, moment).await?;
        transaction.commit().await?;
        Ok(write)
    }

    /// Appends a change, if the room is still as `before`. When this returns it is on the disk.
    pub async fn commit(
        &self,
        before: &Room,
        change: &Change,
        author: Author<'_>,
        moment: &Moment,
    ) -> Result<Write, StoreError> {
        let (room, mut transaction) = (&change.room, self.writer.begin().await?);
        let updated = query(
            "UPDATE rooms SET version = $1, status = $2, state = $3, due_at = $4, updated_at = $5
             WHERE code = $6 AND version = $7",
        )
        .bind(room.version as i64)
        .bind(status(room))
        .bind(json(&room.state))
        .bind(room.due_at(moment).map(|at| at as i64))
        .bind(moment.now as i64)
        .bind(room.code.to_string())
        .bind(before.version as i64)
        .execute(&mut *transaction)
        .await?;
        if updated.rows_affected() == 0 {
            return Ok(Write::Overtaken);
        }
        query("INSERT INTO changes (room, version, events, player, request) VALUES ($1, $2, $3, $4, $5)")
            .bind(room.code.to_string())
            .bind(room.version as i64)
            .bind(json(&change.events))
            .bind(author.player)
            .bind(author.request)
            .execute(&mut *transaction)
            .await?;
        seat_members(&mut transaction, Some(before), room, moment.now).await?;
        super::tables::follow(&mut transaction, before, room, moment).await?;
        if let Some(sequel) = &change.sequel
            && insert(&mut transaction, sequel, Author { request: None, ..author }, moment).await?
                == Write::Overtaken
        {
            return Ok(Write::Overtaken);
        }
        transaction.commit().await?;
        Ok(Write::Done)
    }

    pub async fn version(&self, code: Code) -> Result<Option<u64>, StoreError> {
        let select =
            query_scalar("SELECT version FROM rooms WHERE code = $1").bind(code.to_string());
        Ok(select.fetch_optional(&self.readers).await?.map(|version: i64| version as u64))
    }

    pub async fn load(&self, code: Code) -> Result<Room, StoreError> {
        let select =
            query_as("SELECT version, state FROM rooms WHERE code = $1").bind(code.to_string());
        let (version, state): (i64, String) = select.fetch_one(&self.readers).await?;
        // Changes are only ever added, so those up to this version belong to this state.
        let select = query_scalar(
            "SELECT events FROM changes WHERE room = $1 AND version <= $2 ORDER BY version",
        );
        let changes: Vec<String> =
            select.bind(code.to_string()).bind(version).fetch_all(&self.readers).await?;

        let restore = || {
            let events: Option<Vec<Vec<Event>>> =
                changes.iter().map(|json| serde_json::from_str(json).ok()).collect();
            Room::restore(
                code,
                version as u64,
                serde_json::from_str(&state).ok()?,
                events?.concat(),
            )
            .ok()
        };
        restore().ok_or_else(|| StoreError::Unreadable(code.to_string()))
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
            .fetch_optional(&self.readers)
            .await?;
        Ok(version.map(|version: i64| version as u64))
    }

    pub async fn room_made_by(&self, author: Author<'_>) -> Result<Option<Code>, StoreError> {
        let select = query_scalar("SELECT code FROM rooms WHERE maker = $1 AND request = $2");
        Ok(codes(select.bind(author.player).bind(author.request).fetch_all(&self.readers).await?)
            .pop())
    }

    pub async fn open_rooms_of(&self, player: &str) -> Result<Vec<Code>, StoreError> {
        let select = query_scalar(
            "SELECT code FROM members JOIN rooms ON code = room
             WHERE player = $1 AND status <> 'over' ORDER BY updated_at DESC",
        );
        Ok(codes(select.bind(player).fetch_all(&self.readers).await?))
    }

    pub async fn ended_rooms_of(&self, player: &str) -> Result<Vec<Code>, StoreError> {
        let select = query_scalar(
            "SELECT code FROM members JOIN rooms ON code = room
             WHERE player = $1 AND status = 'over' ORDER BY updated_at DESC LIMIT $2",
        );
        Ok(codes(
            select.bind(player).bind(ENDED_ROOMS_LISTED as i64).fetch_all(&self.readers).await?,
        ))
    }

    /// Those that the player has left too, the oldest first.
    pub async fn every_room_of(&self, player: &str) -> Result<Vec<Code>, StoreError> {
        let select = query_scalar(
            "SELECT code FROM rooms WHERE code IN (
                 SELECT room FROM members WHERE player = $1 UNION SELECT room FROM former_members WHERE player = $1
             ) ORDER BY updated_at",
        );
        Ok(codes(select.bind(player).fetch_all(&self.readers).await?))
    }

    /// The rooms that are due soonest, with their times.
    pub async fn next_due(&self, most: i64) -> Result<Vec<(Code, u64)>, StoreError> {
        let select = query_as(
            "SELECT code, due_at FROM rooms WHERE due_at IS NOT NULL ORDER BY due_at LIMIT $1",
        );
        let rows: Vec<(String, i64)> = select.bind(most).fetch_all(&self.readers).await?;
        Ok(rows.iter().filter_map(|(code, at)| Some((code.parse().ok()?, *at as u64))).collect())
    }

    /// Moves a room's next look, unless the room has changed since this version.
    pub async fn postpone(
        &self,
        code: Code,
        version: u64,
        due_at: Option<u64>,
    ) -> Result<(), StoreError> {
        let update = query("UPDATE rooms SET due_at = $1 WHERE code = $2 AND version = $3");
        let update =
            update.bind(due_at.map(|at| at as i64)).bind(code.to_string()).bind(version as i64);
        Ok(update.execute(&self.writer).await.map(drop)?)
    }

    pub async fn contacts(&self, code: Code) -> Result<Vec<(String, u64)>, StoreError> {
        let select = query_as("SELECT player, contact_at FROM members WHERE room = $1")
            .bind(code.to_string());
        let rows: Vec<(String, i64)> = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(player, at)| (player, at as u64)).collect())
    }

    pub async fn save_contacts(&self, contacts: &[(Code, String, u64)]) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin().await?;
        for (code, player, at) in contacts {
            let update = query(
                "UPDATE members SET contact_at = $1 WHERE room = $2 AND player = $3 AND contact_at < $1",
            );
            update
                .bind(*at as i64)
                .bind(code.to_string())
                .bind(player)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }
}
