//! A server to test, and guests to call it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use ludo_server::{Config, Hall, Host, Settings};
use reqwest::Method;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

pub use crate::database::{database_in, file_in, postgres};

pub const SECOND: u64 = 1000;
pub const DAY: u64 = 86_400 * SECOND;

#[derive(Clone, Default)]
pub struct Script {
    pub now: Arc<AtomicU64>,
    /// With one, the server notices when `now` is moved without it.
    pub steady: Option<Arc<AtomicU64>>,
    draws: Arc<AtomicU64>,
    pub opening: Option<ludo_core::Setup>,
}

impl Host for Script {
    fn random(&self) -> [u8; 32] {
        Sha256::digest(self.draws.fetch_add(1, Relaxed).to_le_bytes()).into()
    }

    fn now(&self) -> u64 {
        self.now.load(Relaxed)
    }

    fn steady_now(&self) -> Option<u64> {
        self.steady.as_ref().map(|steady| steady.load(Relaxed))
    }

    fn opening(&self) -> Option<ludo_core::Setup> {
        self.opening.clone()
    }
}

pub struct Club {
    pub url: String,
    pub hall: Arc<Hall>,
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
        trusted_proxies: Vec::new(),
        patience: Duration::from_secs(600),
        public_url: url.into(),
        away_ms: 60 * SECOND,
        computer_ms: SECOND,
        has_rate_limits: true,
    }
}

impl Club {
    pub async fn open() -> Self {
        Self::open_in(Arc::new(tempfile::tempdir().unwrap()), Script::default()).await
    }

    /// On a database that an earlier release wrote.
    pub async fn open_copy(fixture: &[u8]) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let file = file_in(folder.path());
        std::fs::create_dir(file.parent().unwrap()).unwrap();
        std::fs::write(&file, fixture).unwrap();
        if postgres().is_some() {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ludo-server"));
            let moved =
                command.args(["move-to", &database_in(folder.path())]).env("LUDO_DATABASE", file);
            assert!(moved.status().unwrap().success());
        }
        Self::open_in(folder, Script::default()).await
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
        let (hall, (stop, stopped)) =
            (Hall::open(settings, script.clone()).await.unwrap(), oneshot::channel());
        let serving = ludo_server::serve(hall.clone(), listener, async { drop(stopped.await) });
        Self { url, hall, folder, script, stop, serving: tokio::spawn(serving) }
    }

    /// Stops, stays down for this long, and starts again on another port.
    pub async fn restart(self, down_ms: u64, guests: &mut [Guest]) -> Self {
        drop(self.stop);
        self.serving.await.unwrap();
        self.script.now.fetch_add(down_ms, Relaxed);
        let club = Self::open_in(self.folder, self.script).await;
        guests.iter_mut().for_each(|guest| guest.url.clone_from(&club.url));
        club
    }

    /// Winds the clock on, and lets all happen that is due by then.
    pub async fn pass(&self, ms: u64) {
        self.script.now.fetch_add(ms, Relaxed);
        if let Some(steady) = &self.script.steady {
            steady.fetch_add(ms, Relaxed);
        }
        self.hall.watch_clock().await.unwrap();
        while self.hall.sweep().await.unwrap() == 0 {}
    }

    pub fn stranger(&self) -> Guest {
        Guest::stranger(&self.url)
    }

    pub async fn guests<const N: usize>(&self) -> [Guest; N] {
        Guest::many(&self.url).await
    }
}

#[derive(Clone)]
pub struct Guest {
    pub url: String,
    pub token: Option<String>,
    /// The room that `see`, `join` and `act` are about.
    pub code: String,
    http: reqwest::Client,
}

/// A status and its body.
#[derive(Debug)]
pub struct Answer(pub u16, pub Value);

impl Answer {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!((200..300).contains(&self.0), "{self:?}");
        self.1
    }

    #[track_caller]
    pub fn is(self, status: u16, error: &str) -> Value {
        assert_eq!((self.0, self.1["error"].as_str()), (status, Some(error)), "{self:?}");
        assert!(self.1["message"].as_str().unwrap().len() > 10);
        self.1
    }
}

pub fn new_id() -> String {
    static IDS: AtomicU64 = AtomicU64::new(0);
    IDS.fetch_add(1, Relaxed).to_string()
}

impl Guest {
    pub fn stranger(url: &str) -> Self {
        #[allow(deprecated, reason = "it is the provider that the app uses")]
        rustls::crypto::ring::default_provider().install_default().ok();
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Self { url: url.into(), token: None, code: String::new(), http }
    }

    pub async fn many<const N: usize>(url: &str) -> [Self; N] {
        let mut guests = [(); N].map(|()| Self::stranger(url));
        for (guest, name) in guests.iter_mut().zip(["Ana", "Omar", "Siti", "Rui", "Eva"]) {
            let session = guest.post("/guests", json!({ "name": name })).await.ok();
            guest.token = session["token"].as_str().map(Into::into);
        }
        guests
    }

    pub async fn send(
        &self,
        method: Method,
        path: &str,
        body: String,
    ) -> reqwest::Result<reqwest::Response> {
        let request = self.http.request(method, format!("{}{path}", self.url)).body(body);
        self.token.iter().fold(request, |request, token| request.bearer_auth(token)).send().await
    }

    pub async fn try_call(
        &self,
        method: Method,
        path: &str,
        body: String,
    ) -> reqwest::Result<Answer> {
        let response = self
            .send(method, &format!("/api/v1{}", path.replace("CODE", &self.code)), body)
            .await?;
        Ok(Answer(
            response.status().as_u16(),
            serde_json::from_slice(&response.bytes().await?).unwrap_or_default(),
        ))
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.try_call(Method::GET, path, String::new()).await.unwrap()
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.try_call(Method::POST, path, body.to_string()).await.unwrap()
    }

    pub async fn delete(&self, path: &str) -> Answer {
        self.try_call(Method::DELETE, path, String::new()).await.unwrap()
    }

    pub async fn see(&self) -> Value {
        self.get("/rooms/CODE").await.ok()
    }

    /// The room, without counting as contact.
    pub async fn peek(&self) -> Value {
        Self { token: None, ..self.clone() }.see().await
    }

    pub async fn join(&self) -> Answer {
        self.post("/rooms/CODE/join", json!({})).await
    }

    /// With a new id and the current version, unless the action has its own.
    pub async fn act(&self, mut action: Value) -> Answer {
        let fields = action.as_object_mut().unwrap();
        fields.entry("id").or_insert(json!(new_id()));
        if !fields.contains_key("version") {
            fields.insert("version".into(), self.peek().await["version"].clone());
        }
        self.post("/rooms/CODE/actions", action).await
    }

    pub async fn does(&self, kind: &str) -> Answer {
        self.act(json!({ "type": kind })).await
    }
}

/// The first guest opens a private room with these fields, and the next `joiners` join it.
pub async fn gather(guests: &mut [Guest], joiners: usize, mut fields: Value) -> Value {
    fields.as_object_mut().unwrap().entry("mode").or_insert(json!("private"));
    let mut room = guests[0].post("/rooms", fields).await.ok();
    guests.iter_mut().for_each(|guest| guest.code = room["code"].as_str().unwrap().into());
    for guest in &guests[1..=joiners] {
        room = guest.join().await.ok();
    }
    room
}

/// Everyone joins, and the game starts.
pub async fn start(guests: &mut [Guest], fields: Value, fill: bool) -> Value {
    gather(guests, guests.len() - 1, fields).await;
    guests[0].act(json!({"type": "start", "fill": fill})).await.ok()
}

/// The roll or the first move that this room waits for.
pub fn next_action(room: &Value) -> Value {
    let mut action = match room["game"]["moves"].get(0) {
        Some(piece) => json!({"type": "move", "piece": piece}),
        None => json!({"type": "roll"}),
    };
    (action["version"], action["id"]) = (room["version"].clone(), json!(new_id()));
    action
}

/// The guests and the computers play until `is_done`.
pub async fn play_until(club: &Club, guests: &[Guest], is_done: impl Fn(&Value) -> bool) -> Value {
    let mut seats = Vec::new();
    for guest in guests {
        seats.push(guest.see().await["you"].clone());
    }
    let mut room = guests[0].see().await;
    while !is_done(&room) {
        room = match seats.iter().position(|seat| *seat == room["game"]["turn"]) {
            Some(at) => guests[at].act(next_action(&room)).await.ok(),
            None => {
                club.pass(SECOND).await;
                futures_util::future::join_all(guests.iter().map(Guest::see)).await.remove(0)
            }
        };
    }
    room
}

pub fn is_over(room: &Value) -> bool {
    room["status"] == "over"
}

/// One field of each seat.
pub fn each(room: &Value, field: &str) -> Value {
    room["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
}
