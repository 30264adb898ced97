//! The database, which owns every room. Its queries are plain SQL that SQLite and PostgreSQL share.

mod accounts;
mod batch;
mod clean_up;
mod clocks;
mod copies;
mod coupons;
mod database;
mod file_watch;
mod journal;
mod ledger;
mod news;
mod players;
mod queue;
mod receipts;
mod rooms;
mod settings;
mod standings;
mod tables;

use std::sync::Arc;

use ludo_api::Code;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Row, Transaction, query_scalar};
use tokio::sync::mpsc;

pub use self::accounts::{AccountRow, MailCode};
use self::batch::Batcher;
pub use self::coupons::{CouponRow, Stage};
pub use self::database::Database;
use self::database::Pools;
use self::file_watch::FileWatch;
pub use self::journal::Write;
pub use self::ledger::{Book, Books, Cause, Entry, LedgerRow, Usage};
pub use self::news::News;
pub use self::receipts::Receipt;
pub use self::rooms::Author;
pub use self::standings::{Rank, Ranks};
pub use self::tables::{Paperwork, PendingTable};
use crate::metrics::Commits;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
    /// It has no detail from the row, which may hold a secret.
    #[error("the stored row of {0} cannot be read")]
    Unreadable(String),
    #[error("its file was deleted or replaced")]
    FileLost,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error.into())
    }
}

pub struct Store {
    database: Database,
    writer: AnyPool,
    readers: AnyPool,
    /// For the league's pages and other long reads, which no move should wait behind.
    reports: AnyPool,
    /// For finding out whether the database answers, however busy the others are.
    probe: AnyPool,
    file: Option<FileWatch>,
    journal: Batcher<journal::Job, Write>,
    /// Every request asks these two: a room's version by its code, and a token's id and name.
    versions: Batcher<String, Option<i64>>,
    bearers: Batcher<String, Option<(String, String)>>,
    crier: Option<mpsc::Sender<News>>,
}

impl Store {
    pub async fn open(database: &Database, commits: Commits) -> anyhow::Result<Self> {
        let Pools { writer, readers, reports, probe } = database.open().await?;
        let bearers = "SELECT hash, id, name FROM tokens JOIN players ON id = player WHERE hash IN";
        let store = Self {
            file: match database {
                Database::Sqlite(file) => Some(FileWatch::new(file)?),
                Database::Postgres(_) => None,
            },
            journal: journal::start(&writer, commits),
            versions: Batcher::lookup(
                &readers,
                "SELECT code, version FROM rooms WHERE code IN",
                |row| row.try_get(1),
            ),
            bearers: Batcher::lookup(&readers, bearers, |row| {
                Ok((row.try_get(1)?, row.try_get(2)?))
            }),
            crier: matches!(database, Database::Postgres(_)).then(|| news::start(&readers)),
            database: database.clone(),
            writer,
            readers,
            reports,
            probe,
        };
        store.catch_up_standings().await?;
        Ok(store)
    }

    fn is_postgres(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    /// Begins a transaction that runs alone among those with this lock, on every server. Dropping
    /// it undoes it. Nothing else of this store may write while it is held.
    async fn lock(&self, name: &str) -> sqlx::Result<Transaction<'static, Any>> {
        let mut transaction = self.writer.begin().await?;
        next_serial(&mut transaction, name).await?;
        Ok(transaction)
    }

    /// Whether the database answers.
    pub async fn ping(&self) -> Result<(), StoreError> {
        self.check_file()?;
        Ok(self.probe.execute("SELECT 1 FROM rooms LIMIT 1").await.map(drop)?)
    }

    /// The same over a new connection. It waits for as long as the database takes.
    pub async fn ping_anew(&self) -> Result<(), StoreError> {
        let connection = AnyConnection::connect_with(&self.probe.connect_options()).await?;
        Ok(connection.close().await?)
    }

    pub async fn try_a_write(&self) -> Result<(), StoreError> {
        let write = self.write(None, |connection| {
            Box::pin(async move {
                connection
                    .execute("UPDATE locks SET serial = serial + 1 WHERE name = 'health'")
                    .await?;
                Ok(Write::Done)
            })
        });
        write.await.map(drop)
    }

    /// Fails if what has been written would not be found after a restart.
    pub fn check_file(&self) -> Result<(), StoreError> {
        if self.file.as_ref().is_some_and(FileWatch::is_lost) {
            Err(StoreError::FileLost)
        } else {
            Ok(())
        }
    }

    pub fn was_file_lost(&self) -> bool {
        self.file.as_ref().is_some_and(FileWatch::was_lost)
    }

    pub async fn close(&self) {
        for pool in [&self.probe, &self.reports, &self.readers, &self.writer] {
            pool.close().await;
        }
    }
}

/// A number that is higher than any that this lock has given before.
async fn next_serial(transaction: &mut Transaction<'static, Any>, lock: &str) -> sqlx::Result<i64> {
    let update =
        query_scalar("UPDATE locks SET serial = serial + 1 WHERE name = $1 RETURNING serial");
    let serials: Vec<i64> = update.bind(lock).fetch_all(&mut **transaction).await?;
    serials.first().copied().ok_or(sqlx::Error::RowNotFound)
}

fn code(text: &str) -> Result<Code, StoreError> {
    text.parse().map_err(|_| StoreError::Unreadable(text.into()))
}

fn codes(rows: Vec<String>) -> Vec<Code> {
    rows.iter().filter_map(|code| code.parse().ok()).collect()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only text keys")
}
