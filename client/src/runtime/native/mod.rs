//! The app's runtime: files, reqwest, and tokio's threads.

mod file_store;
mod home_network;
mod http;

use std::path::PathBuf;
use std::time::Duration;

use ludo_thinker::{Answer, Question};
use tokio::task::spawn_blocking;

pub use self::file_store::FileStore;
pub use self::http::{HttpClient, OwnServer};
use crate::{ArchiveRequest, ArchiveResult, StoreError};

/// The folder of past games.
pub struct Archive(pub PathBuf);

impl Archive {
    pub(super) fn run(
        &self,
        request: ArchiveRequest,
    ) -> impl Future<Output = ArchiveResult> + use<> {
        let mut store = FileStore::new(self.0.clone());
        async {
            let done = spawn_blocking(move || request.run_on(&mut store)).await;
            done.map_err(|error| StoreError::Blocked(error.to_string()))?
        }
    }
}

/// Answers questions on a thread of the runtime's.
#[derive(Default)]
pub(super) struct Thinker(());

impl Thinker {
    pub fn ask(&self, question: Question) -> impl Future<Output = Result<Answer, String>> + use<> {
        async {
            let answer = spawn_blocking(move || question.answer()).await;
            answer
                .map_err(|error| error.to_string())?
                .ok_or_else(|| "the question breaks the rules".into())
        }
    }
}

pub(super) async fn sleep(ms: u64) {
    tokio::time::sleep(Duration::from_millis(ms)).await;
}
