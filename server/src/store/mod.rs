//! The database, which owns every room. Its queries are plain SQL that PostgreSQL takes too.

mod accounts;
mod coupons;
mod ledger;
mod players;
mod queue;
mod rooms;
mod standings;
mod tables;

use std::path::Path;

use anyhow::Context;
use ludo_api::Code;
use sqlx::any::AnyPoolOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Any, AnyPool, ConnectOptions, Executor, Transaction, query_scalar};

pub use self::accounts::{AccountRow, MailCode};
pub use self::coupons::{CouponRow, Stage};
pub use self::ledger::{Book, Books, Cause, Entry, LedgerRow, Usage};
pub use self::rooms::{Author, Write};
pub use self::standings::{Rank, Ranks};
pub use self::tables::{Paperwork, PendingTable};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    /// It has no detail from the row, which may hold a secret.
    #[error("the stored row of {0} cannot be read")]
    Unreadable(String),
}

pub struct Store {
    /// SQLite takes one writer at a time, and queueing here is fairer than its busy loop.
    writer: AnyPool,
    readers: AnyPool,
}

impl Store {
    pub async fn open(file: &Path) -> anyhow::Result<Self> {
        create_privately(file)?;
        sqlx::any::install_default_drivers();
        let url = SqliteConnectOptions::new().filename(std::path::absolute(file)?).to_url_lossy();
        let pool = |connections| {
            let options =
                AnyPoolOptions::new().max_connections(connections).test_before_acquire(false);
            options.after_connect(|connection, _| {
                // FULL syncs the log in every commit, so an acknowledged action outlives a power cut.
                // A deleted address is overwritten, not only freed.
                let settings =
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
                Box::pin(async move { connection.execute(settings).await.map(drop) })
            })
        };
        let writer = pool(1).connect(url.as_str()).await?;
        sqlx::migrate!()
            .run(&writer)
            .await
            .context("it may come from a newer version of the server")?;
        Ok(Self { writer, readers: pool(4).connect(url.as_str()).await? })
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
        Ok(self.readers.execute("SELECT 1 FROM rooms LIMIT 1").await.map(drop)?)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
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

/// The file holds the secrets of running games, so other users of the machine may not read it.
fn create_privately(file: &Path) -> std::io::Result<()> {
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}
