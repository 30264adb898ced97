//! Public tables, from their match to their verdict.

use std::sync::Arc;

use ludo_api::{Code, Earnings, Ineligible, OnlinePlayer, RoomMode, Status};
use ludo_core::engine::Commitment;
use ludo_rooms::database::columns::{code, json};
use ludo_rooms::database::{Database, StoreError};
use ludo_rooms::room::{Room, SeatHolder};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as, query_scalar};

use super::{LedgerTransaction, Periods};
use crate::Config;

/// Whether a player had an account with the current terms.
#[derive(Clone, Copy, PartialEq)]
pub enum AccountStatus {
    Current,
    OldTerms,
    NoAccount,
}

/// A public table that has ended, and has no verdict yet.
pub struct PendingTable {
    pub code: Code,
    pub commitment: Option<Commitment>,
    pub ended_at: u64,
    pub seats: Vec<TableSeat>,
}

/// One of its four players.
pub struct TableSeat {
    pub player: String,
    pub mark: String,
    /// At the start, and at the end.
    pub account_status: [AccountStatus; 2],
}

fn foursome<'a>(marks: impl Iterator<Item = &'a str>) -> String {
    let mut marks = Vec::from_iter(marks);
    marks.sort_unstable();
    marks.concat()
}

/// The limit on tables together that these four have reached, if any.
pub async fn repeat_limit<'a>(
    connection: &mut AnyConnection,
    marks: impl Iterator<Item = &'a str>,
    config: &Config,
    periods: &Periods,
) -> sqlx::Result<Option<Ineligible>> {
    let select = query_scalar(
        "SELECT day FROM public_tables WHERE state = 'confirmed' AND week = $1 AND foursome = $2",
    );
    let days: Vec<String> =
        select.bind(&periods.week).bind(foursome(marks)).fetch_all(connection).await?;
    let today = days.iter().filter(|day| **day == periods.day).count() as u32;
    Ok(if today >= config.public.same_four_a_day {
        Some(Ineligible::SameFourThatDay)
    } else {
        (days.len() as u32 >= config.public.same_four_a_week)
            .then_some(Ineligible::SameFourThatWeek)
    })
}

/// Notes a new public table, in the transaction that opens its room.
pub async fn open_table(
    connection: &mut AnyConnection,
    room: &Room,
    four: &[(OnlinePlayer, String); 4],
) -> sqlx::Result<()> {
    query("INSERT INTO public_tables (room, state, commitment, foursome) VALUES ($1, 'playing', $2, $3)")
        .bind(room.code.to_string())
        .bind(room.state.secret.commitment().to_string())
        .bind(foursome(four.iter().map(|(_, mark)| mark.as_str())))
        .execute(&mut *connection)
        .await?;
    for (player, mark) in four {
        query("INSERT INTO table_seats (room, player, mark, at_start, at_end) VALUES ($1, $2, $3, '', '')")
            .bind(room.code.to_string())
            .bind(&player.id)
            .bind(mark)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

/// Notes a public table's start, walk-outs and end, in the transaction that stores them.
pub async fn follow_table(
    connection: &mut AnyConnection,
    before: &Room,
    room: &Room,
    now: u64,
    terms: &str,
) -> sqlx::Result<()> {
    if room.state.mode != RoomMode::Public || before.status() == Status::Over {
        return Ok(());
    }
    let (code, now) = (room.code.to_string(), now as i64);
    let (starts, ends) = (
        before.status() == Status::Lobby && room.status() != Status::Lobby,
        room.status() == Status::Over,
    );
    for column in [starts.then_some("at_start"), ends.then_some("at_end")].into_iter().flatten() {
        let update = format!(
            "UPDATE table_seats SET {column} = COALESCE((
                 SELECT CASE WHEN terms = $1 THEN 'current' ELSE 'old_terms' END
                 FROM accounts WHERE accounts.player = table_seats.player
             ), 'no_account') WHERE room = $2"
        );
        query(AssertSqlSafe(update.as_str()))
            .bind(terms)
            .bind(&code)
            .execute(&mut *connection)
            .await?;
    }
    for player in room.walk_outs_since(before) {
        let update =
            query("UPDATE table_seats SET walked_out_at = $1 WHERE room = $2 AND player = $3");
        update.bind(now).bind(&code).bind(player).execute(&mut *connection).await?;
    }
    for (seat, person) in room.state.people().filter(|(_, person)| person.has_gone) {
        if before.state.seats[seat]
            .as_ref()
            .and_then(SeatHolder::person)
            .is_some_and(|earlier| !earlier.has_gone)
        {
            let update =
                query("UPDATE table_seats SET has_gone = 1 WHERE room = $1 AND player = $2");
            update.bind(&code).bind(&person.id).execute(&mut *connection).await?;
        }
    }
    if ends {
        let update = query(
            "UPDATE public_tables SET ended_at = $1, state = CASE WHEN state = 'playing' THEN 'pending' ELSE state END
             WHERE room = $2",
        );
        update.bind(now).bind(&code).execute(&mut *connection).await?;
    }
    Ok(())
}

impl LedgerTransaction {
    pub async fn is_pending(&mut self, table: Code) -> Result<bool, StoreError> {
        Ok(self.state_of(table).await?.as_deref() == Some("pending"))
    }

    pub async fn repeat_limit(
        &mut self,
        table: &PendingTable,
        config: &Config,
        periods: &Periods,
    ) -> sqlx::Result<Option<Ineligible>> {
        repeat_limit(
            &mut self.0,
            table.seats.iter().map(|seat| seat.mark.as_str()),
            config,
            periods,
        )
        .await
    }

    pub async fn save_earnings(
        &mut self,
        table: Code,
        player: &str,
        earnings: Earnings,
    ) -> Result<(), StoreError> {
        let update = query("UPDATE table_seats SET earnings = $1 WHERE room = $2 AND player = $3");
        let update = update.bind(json(&earnings)).bind(table.to_string()).bind(player);
        Ok(update.execute(&mut *self.0).await.map(drop)?)
    }

    pub async fn conclude(
        &mut self,
        table: Code,
        is_eligible: bool,
        periods: &Periods,
    ) -> Result<(), StoreError> {
        query("UPDATE public_tables SET state = $1, day = $2, week = $3 WHERE room = $4")
            .bind(if is_eligible { "confirmed" } else { "rejected" })
            .bind(&periods.day)
            .bind(&periods.week)
            .bind(table.to_string())
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    /// False if there is no such public table, or it is void already.
    pub async fn mark_void(&mut self, table: Code) -> Result<bool, StoreError> {
        let update =
            query("UPDATE public_tables SET state = 'void' WHERE room = $1 AND state <> 'void'");
        Ok(update.bind(table.to_string()).execute(&mut *self.0).await?.rows_affected() > 0)
    }

    async fn state_of(&mut self, table: Code) -> sqlx::Result<Option<String>> {
        let select = query_scalar("SELECT state FROM public_tables WHERE room = $1");
        select.bind(table.to_string()).fetch_optional(&mut *self.0).await
    }
}

/// Reads the public tables' rows.
#[derive(Clone)]
pub struct TableStore {
    pub database: Arc<Database>,
}

impl TableStore {
    pub async fn oldest_pending(&self) -> Result<Option<PendingTable>, StoreError> {
        let select = query_as(
            "SELECT room, commitment, ended_at FROM public_tables WHERE state = 'pending' ORDER BY ended_at, room LIMIT 1",
        );
        let row: Option<(String, String, i64)> =
            select.fetch_optional(&self.database.readers).await?;
        let Some((room, commitment, ended_at)) = row else { return Ok(None) };
        let select = query_as(
            "SELECT player, mark, at_start, at_end FROM table_seats WHERE room = $1 ORDER BY player",
        );
        let seats: Vec<(String, String, String, String)> =
            select.bind(&room).fetch_all(&self.database.readers).await?;
        let account_status = |word: String| match word.as_str() {
            "current" => AccountStatus::Current,
            "old_terms" => AccountStatus::OldTerms,
            _ => AccountStatus::NoAccount,
        };
        let seat = |(player, mark, at_start, at_end)| TableSeat {
            player,
            mark,
            account_status: [at_start, at_end].map(account_status),
        };
        Ok(Some(PendingTable {
            code: code(&room)?,
            commitment: commitment.parse().ok(),
            ended_at: ended_at as u64,
            seats: seats.into_iter().map(seat).collect(),
        }))
    }

    /// None unless the player sat at this public table, and it has ended.
    pub async fn earnings(
        &self,
        table: Code,
        player: &str,
    ) -> Result<Option<Earnings>, StoreError> {
        let select = query_as(
            "SELECT state, COALESCE(earnings, '') FROM public_tables JOIN table_seats USING (room)
             WHERE room = $1 AND player = $2 AND ended_at IS NOT NULL",
        );
        let row: Option<(String, String)> = select
            .bind(table.to_string())
            .bind(player)
            .fetch_optional(&self.database.readers)
            .await?;
        let earnings = |(state, json): (String, String)| match state.as_str() {
            "pending" => Ok(Earnings::Pending),
            "void" => Ok(Earnings::Void),
            _ => serde_json::from_str(&json).map_err(|_| StoreError::Unreadable(table.to_string())),
        };
        row.map(earnings).transpose()
    }

    pub async fn pending_tables_of(&self, player: &str) -> Result<u32, StoreError> {
        let select = query_scalar(
            "SELECT COUNT(*) FROM public_tables JOIN table_seats USING (room) WHERE player = $1 AND state = 'pending'",
        );
        Ok(select
            .bind(player)
            .fetch_one(&self.database.readers)
            .await
            .map(|count: i64| count as u32)?)
    }
}
