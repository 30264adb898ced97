//! The rooms alone, as a program that embeds them would start them.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use ludo_rooms::database::{Database, DatabaseLocation, Opener};
use ludo_rooms::http::{ApiRoutes, Plain, Site, listen, serve};
use ludo_rooms::{RoomService, RoomSettings, Sweeper, System};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

async fn post(server: SocketAddr, path: &str, token: &str, body: Value) -> Value {
    let mut stream = tokio::net::TcpStream::connect(server).await.unwrap();
    let length = body.to_string().len();
    let head = format!("Authorization: Bearer {token}\r\nContent-Length: {length}");
    let request = format!("POST /api/v1{path} HTTP/1.0\r\n{head}\r\n\r\n{body}");
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).await.unwrap();
    response.split_once("\r\n\r\n").unwrap().1.parse().unwrap()
}

#[tokio::test]
async fn a_guest_plays_with_no_accounts_mail_or_league() {
    let folder = tempfile::tempdir().unwrap();
    let location = DatabaseLocation::Sqlite(folder.path().join("rooms.sqlite"));
    let database =
        Database::open(location.find(Opener::App).await.unwrap(), |_, _| {}).await.unwrap();
    let listener = listen("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = listener.local_addr().unwrap();
    let settings = RoomSettings {
        public_url: format!("http://{address}"),
        away_ms: 60_000,
        computer_ms: 0,
        has_rate_limits: true,
        trusted_proxies: Vec::new(),
        client_timeout: Duration::from_secs(60),
    };
    let rooms = RoomService::new(settings, Arc::new(database), Arc::new(System), Arc::new(()));
    Sweeper(rooms.clone()).wake_rooms().await.unwrap();
    let api = ApiRoutes::new(&rooms);
    let site = Site::new(rooms, Some(api), axum::Router::new());
    tokio::spawn(serve(site, listener, Plain, std::future::pending()));

    let guest = post(address, "/guests", "", json!({"name": "Ana"})).await;
    let token = guest["token"].as_str().unwrap();
    let room = post(address, "/rooms", token, json!({"mode": "private"})).await;
    let actions = format!("/rooms/{}/actions", room["code"].as_str().unwrap());
    let start = json!({"id": "1", "version": 1, "type": "start", "fill": true});
    let room = post(address, &actions, token, start).await;
    let roll = json!({"id": "2", "version": room["version"], "type": "roll"});
    assert_eq!(post(address, &actions, token, roll).await["events"][0]["index"], 0);
    assert_eq!(post(address, "/queue", token, json!({})).await["error"], "no_such_route");
}
