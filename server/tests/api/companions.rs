//! Two people on one device.

use serde_json::{Value, json};

use ludo_test_server::*;

async fn bring(guest: &Guest, name: &str) -> ApiResponse {
    guest.post("/rooms/CODE/companions", json!({ "name": name })).await
}

/// Ana, Omar, and Lea on Omar's device.
async fn three(server: &TestServer) -> ([Guest; 2], Value) {
    let mut guests = server.guests::<2>().await;
    gather(&mut guests, 1, json!({"rules": {"preset": "quick"}})).await;
    let room = bring(&guests[1], "Lea").await.ok();
    (guests, room)
}

#[tokio::test]
async fn one_token_plays_both_seats_and_brings_both_to_the_rematch() {
    let server = TestServer::open().await;
    let (mut guests, _) = three(&server).await;
    let mut room = guests[0].act(json!({"type": "start"})).await.ok();
    while !is_over(&room) {
        let device = usize::from(room["game"]["turn"] != 0);
        guests[1 - device].act(next_action(&room)).await.is(403, "not_your_turn");
        room = guests[device].act(next_action(&room)).await.ok();
    }
    let (wins, code) =
        (each(&room, "wins"), guests[0].does("rematch").await.ok()["rematch"].clone());
    guests[1].code = code.as_str().unwrap().into();
    let rematch = guests[1].join().await.ok();
    assert_eq!(each(&rematch, "name"), json!(["Ana", "Omar", "Lea", null]));
    assert_eq!(
        (each(&rematch, "with"), each(&rematch, "wins")),
        (json!([null, null, 1, null]), wins)
    );
}

#[tokio::test]
async fn a_companion_is_seated_once_and_goes_with_their_player() {
    let server = TestServer::open().await;
    let ([ana, omar], room) = three(&server).await;
    assert_eq!(bring(&omar, " lea ").await.ok()["version"], room["version"]);
    bring(&ana, "Rui").await.ok();
    bring(&omar, "Eva").await.is(409, "room_full");
    omar.act(json!({"type": "remove", "seat": 3})).await.is(403, "not_host");
    omar.act(json!({"type": "remove", "seat": 2})).await.ok();
    bring(&omar, "Eva").await.ok();

    let room = ana.does("leave").await.ok();
    assert_eq!(
        (each(&room, "name"), &room["host"]),
        (json!([null, "Omar", "Eva", null]), &json!(1))
    );
    bring(&ana, "Rui").await.is(403, "not_seated");
    omar.act(json!({"type": "start"})).await.ok();
    bring(&omar, "Rui").await.is(409, "started");
    assert_eq!(omar.does("leave").await.ok()["status"], "over");
}

#[tokio::test]
async fn both_are_in_touch_for_as_long_as_their_device_is() {
    let server = TestServer::open().await;
    let ([ana, omar], _) = three(&server).await;
    ana.act(json!({"type": "start"})).await.ok();
    for (is_seen, away) in [(true, false), (true, false), (false, true)] {
        if is_seen {
            omar.see().await;
        }
        ana.see().await;
        server.pass(40 * SECOND).await;
        assert_eq!(each(&ana.see().await, "away"), json!([false, away, away, null]));
    }
    assert_eq!(each(&omar.see().await, "away"), json!([false, false, false, null]));
}

#[tokio::test]
async fn a_companion_follows_a_guest_into_an_account() {
    let server = TestServer::with_league("").await;
    let [mut first] = server.guests::<1>().await;
    server.sign_in(&mut first, "omar@example.org").await;
    let ([_, mut omar], _) = three(&server).await;
    server.pass(120 * SECOND).await;
    server.sign_in(&mut omar, "omar@example.org").await;
    let room = omar.see().await;
    assert_eq!((&room["you"], each(&room, "with")), (&json!(1), json!([null, null, 1, null])));
    omar.act(json!({"type": "remove", "seat": 2})).await.ok();
}

#[tokio::test]
async fn a_player_shows_faces_on_their_own_seats_and_a_started_game_keeps_them() {
    let server = TestServer::open().await;
    let ([ana, omar], _) = three(&server).await;
    let face = |seat: u8, face: &str| json!({"type": "face", "seat": seat, "face": face});
    ana.act(face(1, "fox")).await.is(403, "not_seated");
    ana.act(face(0, "<b>")).await.is(422, "bad_field");
    for (seat, name) in [(1, "fox"), (1, "owl"), (2, "cat")] {
        omar.act(face(seat, name)).await.ok();
    }
    ana.act(json!({"type": "start"})).await.ok();
    omar.act(face(1, "pig")).await.ok();
    assert_eq!(
        each(&ana.act(face(0, "pig")).await.ok(), "face"),
        json!(["pig", "owl", "cat", null])
    );
}
