//! The database, which owns every room. Its queries are plain SQL that PostgreSQL takes too.

mod players;
mod rooms;

use std::path::Path;

use anyhow::Context;
use sqlx::any::AnyPoolOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions, Executor};

pub use self::rooms::{Author, Write};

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
                let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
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

    /// Whether the database answers.
    pub async fn ping(&self) -> Result<(), StoreError> {
        Ok(self.readers.execute("SELECT 1 FROM rooms LIMIT 1").await.map(drop)?)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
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
