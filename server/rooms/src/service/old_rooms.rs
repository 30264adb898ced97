//! Makes a standing table of each series of private rooms that an older version has stored.

use ludo_api::{Code, MOST_MEMBERS, Name};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::table_store::{add_code, is_code_taken, move_table};
use super::{Author, RoomService, insert_room};
use crate::database::columns::{codes, json};
use crate::database::{StoreError, WriteOutcome};
use crate::players::player_from_row;
use crate::refusal::Refusal;
use crate::room::{StandingTable, State, TableCodes};

struct OldRoom {
    code: Code,
    state: State,
    maker: String,
}

impl OldRoom {
    fn has_closed(&self) -> bool {
        self.state.end.is_some() && self.state.opening.is_none()
    }
}

impl RoomService {
    /// A server does it before it serves. If it is cut short, the next start goes on with it.
    pub async fn make_tables_of_old_rooms(&self) -> Result<(), Refusal> {
        loop {
            let select = query_scalar("SELECT room FROM rooms_without_table LIMIT 500");
            let page =
                codes(select.fetch_all(&self.database.readers).await.map_err(StoreError::from)?)?;
            if page.is_empty() {
                return Ok(());
            }
            let mut transaction = self.database.lock("queue").await.map_err(StoreError::from)?;
            for code in page {
                self.make_table_if_latest(&mut transaction, code).await?;
            }
            transaction.commit().await.map_err(StoreError::from)?;
        }
    }

    async fn make_table_if_latest(
        &self,
        connection: &mut AnyConnection,
        code: Code,
    ) -> Result<(), StoreError> {
        let delete =
            query("DELETE FROM rooms_without_table WHERE room = $1").bind(code.to_string());
        // Another server may have been quicker.
        let is_ours = delete.execute(&mut *connection).await?.rows_affected() > 0;
        let latest = read(connection, Some(code).filter(|_| is_ours)).await?;
        let Some(mut latest) = latest.filter(|room| !room.has_closed()) else { return Ok(()) };
        let has_rematch =
            read(connection, latest.state.rematch).await?.is_some_and(|own| !own.has_closed());
        if has_rematch || is_code_taken(connection, code).await? {
            return Ok(());
        }

        let (mut table, mut earlier) = ((*latest.state.table).clone(), Vec::new());
        let mut last = table.last_room;
        while let Some(room) = read(connection, last).await?
            && room.state.mode == latest.state.mode
            && room.state.table.codes.is_none()
        {
            table.learn_from(&room.state.table);
            table.played_at = table.played_at.or(Some(room.state.touched_at));
            last = room.state.table.last_room;
            earlier.push(room);
        }
        let first = earlier.last().unwrap_or(&latest).code;
        let codes = TableCodes { id: first, link: first };
        // Its players shared a link for one game. Only a first lobby is still waiting for whoever has it.
        table.is_members_only = table.last_room.is_some() || latest.state.opening.is_some();
        (table.codes, table.rooms) = (Some(codes), earlier.len() as u32 + 1);
        keep_known_players(connection, &mut table).await?;

        let timing = self.timing(Vec::new());
        move_table(connection, &table, code, timing.now).await?;
        latest.state.table = table.into();
        while latest.state.end.is_some() {
            let mut ended = latest.state.clone();
            let Ok(Some(next)) = ended.pass_table_on(code, self.seed(), timing.now) else { break };
            let maker = Author::new(&latest.maker, None);
            if insert_room(connection, &next, &maker, &timing).await? == WriteOutcome::Done {
                (latest.state, latest.state.rematch) = (ended, None);
                break;
            }
        }
        for mut room in earlier {
            room.state.table_mut().codes = Some(codes);
            room.state.keep_only_seated_members();
            add_code(connection, codes, room.code).await?;
            write(connection, &room).await?;
        }
        Ok(write(connection, &latest).await?)
    }
}

/// None also for one that is damaged, which is told to whoever opens it.
async fn read(connection: &mut AnyConnection, code: Option<Code>) -> sqlx::Result<Option<OldRoom>> {
    let Some(code) = code else { return Ok(None) };
    let select = query_as("SELECT state, maker FROM rooms WHERE code = $1").bind(code.to_string());
    let Some((state, maker)): Option<(String, String)> = select.fetch_optional(connection).await?
    else {
        return Ok(None);
    };
    let state = State::from_json(&state).inspect_err(
        |error| tracing::error!(%code, %error, "a room cannot be read, and gets no table"),
    );
    Ok(state.ok().map(|state| OldRoom { code, state, maker }))
}

async fn write(connection: &mut AnyConnection, room: &OldRoom) -> sqlx::Result<()> {
    let update = query("UPDATE rooms SET state = $1 WHERE code = $2").bind(json(&room.state));
    update.bind(room.code.to_string()).execute(connection).await.map(drop)
}

/// Leaves out whoever has been deleted, and names those whose rooms have been.
async fn keep_known_players(
    connection: &mut AnyConnection,
    table: &mut StandingTable,
) -> Result<(), StoreError> {
    for mut member in std::mem::take(&mut table.members) {
        let select = query_scalar("SELECT name FROM players WHERE id = $1 AND name <> ''");
        let name: Option<String> =
            select.bind(member.player()).fetch_optional(&mut *connection).await?;
        let Some(name) = name else { continue };
        if member.name == Name::nobody() {
            member.name = player_from_row(member.id.clone(), &name)?.name;
        }
        member.has_left = table.members.len() >= MOST_MEMBERS;
        table.members.push(member);
    }
    Ok(())
}
