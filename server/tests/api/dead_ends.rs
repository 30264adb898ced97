//! A room always has a way on, and says what has happened in it.

use ludo_test_server::*;
use serde_json::json;

#[tokio::test]
async fn someone_who_is_there_can_start_once_the_host_is_away_unless_the_room_is_slow() {
    for (turn_seconds, host) in [(json!(90), 1), (json!(null), 0)] {
        let server = TestServer::open().await;
        let mut guests = server.guests::<2>().await;
        gather(&mut guests, 1, json!({"turn_seconds": turn_seconds})).await;
        for then in [0, host] {
            guests[1].see().await;
            server.pass(31 * SECOND).await;
            assert_eq!(guests[1].see().await["host"], then);
        }
        assert_eq!(guests[0].see().await["host"], 0, "a host who comes back is the host again");
        server.pass(61 * SECOND).await;
        guests[1].see().await;
        let answer = guests[1].does("start").await;
        if host == 1 {
            assert_eq!(each(&answer.ok(), "away"), json!([false, null, false, null]));
        } else {
            answer.is(403, "not_host");
        }
    }
}

#[tokio::test]
async fn a_slow_lobby_lasts_a_week_and_says_so() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    assert_eq!(
        gather(&mut guests, 1, json!({"turn_seconds": null})).await["ms_until_closed"],
        7 * DAY
    );
    server.pass(7 * DAY - 1).await;
    assert_eq!(guests[0].see().await["status"], "lobby");
    server.pass(1).await;
    assert!(is_over(&guests[0].see().await));
}

#[tokio::test]
async fn after_one_walk_out_the_others_are_told_and_go_freely() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.seat(&mut four, 12).await;
    assert_eq!(four[0].see().await["is_spoilt"], false);
    assert_eq!(four[3].does("leave").await.ok()["is_spoilt"], true);
    four[2].does("leave").await.ok();
    for _ in 0..3 {
        four[0].see().await;
        server.pass(25 * SECOND).await;
    }
    assert_eq!(four[0].see().await["seats"][1]["away"], true);
    for (guest, waits) in four.iter().zip([false, false, false, true]) {
        assert_eq!(guest.get("/me").await.ok()["account"]["wait_seconds"] != 0, waits);
    }
}
