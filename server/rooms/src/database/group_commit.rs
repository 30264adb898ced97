//! Commits in groups: all the writes that are waiting share one transaction, and one sync.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use ludo_api::Code;
use sqlx::{AnyConnection, AnyPool};

use super::batch::Batcher;
use super::file_watch::FileWatch;

/// With the spacing of lookups, it adds about 12 ms to a busy server's action, and saves a third of its CPU.
pub const COMMIT_SPACING: Duration = Duration::from_millis(8);

/// What became of a write that did not fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteOutcome {
    Done,
    /// Someone else wrote first, and nothing was changed.
    Conflict,
}

pub type WriteFuture<'c, T> = BoxFuture<'c, sqlx::Result<T>>;

/// One or more writes, and the room that they are to.
pub struct Job {
    pub room: Option<Code>,
    pub work: Box<Work>,
}

type Work = dyn FnOnce(&mut AnyConnection) -> WriteFuture<'_, Vec<WriteOutcome>> + Send;

pub fn start(
    writer: &AnyPool,
    file: Option<Arc<FileWatch>>,
    on_commit: impl Fn(usize, Duration) + Clone + Send + 'static,
) -> Batcher<Job, Vec<WriteOutcome>> {
    let writer = writer.clone();
    Batcher::new(COMMIT_SPACING, move |jobs: Vec<Job>| {
        let (writer, file, on_commit) = (writer.clone(), file.clone(), on_commit.clone());
        async move {
            let (began, mut writes) = (Instant::now(), vec![Vec::new(); jobs.len()]);
            // Servers that take their rooms in one order cannot deadlock.
            let mut jobs: Vec<_> = jobs.into_iter().enumerate().collect();
            jobs.sort_by_key(|(_, job)| job.room);
            let mut transaction = writer.begin().await?;
            for (at, job) in jobs {
                writes[at] = (job.work)(&mut transaction).await?;
            }
            transaction.commit().await?;
            on_commit(writes.iter().map(Vec::len).sum(), began.elapsed());
            file.as_deref().map_or(Ok(()), FileWatch::check)?;
            Ok(writes)
        }
    })
}
