//! One sender's load does not fall on the others.

use futures_util::future::join_all;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use ludo_test_server::*;

#[tokio::test]
async fn refused_requests_for_a_code_spend_only_their_senders_allowance() {
    let server = TestServer::with_league("").await;
    let [ana, neighbour] = server.guests().await;
    for tap in 0..30 {
        ana.post(
            "/account/codes",
            json!({"email": if tap < 10 { "ana@example" } else { "ana@example.org" }}),
        )
        .await;
    }
    let refused = ana
        .post("/account/codes", json!({"email": "ana@example.net"}))
        .await
        .is(429, "rate_limited");
    assert_eq!(
        refused["message"],
        "the limit is 30 requests for a code from you, and then one every 60 s"
    );
    neighbour.post("/account/codes", json!({"email": "omar@example.org"})).await.ok();
    assert_eq!(server.mails().len(), 2);
}

#[tokio::test]
async fn a_school_watches_a_game_from_one_address() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let room = start(&mut guests, json!({}), false).await;
    let watch = async |_| {
        for _ in 0..60 {
            guests[0].peek().await;
        }
    };
    join_all((0..120).map(watch)).await;
    guests[0].act(next_action(&room)).await.ok();
    for _ in 0..120 {
        server.guests::<1>().await;
    }
}

#[tokio::test]
async fn what_changes_nothing_stores_nothing() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    gather(&mut guests, 1, json!({"rules": {"preset": "duel"}})).await;
    let stores_nothing = async |action: Value| {
        let before = (guests[0].see().await["version"].clone(), server.count("changes").await);
        let version = guests[0].act(action).await.ok()["version"].clone();
        assert_eq!((version, server.count("changes").await), before);
    };
    stores_nothing(json!({"type": "swap", "seats": [0, 0]})).await;
    guests[0].does("start").await.ok();
    guests[0].does("offer_draw").await.ok();
    stores_nothing(json!({"type": "back"})).await;
    stores_nothing(json!({"type": "offer_draw"})).await;
}

#[tokio::test]
async fn the_standings_are_the_ledgers_sums_whatever_is_added_and_whoever_is_banned() {
    let (server, mut rng) =
        (TestServer::with_league("").await, Xoshiro256PlusPlus::seed_from_u64(1));
    let players: Vec<_> = (10..70).map(|n| format!("('p{n}', 'p{n}', 0)")).collect();
    let accounts: Vec<_> = (10..70).map(|n| format!("('p{n}', '', 'm{n}', '', 0)")).collect();
    server
        .sql(&format!(
            "INSERT INTO players (id, name, created_at) VALUES {}; INSERT INTO accounts VALUES {}",
            players.join(","),
            accounts.join(",")
        ))
        .await;
    // By player: their points, their tables, and whether they are banned.
    let mut sums = [(0, 0, false); 70];
    for round in 0..8 {
        let mut rows = Vec::new();
        for serial in round * 50 + 1..=round * 50 + 50 {
            let (n, points) = (rng.random_range(10..70), [10, 6, 3, 1][rng.random_range(0..4)]);
            let (cause, sign) =
                if sums[n].1 > 0 && rng.random_bool(0.3) { ("void", -1) } else { ("table", 1) };
            sums[n] = (sums[n].0 + sign * points, sums[n].1 + sign, sums[n].2);
            rows.push(format!("({serial}, 0, 'p{n}', 'm{n}', 'weekly', {}, '{cause}', 'r{serial}', '', '2026-0{}-02')", sign * points, round + 1));
        }
        server.sql(&format!("INSERT INTO ledger VALUES {}", rows.join(","))).await;
        let n = rng.random_range(10..14);
        sums[n].2 = !sums[n].2;
        server.order(&format!("ban p{n}{}", if sums[n].2 { "" } else { " --lift" })).await.unwrap();

        let mut ranked: Vec<_> = (10..70)
            .filter(|&n| sums[n].1 > 0 && !sums[n].2)
            .map(|n| (-sums[n].0, sums[n].1, n))
            .collect();
        ranked.sort_unstable();
        let rank = |points: i32| ranked.iter().filter(|other| other.0 < points).count() + 1;
        let expected: Vec<_> = ranked.iter().map(|&(points, tables, n)| json!({"rank": rank(points), "name": format!("p{n}"), "points": -points, "tables": tables, "is_you": false})).collect();
        for (page, rows) in (1..).zip(expected.chunks(20)) {
            let shown = server.stranger().get(&format!("/leagues/all_time?page={page}")).await.ok();
            assert_eq!(
                (&shown["rows"], &shown["pages"]),
                (&json!(rows), &json!(expected.len().div_ceil(20)))
            );
        }
    }
}
