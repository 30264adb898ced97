//! The two databases, and all that differs in opening them.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::any::AnyPoolOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Executor};

/// FULL syncs the log in every commit, so an acknowledged action outlives a power cut. A deleted
/// address is overwritten, not only freed.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA secure_delete = ON; PRAGMA cache_size = -8000";
/// Commits are synced whatever the database's default, and a server that freezes lets go of its locks.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '4s'; \
    SET client_min_messages = warning; \
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";
/// How long a request waits for a connection before it is refused.
const PATIENCE: Duration = Duration::from_secs(4);
/// A connection that has lain idle for this long may have died meanwhile.
const DOUBT: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    /// Its URL, which may hold a password.
    Postgres(String),
}

impl FromStr for Database {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once("://") {
            None => Ok(Self::Sqlite(text.into())),
            Some(("postgres" | "postgresql", _)) if text.parse::<PgConnectOptions>().is_ok() => {
                Ok(Self::Postgres(text.into()))
            }
            Some(_) => {
                Err("a database is a file's path, or a URL such as postgres://ludo@localhost/ludo")
            }
        }
    }
}

/// Without the password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(f),
            Self::Postgres(url) => {
                let url: PgConnectOptions = url.parse().map_err(|_| fmt::Error)?;
                write!(
                    f,
                    "postgres://{}/{}",
                    url.get_host(),
                    url.get_database().unwrap_or_default()
                )
            }
        }
    }
}

impl Database {
    /// Creates or migrates it, and gives a pool for writing and one for reading.
    pub(super) async fn open(&self) -> Result<(AnyPool, AnyPool)> {
        sqlx::any::install_default_drivers();
        // SQLite takes one writer at a time, and queueing here is fairer than its busy loop.
        let (url, settings, writers) = match self {
            Self::Postgres(url) => (url.clone(), POSTGRES_SETTINGS, 4),
            Self::Sqlite(file) => {
                create_privately(file)?;
                let options = SqliteConnectOptions::new().filename(std::path::absolute(file)?);
                (options.to_url_lossy().into(), SQLITE_SETTINGS, 1)
            }
        };
        // A pool would try until its time is up, and then not tell the cause.
        let mut first = AnyConnection::connect(&url).await?;
        first.execute(settings).await?;
        sqlx::migrate!()
            .run(&mut first)
            .await
            .context("it may come from a newer version of the server")?;

        let pool = |connections| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(false)
                .after_connect(move |new, _| {
                    Box::pin(async move { new.execute(settings).await.map(drop) })
                })
                .before_acquire(|idle, since| {
                    Box::pin(async move { Ok(since.idle_for < DOUBT || idle.ping().await.is_ok()) })
                })
        };
        // On a full disk SQLite rolls back by itself. sqlx then takes the transaction for still
        // open, and would make later ones mere savepoints, whose "commit" syncs nothing.
        let writer = pool(writers).after_release(|used, _| {
            Box::pin(async move {
                Ok(!used.is_in_transaction()
                    || used.ping().await.is_ok() && !used.is_in_transaction())
            })
        });
        let pools = (writer.connect(&url).await?, pool(6).connect(&url).await?);
        first.close().await?;
        Ok(pools)
    }
}

/// The file holds the secrets of running games, so other users of the machine may not read it.
pub(super) fn create_privately(file: &Path) -> std::io::Result<()> {
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing a file drops this process's locks on it, so one that exists is not opened.
    match options.create_new(true).write(true).open(file) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}
