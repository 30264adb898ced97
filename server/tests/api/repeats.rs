//! Answers that are lost, callers who hang up, and requests that come twice or all at once.

use futures_util::future::join_all;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use ludo_test_server::*;

const TABLES: [&str; 12] = [
    "players",
    "tokens",
    "handovers",
    "rooms",
    "changes",
    "members",
    "accounts",
    "mail_codes",
    "queue",
    "ledger",
    "coupons",
    "standings",
];

fn request_id() -> String {
    format!("{:0>32}", new_id())
}

/// Sends each request, and then again a seeded number of times, as if the answers had been lost.
struct Repeater<'a> {
    server: &'a TestServer,
    rng: Xoshiro256PlusPlus,
}

impl Repeater<'_> {
    async fn send(&mut self, guest: &Guest, method: Method, path: &str, body: Value) -> Value {
        let call = async || guest.try_call(method.clone(), path, body.to_string()).await.unwrap();
        let rows = async || join_all(TABLES.map(|table| self.server.count(table))).await;
        let (first, stored) = (call().await.ok(), rows().await);
        for _ in 0..self.rng.random_range(1..=3) {
            let ApiResponse(status, again) = call().await;
            assert_eq!(rows().await, stored, "{method} {path} stored something twice");
            // These end the token that they are sent with, and a new hand-over replaces the last.
            match (method.as_str(), path) {
                ("DELETE", "/account" | "/account/session") => assert_eq!(status, 401),
                ("POST", "/handovers") => return again,
                _ => assert_eq!(again, first, "{method} {path}"),
            }
        }
        first
    }

    async fn post(&mut self, guest: &Guest, path: &str, body: Value) -> Value {
        self.send(guest, Method::POST, path, body).await
    }

    async fn act(&mut self, guest: &Guest, mut action: Value) -> Value {
        (action["id"], action["version"]) =
            (json!(new_id()), guest.peek().await["version"].clone());
        self.post(guest, "/rooms/CODE/actions", action).await
    }

    async fn guest(&mut self, path: &str, mut body: Value) -> Guest {
        body["request_id"] = json!(request_id());
        let mut guest = self.server.stranger();
        guest.token = self.post(&guest, path, body).await["token"].as_str().map(Into::into);
        guest
    }

    async fn sign_in(&mut self, guest: &mut Guest, email: &str) {
        self.post(guest, "/account/codes", json!({"email": email, "request_id": request_id()}))
            .await;
        let [(_, code)] = &self.server.mails()[..] else { panic!("exactly one mail is sent") };
        let body =
            json!({"email": email, "code": code, "terms": "sample-1", "request_id": request_id()});
        guest.token =
            self.post(guest, "/account/session", body).await["token"].as_str().map(Into::into);
    }
}

#[tokio::test]
async fn every_request_that_changes_something_has_the_same_effect_when_it_is_sent_again() {
    for seed in 0..3 {
        let server = TestServer::with_league("staff.key = 'the key behind the counter'").await;
        let mut four = server.members::<4>().await;
        server.table(&mut four).await;
        let mut twice = Repeater { server: &server, rng: Xoshiro256PlusPlus::seed_from_u64(seed) };

        let mut ana = twice.guest("/guests", json!({"name": "Ana"})).await;
        twice.send(&ana, Method::PATCH, "/me", json!({"name": "Anna"})).await;
        let handover = twice.post(&ana, "/handovers", json!({})).await;
        let tablet = twice.guest("/handovers/redeem", handover).await;
        assert_eq!(tablet.id().await, ana.id().await);
        twice.sign_in(&mut ana, "ana@example.org").await;
        twice.post(&ana, "/account/terms", json!({"version": "sample-1"})).await;
        twice.post(&ana, "/queue", json!({})).await;
        twice.send(&ana, Method::DELETE, "/queue", json!({})).await;

        let room = twice.post(&ana, "/rooms", json!({"mode": "private", "id": new_id()})).await;
        ana.code = room["code"].as_str().unwrap().into();
        for guest in &mut four[..3] {
            guest.code.clone_from(&ana.code);
            twice.post(guest, "/rooms/CODE/join", json!({})).await;
        }
        twice.act(&ana, json!({"type": "salt", "salt": "7".repeat(32)})).await;
        twice.act(&ana, json!({"type": "swap", "seats": [1, 2]})).await;
        twice.act(&ana, json!({"type": "remove", "seat": 3})).await;
        twice.act(&ana, json!({"type": "start", "fill": true})).await;
        twice.act(&ana, json!({"type": "react", "reaction": "wow"})).await;
        twice.act(&ana, json!({"type": "roll"})).await;
        twice.act(&four[0], json!({"type": "leave"})).await;
        play_until(&server, &[ana.clone(), four[1].clone()], is_over).await;
        twice.act(&ana, json!({"type": "rematch"})).await;

        server.pass(31 * SECOND).await;
        let mut phone = twice.guest("/guests", json!({"name": "Ana"})).await;
        twice.sign_in(&mut phone, "ana@example.org").await;
        assert_eq!(phone.id().await, ana.id().await);
        twice.send(&phone, Method::DELETE, "/account/session", json!({})).await;
        twice.send(&ana, Method::DELETE, "/account", json!({})).await;

        let offer = server
            .order("offers add --title Tea --price 20 --stock 9 --expires 2999-01-01")
            .await
            .unwrap();
        let mut ask = async || {
            let discounts = twice
                .post(&four[0], "/discounts/requests", json!({"id": new_id(), "offer": offer}))
                .await;
            discounts["requests"][0]["id"].as_str().unwrap().to_owned()
        };
        let cancelled = ask().await;
        let after = four[0].delete(&format!("/discounts/requests/{cancelled}")).await.ok();
        assert_eq!(
            (&after["balance"], &after["requests"], &after["offers"][0]["stock"]),
            (&json!(20), &json!([]), &json!(9))
        );
        let confirmed = ask().await;
        twice
            .send(&four[0], Method::DELETE, &format!("/discounts/requests/{cancelled}"), json!({}))
            .await;
        four[1].delete(&format!("/discounts/requests/{confirmed}")).await.is(404, "no_such_offer");
        server.order(&format!("requests confirm {confirmed}")).await.unwrap();

        let coupon =
            four[0].get("/discounts").await.ok()["coupons"][0]["code"].as_str().unwrap().to_owned();
        let (mut staff, redeem) = (server.stranger(), format!("/coupons/{coupon}/redeem"));
        staff.token = Some("the key behind the counter".into());
        twice.post(&staff, &redeem, json!({"request_id": request_id()})).await;
        staff.post(&redeem, json!({"request_id": request_id()})).await.is(409, "coupon_spent");
    }
}

#[tokio::test]
async fn a_spent_code_works_again_only_with_its_id_and_for_two_minutes() {
    let server = TestServer::with_league("").await;
    let [ana] = server.guests().await;
    let handover = ana.post("/handovers", json!({})).await.ok()["code"].clone();
    let code = server.code_for(&ana, "ana@example.org").await;
    let sign_in = json!({"email": "ana@example.org", "code": code, "terms": "sample-1"});
    for (path, body, status, error) in [
        ("/handovers/redeem", json!({"code": handover}), 404, "no_such_handover"),
        ("/account/session", sign_in, 403, "wrong_code"),
    ] {
        let with = |id: Value| {
            let mut body = body.clone();
            body["request_id"] = id;
            ana.post(path, body)
        };
        let id = json!(request_id());
        with(json!("short")).await.is(422, "bad_field");
        with(id.clone()).await.ok();
        with(json!(request_id())).await.is(status, error);
        with(json!(null)).await.is(status, error);
        server.pass(120 * SECOND - 1).await;
        with(id.clone()).await.ok();
        server.pass(1).await;
        with(id).await.is(status, error);
    }
}

/// An account, and a guest with 25 rooms and a code for that account.
async fn about_to_merge(server: &TestServer) -> ([Guest; 2], Value) {
    let mut guests = server.guests().await;
    server.sign_in(&mut guests[0], "ana@example.org").await;
    for _ in 0..25 {
        gather(&mut guests[1..], 0, json!({})).await;
    }
    server.pass(31 * SECOND).await;
    let code = server.code_for(&guests[1], "ana@example.org").await;
    (guests, json!({"email": "ana@example.org", "code": code, "terms": "sample-1"}))
}

async fn room_count(guest: &Guest) -> usize {
    guest.get("/me").await.ok()["rooms"].as_array().unwrap().len()
}

#[tokio::test]
async fn a_sign_in_moves_every_room_though_its_caller_hangs_up() {
    let server = TestServer::with_league("").await;
    let ([account, guest], body) = about_to_merge(&server).await;
    let (token, body) = (guest.token.as_ref().unwrap(), body.to_string());
    let head = format!(
        "POST /api/v1/account/session HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Length: {}",
        body.len()
    );
    let mut stream =
        tokio::net::TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await.unwrap();
    while room_count(&account).await == 0 {}
    drop(stream);
    let all_moved = async { while room_count(&account).await < 25 {} };
    tokio::time::timeout(std::time::Duration::from_secs(60), all_moved).await.unwrap();
}

#[tokio::test]
async fn a_sign_in_that_a_crash_cut_short_is_finished() {
    let server = TestServer::with_league("").await;
    let ([account, guest], _) = about_to_merge(&server).await;
    server
        .sql(&format!(
            "INSERT INTO merges VALUES ('{}', '{}')",
            guest.id().await,
            account.id().await
        ))
        .await;
    server.inner.accounts.finish_merges().await.unwrap();
    assert_eq!(
        (room_count(&account).await, room_count(&guest).await, server.count("merges").await),
        (25, 0, 0)
    );
}

#[tokio::test]
async fn rooms_that_are_opened_and_joined_all_at_once_keep_to_the_limit() {
    let server = TestServer::open().await;
    let [ana, omar, mut siti] = server.guests().await;
    let other = server.branch().await;
    let opened = join_all((0..60).map(|n| {
        let mut ana = ana.clone();
        ana.url.clone_from(if n % 2 == 0 { &server.url } else { &other.url });
        async move { ana.post("/rooms", json!({"mode": "private"})).await }
    }));
    let mut codes: Vec<_> = opened
        .await
        .into_iter()
        .filter_map(|answer| Some(answer.1["code"].as_str()?.to_owned()))
        .collect();
    assert_eq!((codes.len(), room_count(&ana).await), (30, 30));

    for _ in 0..10 {
        codes.push(
            gather(std::slice::from_mut(&mut siti), 0, json!({})).await["code"]
                .as_str()
                .unwrap()
                .into(),
        );
    }
    join_all(
        codes.iter().map(async |code| omar.post(&format!("/rooms/{code}/join"), json!({})).await),
    )
    .await;
    assert_eq!(room_count(&omar).await, 30);
}
