//! The two databases, and all that differs in opening them.

use std::fmt;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};

/// FULL syncs the log in every commit, so an acknowledged action outlives a power cut. A deleted
/// address is overwritten, not only freed. The undo log of a statement with many rows would go to a
/// temporary file. A longer log is copied into the database less often, and a page that it holds
/// several times is copied once. The page cache grows as it is used, up to 16 MB for a connection.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA secure_delete = ON; PRAGMA cache_size = -16000; PRAGMA temp_store = MEMORY; \
    PRAGMA wal_autocheckpoint = 3500";
/// Commits are synced whatever the database's default, and a server that freezes lets go of its locks.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '4s'; \
    SET client_min_messages = warning; \
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";
/// How long a request waits for a connection before it is refused.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(4);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that has lain idle for this long may have died meanwhile.
const PING_AFTER_IDLE: Duration = Duration::from_millis(500);

/// Where the database is, as `--database` gives it.
#[derive(Clone)]
pub enum DatabaseLocation {
    Sqlite(PathBuf),
    /// Its URL, which may hold a password.
    Postgres(String),
}

impl FromStr for DatabaseLocation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| text.starts_with(prefix));
        match text.split_once("://") {
            // Whatever its name, a database that is there is opened.
            None if Path::new(text).is_file() => Ok(Self::Sqlite(text.into())),
            None if starts(&["postgres:", "postgresql:"])
                || text.contains("host=")
                || text.contains("dbname=") =>
            {
                Err(
                    "a PostgreSQL database is given as a URL with two slashes, such as postgres://ludo@localhost/ludo",
                )
            }
            None if starts(&["sqlite:", "file:"]) => {
                Err("an SQLite database is given as its path alone, with nothing in front")
            }
            None if starts(&["~"]) => {
                Err("nothing has expanded the ~ in the database's path: give the whole path")
            }
            None if Path::new(text).is_dir() => {
                Err("the database's path is a folder: add the name of a file, such as ludo.sqlite")
            }
            None if text.trim().is_empty() => Err("the database's path is empty"),
            None => Ok(Self::Sqlite(text.into())),
            Some(("postgres" | "postgresql", _)) if without_password(text).is_some() => {
                Ok(Self::Postgres(text.into()))
            }
            Some(_) => {
                Err("a database is a file's path, or a URL such as postgres://ludo@localhost/ludo")
            }
        }
    }
}

/// Without the password.
impl fmt::Display for DatabaseLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(f),
            Self::Postgres(url) => without_password(url).ok_or(fmt::Error)?.fmt(f),
        }
    }
}

/// None if it is not a PostgreSQL URL.
#[cfg(feature = "postgres")]
fn without_password(url: &str) -> Option<String> {
    let url: sqlx::postgres::PgConnectOptions = url.parse().ok()?;
    let (host, port) = (url.get_host(), url.get_port());
    Some(format!("postgres://{host}:{port}/{}", url.get_database().unwrap_or_default()))
}

#[cfg(not(feature = "postgres"))]
fn without_password(_: &str) -> Option<String> {
    None
}

/// The connections of a [`Database`](super::Database), by their use.
pub struct Pools {
    pub writer: AnyPool,
    pub readers: AnyPool,
    pub reports: AnyPool,
    pub probe: AnyPool,
}

impl DatabaseLocation {
    /// Any number of servers can hold it. None for PostgreSQL.
    pub fn lock_for_serving(&self) -> Result<Option<File>> {
        self.lock(File::try_lock_shared, "move-to is copying this database")
    }

    /// Nobody can hold it while a server runs, and no server starts while it is held.
    pub fn lock_for_moving(&self) -> Result<Option<File>> {
        self.lock(File::try_lock, "a server is running on this database, or another move-to is: stop it first, or later moves would be left behind")
    }

    /// The lock is on a file of its own, since SQLite has its own locks on the database.
    fn lock(
        &self,
        take: fn(&File) -> Result<(), TryLockError>,
        if_held: &str,
    ) -> Result<Option<File>> {
        let Self::Sqlite(database) = self else { return Ok(None) };
        let path = std::fs::canonicalize(database)?.with_added_extension("lock");
        let file = File::open(&path).or_else(|_| File::create(&path));
        let file = file.with_context(|| format!("cannot open {}", path.display()))?;
        match take(&file) {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => bail!("{if_held}"),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Creates or migrates it.
    pub async fn open(&self) -> Result<Pools> {
        sqlx::any::install_default_drivers();
        // SQLite takes one writer at a time, and queueing here is fairer than its busy loop.
        let (url, settings, writers) = match self {
            Self::Postgres(url) => (url.clone(), POSTGRES_SETTINGS, 4),
            Self::Sqlite(file) => {
                create_privately(file)?;
                // sqlx takes only a URL here, and its own way of making one leaves % and \ as they are.
                let path = std::path::absolute(file)?;
                let path = path.to_str().context("its path is not UTF-8")?;
                (
                    format!("sqlite:{}", utf8_percent_encode(path, NON_ALPHANUMERIC)),
                    SQLITE_SETTINGS,
                    1,
                )
            }
        };
        // A pool would try until its time is up, and then not tell the cause.
        let first = tokio::time::timeout(CONNECT_TIMEOUT, AnyConnection::connect(&url)).await;
        let mut first = first.context("it does not answer")?.map_err(explain)?;
        first.execute(settings).await?;
        // With `run`, the compiler cannot see that this future is `Send`, which the app needs.
        sqlx::migrate!("../migrations")
            .run_direct(None, &mut first, false)
            .await
            .context("it may come from a newer version of the server")?;

        let pool = |connections| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(ACQUIRE_TIMEOUT)
                .test_before_acquire(false)
                .after_connect(move |new, _| {
                    Box::pin(async move { new.execute(settings).await.map(drop) })
                })
                .before_acquire(|idle, since| {
                    Box::pin(async move {
                        Ok(since.idle_for < PING_AFTER_IDLE || idle.ping().await.is_ok())
                    })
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
        // SQLite deletes its log when the last connection closes, so this one is kept open.
        let probe =
            pool(1).idle_timeout(None).max_lifetime(None).acquire_timeout(2 * CONNECT_TIMEOUT);
        let pools = Pools {
            writer: writer.connect(&url).await?,
            readers: pool(6).connect(&url).await?,
            reports: pool(1).connect(&url).await?,
            probe: probe.connect(&url).await?,
        };
        first.close().await?;
        Ok(pools)
    }
}

/// SQLite says only that it is "unable to open" a file that belongs to another user.
fn explain(error: sqlx::Error) -> anyhow::Error {
    const CANNOT_OPEN: &str = "14";
    let code = error.as_database_error().and_then(|error| error.code());
    if code.is_some_and(|code| code == CANNOT_OPEN) {
        return anyhow::anyhow!(
            "this user may not read and write it, or its folder: check their owner"
        );
    }
    error.into()
}

/// The file holds the secrets of running games, so other users of the machine may not read it.
fn create_privately(file: &Path) -> std::io::Result<()> {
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
