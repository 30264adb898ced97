//! The search, and how a public table differs from a private room.

use futures_util::future::join_all;
use serde_json::{Value, json};

use ludo_test_server::*;

async fn search(guest: &Guest) -> Value {
    guest.post("/queue", json!({})).await.ok()
}

#[tokio::test]
async fn four_people_start_a_table_and_whoever_cancelled_or_went_away_is_not_among_them() {
    let server = TestServer::with_league("").await;
    let mut five = server.members::<5>().await;
    server.guests::<1>().await[0].post("/queue", json!({})).await.is(403, "account_needed");
    five[0].post("/rooms", json!({"mode": "public"})).await.is(422, "bad_field");

    for (guest, waiting) in [(0, 1), (0, 1), (1, 2), (2, 3)] {
        assert_eq!(search(&five[guest]).await["waiting"], waiting);
    }
    assert_eq!(five[2].delete("/queue").await.ok()["is_searching"], false);
    server.pass(10 * SECOND).await;
    assert_eq!(five[1].get("/queue").await.ok()["waited_seconds"], 10);
    server.pass(1).await;
    assert_eq!(five[0].get("/queue").await.ok()["is_searching"], false);
    for guest in &five[2..4] {
        assert_eq!(search(guest).await["room"], json!(null));
    }
    let (held, last) = tokio::join!(five[1].get("/queue?waiting=3"), search(&five[4]));
    assert_eq!(held.ok()["room"], last["room"]);

    five.iter_mut().for_each(|guest| guest.code = last["room"].as_str().unwrap().into());
    assert_eq!(search(&five[1]).await["room"], last["room"], "nobody holds two public seats");
    assert_eq!(five[2].delete("/queue").await.ok()["room"], last["room"]);
    five[0].join().await.is(409, "room_full");
    for guest in &five[1..] {
        guest.does("start").await.is(403, "not_host");
    }
    server.pass(4999).await;
    assert_eq!(five[1].see().await["status"], "lobby");
    server.pass(1).await;
    let room = five[1].see().await;
    assert_eq!(each(&room, "kind"), json!(["human"; 4].to_vec()));
    assert_eq!(
        ["status", "mode", "rules", "turn_seconds", "host"].map(|field| room[field].clone()),
        [json!("playing"), json!("public"), json!({"preset": "league"}), json!(30), json!(null)]
    );
}

#[tokio::test]
async fn two_servers_seat_everyone_once() {
    let server = TestServer::with_league("").await;
    let (mut five, branch) = (server.members::<5>().await.to_vec(), server.branch().await);
    five.extend(five.clone().into_iter().map(|mut guest| {
        guest.url.clone_from(&branch.url);
        guest
    }));
    join_all(five.iter().map(search)).await;
    let found = join_all(five[..5].iter().map(search)).await;
    let mut rooms: Vec<_> = found.iter().filter_map(|search| search["room"].as_str()).collect();
    assert_eq!(rooms.len(), 4);
    rooms.dedup();
    assert_eq!(rooms.len(), 1);
}

#[tokio::test]
async fn each_walk_out_brings_a_longer_wait() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    let first_to_go = four[0].token.clone();
    for minutes in [2, 10, 30, 120, 120] {
        server.seat(&mut four, 2).await;
        four.sort_by_key(|guest| guest.token != first_to_go);
        for guest in &four {
            guest.does("leave").await.ok();
        }
        assert_eq!(four[0].get("/me").await.ok()["account"]["wait_seconds"], minutes * 60);
        server.pass(minutes * 60 * SECOND - 1).await;
        assert_eq!(four[0].post("/queue", json!({})).await.is(429, "must_wait")["retry_after"], 1);
        server.pass(1).await;
    }
}

#[tokio::test]
async fn five_skips_in_all_are_an_absence_and_a_table_goes_on_with_everyone_away() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.seat(&mut four, 12).await;
    let is_greens = |room: &Value| room["game"]["turn"] == 1;
    for skips in 1..=5 {
        play_until(&server, &four, is_greens).await;
        server.pass(30 * SECOND).await;
        assert_eq!(four[0].see().await["seats"][1]["away"], skips == 5);
        if skips < 5 {
            play_until(&server, &four, is_greens).await;
            four[1].does("roll").await.ok();
        }
    }
    for _ in 0..100 {
        server.pass(30 * SECOND).await;
    }
    assert!(is_over(&four[0].peek().await));
}

#[tokio::test]
async fn what_is_switched_off_is_hidden_and_refused_and_a_rematch_is_private() {
    let server = TestServer::with_league("league.enabled = false\ncredits.enabled = false").await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    assert_eq!(
        four[0].earnings().await,
        json!({"state": "confirmed", "weekly": null, "monthly": null, "credits": null})
    );
    four[0].get("/leagues/weekly").await.is(403, "switched_off");
    four[0]
        .post("/discounts/requests", json!({"id": "1", "offer": "AAAAAAAA"}))
        .await
        .is(403, "switched_off");
    four[0].code = four[0].does("rematch").await.ok()["rematch"].as_str().unwrap().into();
    assert_eq!(four[0].see().await["mode"], "private");

    let _club = server.reconfigure("public.enabled = false", &mut four).await;
    assert_eq!(four[0].get("/features").await.ok()["public_tables"], false);
    four[0].post("/queue", json!({})).await.is(403, "switched_off");
}
