//! The connections to a database, and their settings.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Connection, Executor};

/// FULL syncs the log in every commit, so an acknowledged action outlives a power cut. A deleted
/// address is overwritten, not only freed. The undo log of a statement with many rows would go to a
/// temporary file. A longer log is copied into the database less often, and a page that it holds
/// several times is copied once. A log that grew during a long backup is cut back to 16 MB
/// afterwards. The page cache grows as it is used, up to 16 MB for a connection.
pub(super) const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA secure_delete = ON; PRAGMA cache_size = -16000; PRAGMA temp_store = MEMORY; \
    PRAGMA wal_autocheckpoint = 3500; PRAGMA journal_size_limit = 16000000";
/// Commits are synced whatever the database's default, and a server that freezes lets go of its locks.
pub(super) const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '4s'; \
    SET client_min_messages = warning; \
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";
/// How long a request waits for a connection before it is refused.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(4);
const PROBE_TIMEOUT: Duration = Duration::from_secs(20);
/// A connection that has lain idle for this long may have died meanwhile.
const PING_AFTER_IDLE: Duration = Duration::from_millis(500);

/// The connections of a [`Database`](super::Database), by their use.
pub struct Pools {
    pub writer: AnyPool,
    pub readers: AnyPool,
    pub reports: AnyPool,
    pub probe: AnyPool,
}

impl Pools {
    pub(super) async fn connect(
        url: &str,
        settings: &'static str,
        writers: u32,
    ) -> sqlx::Result<Self> {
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
        let probe = pool(1).idle_timeout(None).max_lifetime(None).acquire_timeout(PROBE_TIMEOUT);
        Ok(Self {
            writer: writer.connect(url).await?,
            readers: pool(6).connect(url).await?,
            reports: pool(1).connect(url).await?,
            probe: probe.connect(url).await?,
        })
    }
}
