//! Opening a database. It is looked at before anything is written to it, and only a server migrates it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, Connection, Executor, query_as, query_scalar};

use super::pools::{POSTGRES_SETTINGS, Pools, SQLITE_SETTINGS};
use super::{DatabaseLocation, sqlite_file};

static MIGRATIONS: Migrator = sqlx::migrate!("../migrations");
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// Who opens a database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opener {
    /// It makes a missing database. It migrates an older one, and keeps a copy of an SQLite file first.
    Server,
    /// The same with no copy, since nobody goes back to an older app.
    App,
    /// It takes only a database that a server of this version has run on.
    Command,
}

/// A database that is Ludo's, or is still to be made. Nothing has been written to it yet.
pub struct Found {
    pub location: DatabaseLocation,
    pub connection: AnyConnection,
    /// Its last migration. It is 0 for a new one.
    pub migration: i64,
    opener: Opener,
}

impl DatabaseLocation {
    pub async fn find(&self, opener: Opener) -> Result<Found> {
        sqlx::any::install_default_drivers();
        let url = match self {
            Self::Postgres(url) => url.clone(),
            Self::Sqlite(file) if opener == Opener::Command => {
                ensure!(file.try_exists()?, "there is no database there: check --database");
                refuse_anothers_log(file)?;
                sqlite_file::url(file)? + "?mode=ro"
            }
            Self::Sqlite(file) => {
                make_if_missing(file).await?;
                sqlite_file::url(file)?
            }
        };
        let mut connection = self.connect(&url).await?;
        let migration = self.last_migration(&mut connection).await?;
        if migration == 0 && opener == Opener::Command {
            bail!("it is empty, so no server has run on it: check --database");
        } else if migration == 0 && opener == Opener::Server && matches!(self, Self::Sqlite(_)) {
            bail!(
                "the file is empty. Put a backup in its place, or delete it to begin with no players"
            );
        }
        Ok(Found { location: self.clone(), connection, migration, opener })
    }

    /// A pool would try until its time is up, and then not tell the cause.
    async fn connect(&self, url: &str) -> Result<AnyConnection> {
        let connected = tokio::time::timeout(CONNECT_TIMEOUT, AnyConnection::connect(url)).await;
        connected.context("it does not answer")?.map_err(|error| self.explain(error))
    }

    async fn last_migration(&self, connection: &mut AnyConnection) -> Result<i64> {
        let tables = query_scalar(match self {
            Self::Sqlite(_) => "SELECT name FROM sqlite_schema WHERE type = 'table'",
            // Other programs may have tables of their own beside ours.
            Self::Postgres(_) => {
                "SELECT '_sqlx_migrations' WHERE to_regclass('_sqlx_migrations') IS NOT NULL"
            }
        });
        let tables: Vec<String> =
            tables.fetch_all(&mut *connection).await.map_err(|error| self.explain(error))?;
        let mut applied: Vec<(i64, Vec<u8>)> = Vec::new();
        if tables.iter().any(|table| table == "_sqlx_migrations") {
            let select =
                query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
            applied = select.fetch_all(connection).await?;
        }
        let is_ours = match applied.first() {
            Some((_, checksum)) => {
                MIGRATIONS.iter().next().is_some_and(|first| first.checksum == *checksum)
            }
            None => tables.iter().all(|table| table == "_sqlx_migrations"),
        };
        ensure!(is_ours, "it is another program's, and has been left as it is");
        Ok(applied.last().map_or(0, |(version, _)| *version))
    }

    /// SQLite does not say which of its files it cannot use.
    fn explain(&self, error: sqlx::Error) -> anyhow::Error {
        let Self::Sqlite(file) = self else { return error.into() };
        match sqlite_file::unusable_part(file, &error) {
            Some(part) => anyhow!(
                "this user may not read and write {}: check its owner and its permissions",
                part.display()
            ),
            None if sqlite_file::is_malformed(&error) => {
                anyhow!(
                    "it is not a database, or it is damaged: check --database, or put a backup in its place"
                )
            }
            None => error.into(),
        }
    }
}

impl Found {
    /// Whether this version has migrations that the database lacks.
    pub fn is_older(&self) -> bool {
        self.migration < latest_migration()
    }

    /// Brings it up to this version, if its opener may.
    pub async fn open(self) -> Result<Pools> {
        let (is_older, Self { location, connection, migration, opener }) = (self.is_older(), self);
        ensure!(
            migration <= latest_migration(),
            "a newer version of the server has migrated it: run that version, or restore a backup"
        );
        ensure!(
            !is_older || opener != Opener::Command,
            "it is an older version's, and only a server's start migrates it: start this version of the server once"
        );
        connection.close().await?;
        // SQLite takes one writer at a time, and queueing here is fairer than its busy loop.
        let (url, settings, writers) = match &location {
            DatabaseLocation::Postgres(url) => (url.clone(), POSTGRES_SETTINGS, 4),
            DatabaseLocation::Sqlite(file) => (sqlite_file::url(file)?, SQLITE_SETTINGS, 1),
        };
        let mut first = location.connect(&url).await?;
        if let DatabaseLocation::Sqlite(file) = &location {
            if is_older && opener == Opener::Server {
                keep_copy(&mut first, file, migration).await?;
            }
            // A file that can only be read would otherwise fail at the first move.
            first
                .execute("BEGIN IMMEDIATE; COMMIT")
                .await
                .map_err(|error| location.explain(error))?;
        }
        first.execute(settings).await.map_err(|error| location.explain(error))?;
        if is_older {
            migrate(&mut first).await?;
        }
        let pools = Pools::connect(&url, settings, writers).await?;
        first.close().await?;
        Ok(pools)
    }
}

fn latest_migration() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

async fn migrate(connection: &mut AnyConnection) -> Result<()> {
    // With `run`, the compiler cannot see that this future is `Send`, which the app needs.
    MIGRATIONS.run_direct(None, connection, false).await.context("it could not be migrated")
}

async fn keep_copy(connection: &mut AnyConnection, file: &Path, migration: i64) -> Result<()> {
    let copy = file.with_added_extension(format!("migration-{migration}"));
    let name = copy.display();
    let written = async {
        Ok::<_, anyhow::Error>(sqlite_file::copy(connection, &copy).await?.replace(&copy)?)
    };
    written.await.with_context(|| format!("cannot keep a copy in {name} before migrating it"))?;
    tracing::info!("the database is being migrated. An older server can run on the copy in {name}");
    Ok(())
}

fn refuse_anothers_log(file: &Path) -> Result<()> {
    ensure!(
        !sqlite_file::has_anothers_log(file)?,
        "it is a backup, and the log beside it belongs to the database that it replaced. Delete {}",
        sqlite_file::beside(file, "-wal").display()
    );
    Ok(())
}

/// A new file is whole before it has its name. So an empty one is never ours, whatever has crashed.
async fn make_if_missing(file: &Path) -> Result<()> {
    // The log comes first, as another server may be making the database just now.
    let log = sqlite_file::beside(file, "-wal");
    let has_log = log.try_exists()?;
    if file.try_exists()? {
        return refuse_anothers_log(file);
    }
    ensure!(
        !has_log,
        "it is gone, but its log is still there. Delete {}, and then put a backup in place or begin with no players",
        log.display()
    );
    let new = sqlite_file::Unfinished::beside(file)?;
    let mut connection = AnyConnection::connect(&sqlite_file::url(new.path())?).await?;
    // One sync at the end is enough for a file that has no name yet.
    connection.execute("PRAGMA synchronous = OFF").await?;
    migrate(&mut connection).await?;
    connection.execute("PRAGMA journal_mode = WAL").await?;
    connection.close().await?;
    match new.finish(file) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}
