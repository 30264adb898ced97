//! Tells the other servers on a PostgreSQL what has changed. A notification is only a hint: it is
//! sent after the commit, since a NOTIFY within one makes commits take turns, and it may get lost.

use ludo_api::Code;
use serde::{Deserialize, Serialize};
use sqlx::{AnyPool, query};
use tokio::sync::mpsc;

use super::columns::json;
use super::{DatabaseLocation, StoreError};

const CHANNEL: &str = "ludo";
/// A NOTIFY holds 8,000 bytes.
const MOST_IN_ONE: usize = 100;

/// What has changed.
#[derive(Serialize, Deserialize)]
pub enum Notification {
    /// It has reached this version.
    Room(Code, u64),
    Queue,
    /// Has any server heard from this player in this room?
    Missing(Code, String),
    Found(Code, String),
}

/// Sends and receives them. On SQLite, which has no such thing, it does nothing.
pub struct Notifications {
    /// The database's URL, and the way to the task that sends.
    postgres: Option<(String, mpsc::Sender<Notification>)>,
}

impl Notifications {
    pub(super) fn start(location: &DatabaseLocation, pool: &AnyPool) -> Self {
        let DatabaseLocation::Postgres(url) = location else { return Self { postgres: None } };
        let (pool, (sender, mut receiver)) = (pool.clone(), mpsc::channel(64 * MOST_IN_ONE));
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, MOST_IN_ONE).await > 0 {
                let notify = query("SELECT CAST(pg_notify($1, $2) AS TEXT)").bind(CHANNEL);
                let notify = notify.bind(json(&std::mem::take(&mut batch)));
                if let Err(error) = notify.execute(&pool).await {
                    tracing::warn!(%error, "could not notify the other servers");
                }
            }
        });
        Self { postgres: Some((url.clone(), sender)) }
    }

    pub fn send(&self, notification: Notification) {
        if let Some((_, sender)) = &self.postgres {
            // With the queue full, the other servers find out at their next check.
            drop(sender.try_send(notification));
        }
    }

    /// Hands on each one that arrives, until the connection fails.
    #[cfg_attr(not(feature = "postgres"), expect(unused_variables))]
    pub(crate) async fn listen(&self, receive: impl Fn(Notification)) -> Result<(), StoreError> {
        #[cfg(feature = "postgres")]
        if let Some((url, _)) = &self.postgres {
            let mut listener = sqlx::postgres::PgListener::connect(url).await?;
            listener.listen(CHANNEL).await?;
            loop {
                match serde_json::from_str::<Vec<Notification>>(listener.recv().await?.payload()) {
                    Ok(batch) => batch.into_iter().for_each(&receive),
                    Err(error) => tracing::warn!(%error, "could not read a notification"),
                }
            }
        }
        std::future::pending().await
    }
}
