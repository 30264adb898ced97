//! Sends today's server what the client of release fc9c84e sent to its own, and reads each answer
//! with that release's wire types.
//!
//! The recording ran under the same script as here: every random draw within one exchange is the
//! hash of its `step`. So codes and dice come out the same in whatever order a server draws them.

mod wire;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use clap::Parser;
use ludo_server::{Host, Server};
use ludo_test_server::{ApiResponse, Guest, TestServer, WEDNESDAY, in_lima, settings_in};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

#[derive(Deserialize)]
struct Exchange {
    step: u64,
    now: u64,
    method: String,
    path: String,
    token: Option<String>,
    body: Value,
    status: u16,
    answer: Value,
}

#[derive(Clone, Default)]
struct Recording {
    step: Arc<AtomicU64>,
    now: Arc<AtomicU64>,
    /// A public table starts one roll from its end.
    is_matching: Arc<AtomicBool>,
}

impl Host for Recording {
    fn random(&self) -> [u8; 32] {
        Sha256::digest(self.step.load(Relaxed).to_le_bytes()).into()
    }

    fn now(&self) -> u64 {
        self.now.load(Relaxed)
    }

    fn opening(&self) -> Option<ludo_core::engine::Setup> {
        let pieces = [[55, 56, 56, 56]; 4];
        let setup = serde_json::from_value(json!({"pieces": pieces, "turn": 0})).unwrap();
        self.is_matching.load(Relaxed).then_some(setup)
    }
}

fn read<T: DeserializeOwned>(answer: &Value) -> serde_json::Result<()> {
    serde_json::from_str::<T>(&answer.to_string()).map(drop)
}

fn read_as_released(exchange: &Exchange, answer: &Value) -> serde_json::Result<()> {
    let path: Vec<&str> = exchange.path.split('?').next().unwrap().split('/').skip(1).collect();
    match (exchange.method.as_str(), &path[..]) {
        _ if exchange.status >= 400 => read::<wire::Failure>(answer),
        _ if exchange.status == 204 => read::<()>(answer),
        (_, ["guests"] | ["handovers", "redeem"]) => read::<wire::Session>(answer),
        ("GET", ["me"]) => read::<wire::Me>(answer),
        (_, ["me"]) => read::<wire::Player>(answer),
        (_, ["handovers"]) => read::<wire::Handover>(answer),
        ("GET", ["rooms", _, "actions"]) => read::<wire::History>(answer),
        (_, ["rooms", _, "record"]) => read::<ludo_core::Record>(answer),
        (_, ["rooms", _, "earnings"]) => read::<wire::Earnings>(answer),
        (_, ["rooms", ..]) => read::<wire::Room>(answer),
        (_, ["features"]) => read::<wire::Features>(answer),
        (_, ["terms"]) => read::<wire::Terms>(answer),
        (_, ["account"]) => read::<serde_json::Map<_, _>>(answer),
        (_, ["account", "codes"]) => read::<wire::CodeSent>(answer),
        (_, ["account", "session"]) => read::<wire::SignedIn>(answer),
        (_, ["queue"]) => read::<wire::Search>(answer),
        (_, ["leagues", _]) => read::<wire::Standings>(answer),
        (_, ["discounts", ..]) => read::<wire::Discounts>(answer),
        _ => panic!("no type is known for {}", exchange.path),
    }
}

/// A field that is optional in the types would be read as none if it went missing.
fn missing_field(recorded: &Value, live: &Value) -> Option<String> {
    match (recorded, live) {
        (Value::Object(recorded), Value::Object(live)) => {
            recorded.iter().find_map(|(name, value)| match live.get(name) {
                Some(live) => missing_field(value, live),
                None => Some(name.clone()),
            })
        }
        (Value::Array(recorded), Value::Array(live)) => {
            recorded.iter().zip(live).find_map(|(recorded, live)| missing_field(recorded, live))
        }
        _ => None,
    }
}

async fn start(folder: &std::path::Path, recording: &Recording) -> (Arc<Server>, String) {
    #[derive(Parser)]
    struct Line {
        #[command(subcommand)]
        command: ludo_server::Command,
    }
    let config = "credits = { least_rolls = 0, least_seconds = 0 }";
    std::fs::write(folder.join("ludo.toml"), config).unwrap();
    recording.now.store(in_lima(WEDNESDAY), Relaxed);
    let listener = ludo_server::listen("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let server = Server::open(settings_in(folder, &url), recording.clone()).await.unwrap();
    let offer = "ludo-server offers add --title Coffee --price 20 --stock 5 --expires 2027-01-31";
    Line::parse_from(offer.split(' ')).command.run(&server, &mut Vec::new()).await.unwrap();
    tokio::spawn(ludo_server::serve(server.clone(), listener, std::future::pending()));
    (server, url)
}

#[tokio::test]
async fn the_released_client_gets_answers_that_it_can_read() {
    let (folder, recording) = (tempfile::tempdir().unwrap(), Recording::default());
    let (server, url) = start(folder.path(), &recording).await;
    let mut tokens: HashMap<String, String> = HashMap::new();

    for line in include_str!("exchanges.jsonl").lines() {
        let exchange: Exchange = serde_json::from_str(line).unwrap();
        let Exchange { step, method, path, body, .. } = &exchange;
        recording.step.store(*step, Relaxed);
        recording.now.store(exchange.now, Relaxed);
        recording.is_matching.store(path == "/queue", Relaxed);
        while server.sweeper.sweep().await.unwrap() == 0 {}
        server.league.process_tables().await.unwrap();

        let mut caller = Guest::stranger(&url);
        caller.token = exchange.token.as_ref().map(|token| tokens[token].clone());
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let ApiResponse(status, answer) =
            caller.try_call(method.parse().unwrap(), path, body).await.unwrap();

        let context = format!("step {step}, {method} {path}: {answer}");
        assert_eq!(status, exchange.status, "{context}");
        assert_eq!(answer["error"], exchange.answer["error"], "{context}");
        assert_eq!(missing_field(&exchange.answer, &answer), None, "{context}");
        read_as_released(&exchange, &answer).expect(&context);
        if let Some(recorded) = exchange.answer["token"].as_str() {
            tokens.insert(recorded.into(), answer["token"].as_str().unwrap().into());
        }
    }
}

#[tokio::test]
async fn a_seat_in_a_newer_game_leaves_the_rest_readable() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    // The last starts with two players, on the usual board.
    for (fields, fill) in [
        (json!({"seats": 6}), true),
        (json!({"rules": {"preset": "parchis"}}), false),
        (json!({"seats": 5}), false),
    ] {
        let newer = ludo_test_server::start(&mut guests, fields, fill).await;
        assert!(read::<wire::Room>(&newer).is_err());
    }
    let ordinary = ludo_test_server::start(&mut guests, json!({}), true).await;
    read::<wire::Room>(&ordinary).unwrap();

    let me = guests[0].get("/me").await.ok();
    read::<wire::Me>(&me).unwrap();
    assert_eq!(me["rooms"][0]["code"], ordinary["code"]);
    assert_eq!(me["newer_rooms"].as_array().unwrap().len(), 3);
}
