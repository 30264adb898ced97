//! Commits in groups: all the writes that are waiting share one transaction, and one sync.

use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use ludo_api::Code;
use sqlx::{AnyConnection, AnyPool};

use super::batch::Batcher;

/// With the spacing of lookups, it adds about 12 ms to a busy server's action, and saves a third of its CPU.
const COMMIT_SPACING: Duration = Duration::from_millis(8);

/// What became of a write that did not fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteOutcome {
    Done,
    /// Someone else wrote first, and nothing was changed.
    Conflict,
}

pub type WriteFuture<'c> = BoxFuture<'c, sqlx::Result<WriteOutcome>>;

/// One write, and the room that it is to.
pub struct Job {
    pub room: Option<Code>,
    pub work: Box<dyn FnOnce(&mut AnyConnection) -> WriteFuture<'_> + Send>,
}

pub fn start(
    writer: &AnyPool,
    on_commit: impl Fn(usize, Duration) + Clone + Send + 'static,
) -> Batcher<Job, WriteOutcome> {
    let writer = writer.clone();
    Batcher::new(COMMIT_SPACING, move |jobs: Vec<Job>| {
        let (writer, on_commit) = (writer.clone(), on_commit.clone());
        async move {
            let (began, mut writes) = (Instant::now(), vec![WriteOutcome::Done; jobs.len()]);
            // Servers that take their rooms in one order cannot deadlock.
            let mut jobs: Vec<_> = jobs.into_iter().enumerate().collect();
            jobs.sort_by_key(|(_, job)| job.room);
            let mut transaction = writer.begin().await?;
            for (at, job) in jobs {
                writes[at] = (job.work)(&mut transaction).await?;
            }
            transaction.commit().await?;
            on_commit(writes.len(), began.elapsed());
            Ok(writes)
        }
    })
}
