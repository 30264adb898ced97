//! Web Push, against a stand-in push service on loopback.

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};
use web_push_native::p256::SecretKey;

use ludo_test_server::*;

const AUTH: [u8; 16] = [7; 16];

fn secret() -> SecretKey {
    SecretKey::from_slice(&[9; 32]).unwrap()
}

/// It answers with `status`, and a redirect of its leads back to itself.
struct PushService {
    url: String,
    status: Arc<Mutex<u16>>,
    received: Arc<Mutex<Vec<(String, Value)>>>,
}

impl PushService {
    async fn open() -> (Self, TestServer) {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let service = Self { url, status: Arc::new(Mutex::new(201)), received: Arc::default() };
        let (status, received) = (service.status.clone(), service.received.clone());
        let take = async move |uri: Uri, headers: HeaderMap, body: Bytes| {
            // RFC 8030 has a service refuse these, and a dozing phone is woken only for an urgent push.
            assert!(
                headers.contains_key("ttl") && headers["topic"].len() <= 32 && body.len() <= 4096
            );
            assert!(
                headers["authorization"].as_bytes().starts_with(b"vapid ")
                    && headers["urgency"] == "high"
            );
            let text = web_push_native::decrypt(body.into(), &secret(), &AUTH.into()).unwrap();
            received
                .lock()
                .unwrap()
                .push((uri.path().into(), serde_json::from_slice(&text).unwrap()));
            (StatusCode::from_u16(*status.lock().unwrap()).unwrap(), [("location", "/elsewhere")])
        };
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(take)).into_future());
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let config = format!("push.services = ['{}']", service.url);
        std::fs::write(folder.path().join("ludo.toml"), config).unwrap();
        (service, TestServer::open_in(folder, Script::default()).await)
    }

    fn subscription(&self, name: &str) -> Value {
        let p256dh = URL_SAFE_NO_PAD.encode(secret().public_key().to_sec1_bytes());
        let keys = json!({"p256dh": p256dh, "auth": URL_SAFE_NO_PAD.encode(AUTH)});
        json!({"endpoint": format!("{}/{name}", self.url), "keys": keys, "language": "pt-BR"})
    }

    async fn subscribe(&self, guest: &Guest, name: &str) {
        guest.post("/push/subscriptions", self.subscription(name)).await.ok();
    }

    /// What arrives in a round after this long.
    async fn after(&self, server: &TestServer, ms: u64) -> Vec<(String, Value)> {
        server.pass(ms).await;
        server.inner.push.send_due().await.unwrap();
        std::mem::take(&mut self.received.lock().unwrap())
    }
}

/// Ana plays until the slow room waits for Omar, who has subscribed.
async fn omars_turn(service: &PushService, server: &TestServer) -> [Guest; 2] {
    let mut guests = server.guests::<2>().await;
    service.subscribe(&guests[1], "omar").await;
    let mut room = start(&mut guests, json!({"turn_seconds": null}), false).await;
    while room["game"]["turn"] == 0 {
        room = guests[0].act(next_action(&room)).await.ok();
    }
    guests
}

#[tokio::test]
async fn a_turn_is_pushed_once_in_the_players_language_and_so_is_the_end() {
    let (service, server) = PushService::open().await;
    let [ana, _] = omars_turn(&service, &server).await;
    let version = ana.see().await["version"].clone();
    ana.act(json!({"type": "react", "reaction": "hello"})).await.ok();
    let message = json!({
        "code": ana.code, "version": version, "is_over": false,
        "title": "Sua vez, Omar", "body": "Ludo: Ana, Omar", "lang": "pt", "dir": "ltr",
    });
    assert_eq!(service.after(&server, 5 * SECOND).await, [("/omar".into(), message)]);
    assert_eq!(service.after(&server, DAY).await, []);

    ana.act(json!({"type": "stand_in", "seat": 2})).await.ok();
    play_until(&server, &[ana], is_over).await;
    let pushes = service.after(&server, 5 * SECOND).await;
    assert_eq!((pushes.len(), &pushes[0].1["is_over"]), (1, &json!(true)));
}

#[tokio::test]
async fn a_player_at_the_table_gets_time_to_play_and_then_no_push() {
    let (service, server) = PushService::open().await;
    let [_, omar] = omars_turn(&service, &server).await;
    let mut room = omar.see().await;
    assert_eq!(service.after(&server, SECOND).await, []);
    while room["game"]["turn"] == 2 {
        room = omar.act(next_action(&room)).await.ok();
    }
    assert_eq!((service.after(&server, DAY).await, server.count("pushes").await), (vec![], 0));
}

#[tokio::test]
async fn a_service_that_is_down_is_tried_again_and_a_dead_subscription_is_dropped() {
    let (service, server) = PushService::open().await;
    omars_turn(&service, &server).await;
    for (status, seconds, tries) in
        [(503, 5, 1), (503, 14, 0), (429, 1, 1), (410, 20, 1), (201, 999, 0)]
    {
        *service.status.lock().unwrap() = status;
        assert_eq!(service.after(&server, seconds * SECOND).await.len(), tries, "{status}");
    }
    assert_eq!([server.count("pushes").await, server.count("push_subscriptions").await], [0, 0]);
}

#[tokio::test]
async fn no_redirect_is_followed_and_no_other_address_is_taken() {
    let (service, server) = PushService::open().await;
    let [_, omar] = omars_turn(&service, &server).await;
    *service.status.lock().unwrap() = 307;
    assert_eq!(service.after(&server, 5 * SECOND).await.len(), 1);

    for (field, value, cause) in [
        ("/endpoint", format!("{}/healthz", server.url), "push service"),
        ("/keys/p256dh", "AAAA".into(), "P-256"),
        ("/keys/auth", "AAAA".into(), "16 bytes"),
    ] {
        let mut subscription = service.subscription("omar");
        *subscription.pointer_mut(field).unwrap() = value.into();
        let refusal = omar.post("/push/subscriptions", subscription).await.is(422, "bad_field");
        assert!(refusal["message"].as_str().unwrap().contains(cause));
    }
}

#[tokio::test]
async fn subscriptions_are_capped_follow_a_sign_in_and_go_with_a_sign_out_or_the_account() {
    let (service, server) = PushService::open().await;
    let [mut phone, mut laptop] = server.guests::<2>().await;
    for name in ["a", "b", "c", "d", "e", "f", "f"] {
        server.pass(1).await;
        service.subscribe(&phone, name).await;
    }
    assert_eq!(server.count("push_subscriptions").await, 5);
    server.sign_in(&mut phone, "ana@example.org").await;
    server.pass(120 * SECOND).await;
    service.subscribe(&laptop, "laptop").await;
    server.sign_in(&mut laptop, "ana@example.org").await;
    assert_eq!(server.count("push_subscriptions").await, 5);

    phone.delete("/account/session").await.ok();
    let kept = laptop.get("/account").await.ok()["push_subscriptions"].clone();
    assert_eq!(kept, json!([format!("{}/laptop", service.url)]));
    laptop.delete("/account").await.ok();
    assert_eq!(server.count("push_subscriptions").await, 0);
}

#[tokio::test]
async fn the_key_outlasts_a_restart() {
    let server = TestServer::open().await;
    let mut caller = [server.stranger()];
    let key = caller[0].get("/push/key").await.ok();
    assert_eq!(URL_SAFE_NO_PAD.decode(key["key"].as_str().unwrap()).unwrap().len(), 65);
    let _server = server.restart(0, &mut caller).await;
    assert_eq!(caller[0].get("/push/key").await.ok(), key);
}

#[tokio::test]
async fn a_database_of_version_4_opens_whole() {
    let server = crate::binary::open_copy(include_bytes!("../data/database-4.sqlite")).await;
    server.set_clock("2026-12-29 12:01");
    let mut omar = server.stranger();
    omar.token = Some("4adf19a00b2e6d8320662206b02a078c".into());
    assert_eq!(omar.get("/rooms/G07E3J5W").await.ok()["ms_waited"], 60 * SECOND);
    assert_eq!(
        omar.get("/push/key").await.ok()["key"],
        "BKccKk5z5D3PxaxjI8z3GMmG-odS4ZDQ7JP25kyGt6BndHKRR0ojvyLmih9BKBxeeH8eQbp86W4rTZeNq7rpWYU"
    );
    assert_eq!([server.count("pushes").await, server.count("push_subscriptions").await], [1, 1]);
}

#[tokio::test]
async fn a_service_that_hangs_holds_up_no_others_pushes() {
    let (service, server) = PushService::open().await;
    let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let silent_url = format!("http://{}", silent.local_addr().unwrap());
    let server = server
        .reconfigure(&format!("push.services = ['{}', '{silent_url}']", service.url), &mut [])
        .await;
    omars_turn(&service, &server).await;
    let many =
        "WITH RECURSIVE many (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM many WHERE n < 2500)";
    server.sql(&format!(
        "INSERT INTO push_subscriptions {many} SELECT player, '{silent_url}/' || n, token, p256dh, auth, language, 0 FROM push_subscriptions, many;
         INSERT INTO pushes {many} SELECT room, player, '{silent_url}/' || n, version, created_at, due_at - 1 FROM pushes, many"
    ))
    .await;
    server.pass(60 * SECOND).await;
    let arrived = async {
        while service.received.lock().unwrap().is_empty() {
            tokio::task::yield_now().await;
        }
    };
    tokio::select! {
        _ = server.inner.push.send_due() => panic!("the first round has passed it over"),
        () = arrived => {}
    }
}

#[tokio::test]
async fn absent_members_are_told_at_most_once_an_hour_that_someone_is_waiting() {
    let (service, server) = PushService::open().await;
    let mut guests = server.guests::<2>().await;
    for (guest, name) in guests.iter().zip(["ana", "omar"]) {
        service.subscribe(guest, name).await;
    }
    start(&mut guests, json!({"rules": {"preset": "duel"}}), false).await;
    guests[0].does("offer_draw").await.ok();
    guests[1].act(json!({"type": "answer_draw", "accept": true})).await.ok();
    crate::tables::come_back(&mut guests, 1).await;
    assert_eq!(service.after(&server, 30 * SECOND).await, [], "they have only just played");

    server.pass(7 * DAY).await;
    guests[0].join().await.ok();
    guests[0].does("leave").await.ok();
    assert_eq!(service.after(&server, 30 * SECOND).await, [], "she only looked in");
    for (minutes, is_told) in [(0, true), (58, false), (2, true)] {
        server.pass(minutes * 60 * SECOND).await;
        guests[0].join().await.ok();
        let told = service.after(&server, 30 * SECOND).await;
        let told =
            told.iter().map(|(to, message)| (to.as_str(), message["title"].as_str().unwrap()));
        assert_eq!(
            Vec::from_iter(told),
            Vec::from_iter(is_told.then_some(("/omar", "Ana está esperando para jogar")))
        );
    }
}
