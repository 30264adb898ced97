use serde_json::{Value, json};

use ludo_test_server::*;

async fn two_at_a_table(turn_seconds: Value) -> (TestServer, [Guest; 2]) {
    let server = TestServer::open().await;
    let mut guests = server.guests().await;
    start(&mut guests, json!({"rules": {"preset": "quick"}, "turn_seconds": turn_seconds}), false)
        .await;
    (server, guests)
}

async fn actions(guest: &Guest) -> Vec<Value> {
    guest.peek().await["events"]
        .as_array()
        .unwrap()
        .iter()
        .map(|event| event["action"].clone())
        .collect()
}

#[tokio::test]
async fn the_clock_starts_afresh_for_a_move_and_then_skips_the_turn() {
    let (server, [ana, _]) = two_at_a_table(json!(10)).await;
    server.pass(9 * SECOND).await;
    assert_eq!(ana.see().await["ms_left"], 1000);
    assert_eq!(ana.does("roll").await.ok()["ms_left"], 10_000);
    server.pass(10 * SECOND - 1).await;
    assert_eq!(actions(&ana).await.len(), 1);
    server.pass(1).await;
    let game = &ana.see().await["game"];
    assert_eq!(
        (&actions(&ana).await[1], &game["turn"], &game["dice"]),
        (&json!({"skip": true}), &json!(2), &json!([]))
    );
}

#[tokio::test]
async fn after_three_skips_only_saying_so_brings_a_player_back() {
    let (server, guests) = two_at_a_table(json!(5)).await;
    for is_away in [false, false, true] {
        server.pass(5 * SECOND).await;
        assert_eq!(guests[0].see().await["seats"][0]["away"], is_away);
        play_until(&server, &guests[1..], |room| room["game"]["turn"] == 0).await;
    }
    let before = actions(&guests[0]).await.len();
    server.pass(SECOND).await;
    let seat = &guests[0].does("back").await.ok()["seats"][0];
    assert_eq!((&seat["away"], &seat["missed"][1]), (&json!(false), &json!(before + 1)));
}

#[tokio::test]
async fn a_player_out_of_touch_is_played_for_and_comes_back_to_the_same_seat() {
    let (server, [ana, omar]) = two_at_a_table(json!(600)).await;
    server.pass(60 * SECOND).await;
    let before = omar.see().await;
    assert_eq!(each(&before, "away"), json!([false, null, false, null]));
    server.pass(1).await;
    assert_eq!(
        (each(&omar.see().await, "away"), actions(&omar).await.len()),
        (json!([true, null, false, null]), 1)
    );

    let room = ana.see().await;
    assert_eq!(
        (&room["you"], &room["seats"][0]["away"], &room["ms_left"]),
        (&json!(0), &json!(false), &json!(600_000))
    );
}

#[tokio::test]
async fn a_held_poll_is_contact_also_for_another_server() {
    let (server, [ana, omar]) = two_at_a_table(json!(600)).await;
    let (branch, poll) =
        (server.branch().await, format!("/rooms/CODE?after={}", omar.peek().await["version"]));
    let _held = tokio::spawn(async move { ana.get(&poll).await });
    let metrics = async || {
        omar.send(reqwest::Method::GET, "/metrics", String::new())
            .await
            .unwrap()
            .text()
            .await
            .unwrap()
    };
    while !metrics().await.contains("ludo_open_polls 1") {}

    server.pass(50 * SECOND).await;
    server.inner.sweeper.tidy().await.unwrap();
    branch.pass(50 * SECOND).await;
    assert_eq!(each(&omar.peek().await, "away"), json!([false, null, true, null]));
}

#[tokio::test]
async fn the_game_waits_while_everyone_is_away() {
    let (server, [ana, omar]) = two_at_a_table(json!(90)).await;
    for _ in 0..3 {
        server.pass(DAY).await;
    }
    assert_eq!((actions(&ana).await.len(), &ana.peek().await["ms_left"]), (0, &json!(null)));
    omar.see().await;
    server.pass(SECOND).await;
    assert_eq!(actions(&ana).await.len(), 1);
}

#[tokio::test]
async fn a_restart_gives_every_clock_and_absence_a_full_period() {
    let (server, mut guests) = two_at_a_table(json!(30)).await;
    server.pass(29 * SECOND).await;
    let server = server.restart(DAY, &mut guests).await;
    server.pass(0).await;
    let room = guests[0].peek().await;
    assert_eq!(
        (&room["ms_left"], each(&room, "away")),
        (&json!(30_000), json!([false, null, false, null]))
    );
    server.pass(30 * SECOND).await;
    assert_eq!(actions(&guests[0]).await, [json!({"skip": true})]);
}

#[tokio::test]
async fn a_database_that_cannot_be_written_gives_503_and_then_a_full_clock() {
    let (server, [ana, _]) = two_at_a_table(json!(30)).await;
    server.break_at("UPDATE ON rooms", "true").await;
    let roll = next_action(&ana.see().await);
    server.pass(20 * SECOND).await;
    ana.act(roll.clone()).await.is(503, "unavailable");
    assert_eq!(actions(&ana).await.len(), 0);

    server.mend().await;
    server.pass(500 * SECOND).await;
    assert_eq!((&ana.peek().await["ms_left"], actions(&ana).await.len()), (&json!(30_000), 0));
    ana.act(roll).await.ok();
}

#[tokio::test]
async fn a_slow_room_waits_until_after_a_day_someone_calls_in_a_computer() {
    let (server, [ana, omar]) = two_at_a_table(json!(null)).await;
    let stand_in = json!({"type": "stand_in", "seat": 0});
    server.pass(DAY - 1).await;
    omar.act(stand_in.clone()).await.is(422, "illegal_action");
    server.pass(1).await;
    let room = omar.see().await;
    assert_eq!(
        (&room["ms_left"], each(&room, "away"), actions(&omar).await.len()),
        (&json!(null), json!([false, null, false, null]), 0)
    );

    omar.act(stand_in).await.ok();
    server.pass(0).await;
    assert_eq!(actions(&omar).await.len(), 1);
    assert_eq!(ana.does("back").await.ok()["seats"][0]["away"], false);
}
