//! Commits in groups: all the writes that are waiting share one transaction, and one sync.

use std::time::Instant;

use futures_util::future::BoxFuture;
use ludo_api::Code;
use sqlx::{AnyConnection, AnyPool};

use super::batch::Batcher;
use super::{Store, StoreError};
use crate::metrics::Commits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Write {
    Done,
    /// Someone else wrote first, and nothing was changed.
    Overtaken,
}

type Outcome<'c> = BoxFuture<'c, sqlx::Result<Write>>;

pub struct Job {
    room: Option<Code>,
    work: Box<dyn FnOnce(&mut AnyConnection) -> Outcome<'_> + Send>,
}

pub fn start(writer: &AnyPool, commits: Commits) -> Batcher<Job, Write> {
    let writer = writer.clone();
    Batcher::new(move |jobs: Vec<Job>| {
        let (writer, commits) = (writer.clone(), commits.clone());
        async move {
            let (began, mut writes) = (Instant::now(), vec![Write::Done; jobs.len()]);
            // Servers that take their rooms in one order cannot deadlock.
            let mut jobs: Vec<_> = jobs.into_iter().enumerate().collect();
            jobs.sort_by_key(|(_, job)| job.room);
            let mut transaction = writer.begin().await?;
            for (at, job) in jobs {
                writes[at] = (job.work)(&mut transaction).await?;
            }
            transaction.commit().await?;
            commits.note(writes.len(), began.elapsed());
            Ok(writes)
        }
    })
}

impl Store {
    /// When this returns, the work is on the disk. Work that is overtaken must have changed nothing.
    pub(super) async fn write(
        &self,
        room: Option<Code>,
        work: impl FnOnce(&mut AnyConnection) -> Outcome<'_> + Send + 'static,
    ) -> Result<Write, StoreError> {
        let write = self.journal.ask(Job { room, work: Box::new(work) }).await?;
        self.check_file().map(|()| write)
    }
}
