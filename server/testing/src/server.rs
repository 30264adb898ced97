//! A server on a free port of loopback.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ludo_server::{Config, RoomSettings, Server, Settings};
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::{Guest, SECOND, Script, database_in, file_in};

pub struct TestServer {
    pub url: String,
    pub inner: Arc<Server>,
    pub folder: Arc<TempDir>,
    pub script: Script,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
}

pub fn settings_in(folder: &std::path::Path, url: &str) -> Settings {
    let config = Some(folder.join("ludo.toml")).filter(|file| file.exists());
    Settings {
        config: config.map(|file| Config::read(&file).unwrap()).unwrap_or_default(),
        database: database_in(folder).parse().unwrap(),
        outbox: file_in(folder).with_file_name("outbox"),
        drops_config: false,
        metrics_readers: Vec::new(),
        rooms: RoomSettings {
            trusted_proxies: Vec::new(),
            client_timeout: Duration::from_secs(600),
            public_url: url.into(),
            away_ms: 60 * SECOND,
            computer_ms: SECOND,
            has_rate_limits: true,
        },
    }
}

impl TestServer {
    pub async fn open() -> Self {
        Self::open_in(Arc::new(tempfile::tempdir().unwrap()), Script::default()).await
    }

    /// Another server on the same database, with the same clock.
    pub async fn branch(&self) -> Self {
        Self::open_in(self.folder.clone(), self.script.clone()).await
    }

    pub async fn open_in(folder: Arc<TempDir>, script: Script) -> Self {
        Self::open_with(folder, script, |_| {}).await
    }

    pub async fn open_with(
        folder: Arc<TempDir>,
        script: Script,
        adjust: impl FnOnce(&mut Settings),
    ) -> Self {
        let listener = ludo_server::listen("127.0.0.1:0".parse().unwrap()).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let mut settings = settings_in(folder.path(), &url);
        adjust(&mut settings);
        let (inner, (stop, stopped)) =
            (Server::open(settings, script.clone()).await.unwrap(), oneshot::channel());
        let serving = ludo_server::serve(inner.clone(), listener, async { drop(stopped.await) });
        Self { url, inner, folder, script, stop, serving: tokio::spawn(serving) }
    }

    pub async fn stop(self) {
        drop(self.stop);
        self.serving.await.unwrap();
    }

    /// Stops, stays down for this long, and starts again on another port.
    pub async fn restart(self, down_ms: u64, guests: &mut [Guest]) -> Self {
        let (folder, script) = (self.folder.clone(), self.script.clone());
        self.stop().await;
        script.now.fetch_add(down_ms, Relaxed);
        let server = Self::open_in(folder, script).await;
        guests.iter_mut().for_each(|guest| guest.url.clone_from(&server.url));
        server
    }

    /// Winds the clock on, and lets all happen that is due by then.
    pub async fn pass(&self, ms: u64) {
        self.script.now.fetch_add(ms, Relaxed);
        if let Some(steady) = &self.script.steady {
            steady.fetch_add(ms, Relaxed);
        }
        self.inner.sweeper.watch_clock().await.unwrap();
        while self.inner.sweeper.sweep().await.unwrap() == 0 {}
    }

    pub fn stranger(&self) -> Guest {
        Guest::stranger(&self.url)
    }

    pub async fn guests<const N: usize>(&self) -> [Guest; N] {
        Guest::many(&self.url).await
    }
}
