//! The database that every part stores in. Each part has its own queries, in plain SQL that SQLite
//! and PostgreSQL share.

pub(crate) mod batch;
pub mod columns;
mod error;
mod file_watch;
mod group_commit;
mod location;
mod notifications;
mod opening;
mod pools;
pub mod sqlite_file;

use std::sync::Arc;
use std::time::Duration;

use ludo_api::Code;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction, query_scalar};

use self::batch::Batcher;
pub use self::error::StoreError;
pub(crate) use self::error::past_damage;
use self::file_watch::FileWatch;
pub(crate) use self::group_commit::COMMIT_SPACING;
pub use self::group_commit::WriteOutcome;
use self::group_commit::{Job, WriteFuture};
pub use self::location::DatabaseLocation;
pub use self::notifications::{Notification, Notifications};
pub use self::opening::{Found, Opener};
pub use self::pools::Pools;

/// The open connections.
pub struct Database {
    pub location: DatabaseLocation,
    pub writer: AnyPool,
    pub readers: AnyPool,
    /// For the league's pages and other long reads, which no move should wait behind.
    pub reports: AnyPool,
    pub notifications: Notifications,
    /// For finding out whether the database answers, however busy the others are.
    probe: AnyPool,
    file: Option<Arc<FileWatch>>,
    commits: Batcher<Job, Vec<WriteOutcome>>,
}

impl Database {
    /// `on_commit` is told how many writes each group had, and how long it took.
    pub async fn open(
        found: Found,
        on_commit: impl Fn(usize, Duration) + Clone + Send + 'static,
    ) -> anyhow::Result<Self> {
        let location = &found.location.clone();
        let Pools { writer, readers, reports, probe } = found.open().await?;
        let file = match location {
            DatabaseLocation::Sqlite(file) => Some(Arc::new(FileWatch::new(file)?)),
            DatabaseLocation::Postgres(_) => None,
        };
        Ok(Self {
            commits: group_commit::start(&writer, file.clone(), on_commit),
            file,
            notifications: Notifications::start(location, &readers),
            location: location.clone(),
            writer,
            readers,
            reports,
            probe,
        })
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.location, DatabaseLocation::Postgres(_))
    }

    /// When this returns, the work is on the disk. Work that finds a conflict must have changed nothing.
    pub async fn write(
        &self,
        room: Option<Code>,
        work: impl FnOnce(&mut AnyConnection) -> WriteFuture<'_, WriteOutcome> + Send + 'static,
    ) -> Result<WriteOutcome, StoreError> {
        let outcomes = self.write_several(room, |connection| {
            Box::pin(async move { Ok(vec![work(connection).await?]) })
        });
        Ok(outcomes.await?[0])
    }

    /// The same for work that has an outcome for each of its writes.
    pub(crate) async fn write_several(
        &self,
        room: Option<Code>,
        work: impl FnOnce(&mut AnyConnection) -> WriteFuture<'_, Vec<WriteOutcome>> + Send + 'static,
    ) -> Result<Vec<WriteOutcome>, StoreError> {
        self.commits.ask(Job { room, work: Box::new(work) }).await
    }

    /// The same as `write` in a transaction of its own, so that its failure is no other's.
    pub(crate) async fn write_alone(
        &self,
        work: impl FnOnce(&mut AnyConnection) -> WriteFuture<'_, WriteOutcome>,
    ) -> Result<WriteOutcome, StoreError> {
        let mut transaction = self.writer.begin().await?;
        let outcome = work(&mut transaction).await?;
        transaction.commit().await?;
        self.check_file().map(|()| outcome)
    }

    /// SQLite's log holds the earlier versions of rows that have been erased, until it is emptied.
    /// That holds writes up, so it waits only briefly for a backup, and the next clean-up does it again.
    pub async fn empty_the_log(&self) -> Result<(), StoreError> {
        if !self.is_postgres() {
            let empty = "PRAGMA busy_timeout = 200; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000";
            self.writer.execute(empty).await?;
        }
        Ok(())
    }

    /// Begins a transaction that runs alone among those with this lock, on every server. Dropping
    /// it undoes it. Nothing else in this process may write while it is held.
    pub async fn lock(&self, name: &str) -> sqlx::Result<Transaction<'static, Any>> {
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
                Ok(WriteOutcome::Done)
            })
        });
        write.await.map(drop)
    }

    /// Fails if what has been written would not be found after a restart.
    pub fn check_file(&self) -> Result<(), StoreError> {
        self.file.as_deref().map_or(Ok(()), FileWatch::check)
    }

    pub fn was_file_lost(&self) -> bool {
        self.file.as_deref().is_some_and(FileWatch::was_lost)
    }

    pub async fn close(&self) {
        for pool in [&self.probe, &self.reports, &self.readers, &self.writer] {
            pool.close().await;
        }
    }
}

/// A number that is higher than any that this lock has given before.
pub async fn next_serial(transaction: &mut AnyConnection, lock: &str) -> sqlx::Result<i64> {
    let update =
        query_scalar("UPDATE locks SET serial = serial + 1 WHERE name = $1 RETURNING serial");
    let serials: Vec<i64> = update.bind(lock).fetch_all(transaction).await?;
    serials.first().copied().ok_or(sqlx::Error::RowNotFound)
}
