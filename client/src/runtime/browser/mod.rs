//! The web app's runtime: `localStorage`, IndexedDB, `fetch`, and a worker.

mod archive;
mod http;
mod local_storage;
mod thinker;

pub use self::archive::Archive;
pub use self::http::HttpClient;
pub use self::local_storage::BrowserStore;
pub(super) use self::thinker::Thinker;

pub(super) async fn sleep(ms: u64) {
    gloo::timers::future::TimeoutFuture::new(ms as u32).await;
}
