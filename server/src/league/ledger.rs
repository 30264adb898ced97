//! The ledger of points and credits. Rows are only ever added.

use std::sync::Arc;

use futures_util::{Stream, TryStreamExt};
use ludo_api::Code;
use ludo_rooms::database::{Database, StoreError, next_serial};
use serde::Serialize;
use sqlx::{Any, AnyExecutor, AssertSqlSafe, Transaction, query, query_as, query_scalar};

use super::Periods;

/// The ledger, locked, with all that has to change in step with it.
pub struct LedgerTransaction(pub(crate) Transaction<'static, Any>);

/// What an amount counts towards.
#[derive(Clone, Copy, PartialEq)]
pub enum Book {
    Weekly,
    Monthly,
    Credits,
}

/// Why an entry was written.
#[derive(Clone, Copy)]
pub enum Cause {
    Table,
    Void,
    Request,
    Refund,
}

/// A row to be added.
pub struct Entry<'a> {
    pub player: &'a str,
    pub mark: &'a str,
    pub book: Book,
    pub amount: i64,
    pub cause: Cause,
    pub reference: Code,
}

/// A row, as it is exported.
#[derive(Serialize)]
pub struct LedgerRow {
    pub serial: i64,
    pub written_at: u64,
    pub player: String,
    pub name: String,
    pub book: String,
    pub amount: i64,
    pub cause: String,
    pub reference: String,
    pub period: String,
}

/// What an address has had so far, less what was voided.
pub struct Usage {
    pub weekly_tables: u32,
    pub monthly_tables: u32,
    pub credits_today: u32,
    pub credits_this_week: u32,
    pub is_banned: bool,
}

impl Book {
    fn name(self) -> &'static str {
        match self {
            Self::Weekly => "weekly",
            Self::Monthly => "monthly",
            Self::Credits => "credits",
        }
    }
}

impl Cause {
    fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Void => "void",
            Self::Request => "request",
            Self::Refund => "refund",
        }
    }
}

/// Counts the tables among rows of the weekly or the monthly book.
pub(super) const TABLES: &str =
    "CAST(COALESCE(SUM(CASE WHEN cause = 'table' THEN 1 ELSE -1 END), 0) AS BIGINT)";

async fn balance(database: impl AnyExecutor<'_>, player: &str) -> Result<i64, StoreError> {
    let select = query_scalar(
        "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger WHERE player = $1 AND book = 'credits'",
    );
    Ok(select.bind(player).fetch_one(database).await?)
}

impl LedgerTransaction {
    pub async fn write(
        &mut self,
        entry: &Entry<'_>,
        periods: &Periods,
        now: u64,
    ) -> Result<(), StoreError> {
        query(
            "INSERT INTO ledger (serial, written_at, player, mark, book, amount, cause, reference, day, period)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        )
        .bind(next_serial(&mut self.0, "ledger").await?)
        .bind(now as i64)
        .bind(entry.player)
        .bind(entry.mark)
        .bind(entry.book.name())
        .bind(entry.amount)
        .bind(entry.cause.name())
        .bind(entry.reference.to_string())
        .bind(&periods.day)
        .bind(if entry.book == Book::Monthly { &periods.month } else { &periods.week })
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }

    /// Adds the opposite of each entry that a table or a request made, in that entry's periods.
    /// Tells how many there were.
    pub async fn reverse(
        &mut self,
        reference: Code,
        made_by: Cause,
        cause: Cause,
        now: u64,
    ) -> Result<usize, StoreError> {
        let select = query_scalar(
            "SELECT serial FROM ledger WHERE reference = $1 AND cause = $2 ORDER BY serial",
        );
        let serials: Vec<i64> =
            select.bind(reference.to_string()).bind(made_by.name()).fetch_all(&mut *self.0).await?;
        for serial in &serials {
            query(
                "INSERT INTO ledger (serial, written_at, player, mark, book, amount, cause, reference, day, period)
                 SELECT $1, $2, player, mark, book, -amount, $3, reference, day, period FROM ledger WHERE serial = $4",
            )
            .bind(next_serial(&mut self.0, "ledger").await?)
            .bind(now as i64)
            .bind(cause.name())
            .bind(serial)
            .execute(&mut *self.0)
            .await?;
        }
        Ok(serials.len())
    }

    pub async fn usage(&mut self, mark: &str, periods: &Periods) -> Result<Usage, StoreError> {
        let earned = "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger
            WHERE mark = $1 AND book = 'credits' AND period = $2 AND cause IN ('table', 'void')";
        let select = format!(
            "SELECT (SELECT {TABLES} FROM ledger WHERE mark = $1 AND book = 'weekly' AND period = $2),
                (SELECT {TABLES} FROM ledger WHERE mark = $1 AND book = 'monthly' AND period = $3),
                ({earned} AND day = $4), ({earned}), (SELECT COUNT(*) FROM bans WHERE mark = $1)"
        );
        let select = query_as(AssertSqlSafe(select.as_str()))
            .bind(mark)
            .bind(&periods.week)
            .bind(&periods.month)
            .bind(&periods.day);
        let (weekly, monthly, today, week, bans): (i64, i64, i64, i64, i64) =
            select.fetch_one(&mut *self.0).await?;
        Ok(Usage {
            weekly_tables: weekly as u32,
            monthly_tables: monthly as u32,
            credits_today: today as u32,
            credits_this_week: week as u32,
            is_banned: bans > 0,
        })
    }

    pub async fn balance(&mut self, player: &str) -> Result<i64, StoreError> {
        balance(&mut *self.0, player).await
    }

    pub async fn commit(mut self) -> Result<(), StoreError> {
        self.add_up().await?;
        Ok(self.0.commit().await?)
    }
}

/// Reads the ledger, and locks it for writing.
#[derive(Clone)]
pub struct Ledger {
    pub database: Arc<Database>,
}

impl Ledger {
    pub async fn lock(&self) -> Result<LedgerTransaction, StoreError> {
        Ok(LedgerTransaction(self.database.lock("ledger").await?))
    }

    pub async fn balance(&self, player: &str) -> Result<i64, StoreError> {
        balance(&self.database.readers, player).await
    }

    pub async fn voided_credits(&self, player: &str) -> Result<u32, StoreError> {
        let select = query_scalar(
            "SELECT CAST(COALESCE(-SUM(amount), 0) AS BIGINT) FROM ledger WHERE player = $1 AND book = 'credits' AND cause = 'void'",
        );
        let credits: i64 = select.bind(player).fetch_one(&self.database.readers).await?;
        Ok(credits as u32)
    }

    /// One player's rows, or everyone's, which may be too many to hold at once.
    pub fn rows<'a>(
        &'a self,
        player: Option<&'a str>,
    ) -> impl Stream<Item = Result<LedgerRow, StoreError>> {
        let select = format!(
            "SELECT serial, written_at, player, name, book, amount, cause, reference, period
             FROM ledger JOIN players ON id = player WHERE {} = $1 ORDER BY serial",
            if player.is_some() { "player" } else { "''" }
        );
        let select = query_as::<_, (_, i64, _, _, _, _, _, _, _)>(AssertSqlSafe(select))
            .bind(player.unwrap_or_default());
        let row = |(serial, at, player, name, book, amount, cause, reference, period)| LedgerRow {
            serial,
            written_at: i64::unsigned_abs(at),
            player,
            name,
            book,
            amount,
            cause,
            reference,
            period,
        };
        select.fetch(&self.database.reports).map_ok(row).err_into()
    }
}
