//! Tells the other servers on a PostgreSQL what has changed. News is only a hint: it is sent after
//! the commit, since a NOTIFY within one makes commits take turns, and it may get lost.

use ludo_api::Code;
use serde::{Deserialize, Serialize};
use sqlx::postgres::PgListener;
use sqlx::{AnyPool, query};
use tokio::sync::mpsc;

use super::{Database, Store, StoreError};

const CHANNEL: &str = "ludo";
/// A notification holds 8,000 bytes.
const MOST_IN_ONE: usize = 128;

#[derive(Serialize, Deserialize)]
pub enum News {
    /// It has reached this version.
    Room(Code, u64),
    Queue,
}

pub struct Listener(PgListener);

pub fn start(pool: &AnyPool) -> mpsc::Sender<News> {
    let (pool, (sender, mut receiver)) = (pool.clone(), mpsc::channel(64 * MOST_IN_ONE));
    tokio::spawn(async move {
        let mut news = Vec::new();
        while receiver.recv_many(&mut news, MOST_IN_ONE).await > 0 {
            let notify = query("SELECT CAST(pg_notify($1, $2) AS TEXT)").bind(CHANNEL);
            notify.bind(super::json(&std::mem::take(&mut news))).execute(&pool).await.ok();
        }
    });
    sender
}

impl Listener {
    pub async fn next(&mut self) -> Result<Vec<News>, StoreError> {
        Ok(serde_json::from_str(self.0.recv().await?.payload()).unwrap_or_default())
    }
}

impl Store {
    pub fn announce(&self, news: News) {
        self.crier.as_ref().map(|crier| crier.try_send(news));
    }

    /// None on SQLite, which has no such thing.
    pub async fn listen(&self) -> Result<Option<Listener>, StoreError> {
        let Database::Postgres(url) = &self.database else { return Ok(None) };
        let mut listener = PgListener::connect(url).await?;
        listener.listen(CHANNEL).await?;
        Ok(Some(Listener(listener)))
    }
}
