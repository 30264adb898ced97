//! Where a database is, and who is using it.

use std::fmt;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, bail};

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

impl DatabaseLocation {
    /// Any number of servers can hold it. None for PostgreSQL.
    pub fn lock_for_serving(&self) -> Result<Option<File>> {
        self.lock(
            File::try_lock_shared,
            "move-to is copying this database, or another server is migrating it",
        )
    }

    /// Nobody can hold it while a server runs, and no server starts while it is held.
    pub fn lock_for_moving(&self) -> Result<Option<File>> {
        self.lock(File::try_lock, "a server is running on this database, or another move-to is: stop it first, or later moves would be left behind")
    }

    /// An older server would go on writing in its own way.
    pub fn lock_for_migrating(&self) -> Result<Option<File>> {
        self.lock(File::try_lock, "this version has to migrate the database, and another server is running on it: stop that first")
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
}
