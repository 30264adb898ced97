//! The real binary, killed without warning.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use futures_util::future::join_all;
use ludo_core::engine::{Record, Verdict, Witness};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::watch;

use ludo_test_server::*;

struct Process {
    child: Child,
    url: String,
}

impl Process {
    fn start(folder: &Path) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_ludo-server"))
            .args(["--listen", "127.0.0.1:0", "--computer-delay-ms", "0"])
            .env("LUDO_DATABASE", database_in(folder))
            .env("LUDO_NO_RATE_LIMITS", "1")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { url: line.rsplit(' ').next().unwrap().into(), child }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// Calls again, unchanged, on each new server until one answers.
async fn persist(
    guest: &Guest,
    mut url: watch::Receiver<String>,
    method: Method,
    path: &str,
    body: &Value,
) -> ApiResponse {
    loop {
        let mut guest = guest.clone();
        guest.url.clone_from(&url.borrow_and_update());
        match guest.try_call(method.clone(), path, body.to_string()).await {
            Ok(answer) => return answer,
            Err(_) => url.changed().await.unwrap(),
        }
    }
}

/// Plays one seat to the end, and holds the record against all that it was ever told.
async fn play(guest: &Guest, url: watch::Receiver<String>, progress: &watch::Sender<u64>) {
    let get = async |path: &str| persist(guest, url.clone(), Method::GET, path, &Value::Null).await;
    let (mut room, mut told, mut acknowledged) = (get("/rooms/CODE").await.ok(), Vec::new(), 0);
    let commitment = serde_json::from_value(room["commitment"].clone()).unwrap();
    while !is_over(&room) {
        let answer = if room["game"]["turn"] == room["you"] {
            acknowledged += 1;
            persist(guest, url.clone(), Method::POST, "/rooms/CODE/actions", &next_action(&room))
                .await
        } else {
            get(&format!("/rooms/CODE?after={}", room["version"])).await
        };
        assert_ne!(answer.0, 204, "the game stands still");
        let next = answer.ok();
        assert!(next["version"].as_u64() > room["version"].as_u64());
        room = next;
        told.extend(room["events"].as_array().unwrap().clone());
        progress.send_modify(|steps| *steps += 1);
    }

    let json = get("/rooms/CODE/record").await.ok();
    for event in told {
        assert_eq!(json["actions"][event["index"].as_u64().unwrap() as usize], event["action"]);
    }
    let record = Record::from_json(json.to_string().as_bytes()).unwrap();
    assert_eq!(record.check(&Witness::of(commitment)), Verdict::Checked);
    let own = record
        .replay()
        .unwrap()
        .events
        .into_iter()
        .filter(|event| json!(event.seat()) == room["you"]);
    assert_eq!(own.count(), acknowledged, "each acknowledged action is there once");
}

#[tokio::test]
async fn kill_9_at_random_moments_loses_nothing_and_doubles_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Some(Process::start(folder.path()));
    let url = watch::Sender::new(server.as_ref().unwrap().url.clone());
    let mut guests = Vec::new();
    for _ in 0..4 {
        let mut pair = Guest::many::<2>(&url.borrow().clone()).await;
        start(&mut pair, json!({"rules": {"preset": "quick"}}), true).await;
        guests.extend(pair);
    }

    let (progress, mut kills) = (watch::Sender::new(0), 0);
    let killing = async {
        let (mut rng, mut steps) = (Xoshiro256PlusPlus::seed_from_u64(1), progress.subscribe());
        loop {
            let next = *steps.borrow() + rng.random_range(1..60);
            drop(steps.wait_for(|&steps| steps >= next).await);
            drop(server.take());
            kills += 1;
            url.send_replace(server.insert(Process::start(folder.path())).url.clone());
        }
    };
    tokio::select! {
        _ = join_all(guests.iter().map(|guest| play(guest, url.subscribe(), &progress))) => {}
        () = killing => {}
    }
    assert!(kills >= 10, "{kills}");
}

#[tokio::test]
async fn a_turn_clock_runs_out_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    let mut guests = Guest::many::<2>(&server.url).await;
    let version = start(&mut guests, json!({"turn_seconds": 5}), false).await["version"].clone();
    drop(server);

    let server = Process::start(folder.path());
    guests[1].url.clone_from(&server.url);
    let room = guests[1].get(&format!("/rooms/CODE?after={version}")).await.ok();
    assert_eq!(room["events"][0]["action"], json!({"skip": true}));
}

#[tokio::test]
async fn two_servers_share_a_game_and_its_computers_and_one_goes_on_without_the_other() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) = (Process::start(folder.path()), Process::start(folder.path()));
    let urls = [&first, &second].map(|server| watch::Sender::new(server.url.clone()));
    let mut pair = Guest::many::<2>(&first.url).await;
    start(&mut pair, json!({"rules": {"preset": "quick"}}), true).await;

    // On SQLite a poll hears of another process only at the next check, so that would be slow.
    let (progress, steps) = (watch::Sender::new(0), if postgres().is_some() { 60 } else { 4 });
    let killing = async {
        drop(progress.subscribe().wait_for(|&done| done >= steps).await);
        drop(first);
        urls[0].send_replace(second.url.clone());
    };
    let [ana, omar] = [0, 1].map(|at| play(&pair[at], urls[at].subscribe(), &progress));
    tokio::join!(ana, omar, killing);
}

#[test]
fn a_bad_flag_stops_the_start_with_its_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "not a database, ".repeat(100)).unwrap();
    for (flag, value, cause) in [
        ("--database", "mysql://ludo:hunter2@localhost/ludo", "such as postgres://"),
        (
            "--database",
            &format!("postgres://ludo:hunter2@localhost/ludo?host={}", file.path().display()),
            "cannot open the database postgres://",
        ),
        ("--database", file.path().parent().unwrap().to_str().unwrap(), "is a folder"),
        ("--listen-http", "7420", "such as 127.0.0.1:7420"),
        ("--trusted-proxy", "nginx", "such as 127.0.0.1"),
        ("--database", file.path().to_str().unwrap(), "not a database"),
        ("--public-url", "ftp://example.org", "such as https://"),
        ("--away-seconds", "0", "1..=86400"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-server"));
        let output = command.args(["--listen", "127.0.0.1:0", flag, value]).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success()
                && error.matches(cause).count() == 1
                && !error.contains("hunter2"),
            "{error}"
        );
    }
}
