//! Slow rooms, where the server may play whatever leaves no choice.

use serde_json::{Value, json};

use ludo_test_server::*;

fn choices(room: &Value) -> usize {
    let game = &room["game"];
    let pieces = &game["pieces"][game["turn"].as_u64().unwrap() as usize];
    let moves = game["moves"].as_array().unwrap().iter();
    let mut steps: Vec<_> =
        moves.map(|piece| pieces[piece.as_u64().unwrap() as usize].as_i64()).collect();
    steps.sort();
    steps.dedup();
    steps.len()
}

#[tokio::test]
async fn with_autoplay_a_person_is_awaited_only_for_choices() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<4>().await;
    let mut room = start(&mut guests, json!({"turn_seconds": null, "autoplay": true}), false).await;
    let mut chosen = 0;
    while !is_over(&room) {
        let before = room;
        server.pass(SECOND).await;
        room = guests[0].peek().await;
        let has_gone_on = room["version"] != before["version"];
        assert_eq!([has_gone_on, before["ms_waited"].is_null()], [choices(&before) < 2; 2]);
        if !has_gone_on {
            assert_eq!(room["ms_waited"], SECOND);
            let turn = room["game"]["turn"].as_u64().unwrap() as usize;
            // Taking the pieces in turn keeps several in play.
            let (mut action, moves) =
                (next_action(&room), room["game"]["moves"].as_array().unwrap());
            action["piece"] = moves[chosen % moves.len()].clone();
            room = guests[turn].act(action).await.ok();
            chosen += 1;
        }
    }
    assert!(chosen > 50);
    // The moves were their own, so the win is too.
    assert_eq!(each(&room, "played_for"), json!([null, null, null, null]));
    let rematch = guests[0].does("rematch").await.ok()["rematch"].clone();
    let rematch = guests[0].get(&format!("/rooms/{}", rematch.as_str().unwrap())).await.ok();
    assert_eq!(rematch["autoplay"], true);
}

#[tokio::test]
async fn a_room_that_does_not_ask_for_autoplay_gets_no_automatic_roll() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let room = start(&mut guests, json!({"turn_seconds": null}), false).await;
    server.pass(30 * DAY).await;
    let later = guests[0].see().await;
    assert_eq!((&later["version"], &later["autoplay"]), (&room["version"], &json!(false)));
    assert_eq!(later["ms_waited"], 30 * DAY);

    let with_a_clock = json!({"mode": "private", "autoplay": true});
    let refusal = guests[0].post("/rooms", with_a_clock).await.is(422, "bad_field");
    assert!(refusal["message"].as_str().unwrap().contains("slow room"));
}

#[tokio::test]
async fn each_new_game_is_played_to_its_end_with_autoplay() {
    let indian =
        json!({"preset": "classic", "capture_to_go_home": true, "safe_pairs": true, "pieces": 2});
    let parchis = json!({"preset": "parchis", "pieces": 2});
    let german = json!({"preset": "german", "pieces": 2});
    let six = json!({"preset": "quick", "finish": "first_piece"});
    for (rules, seats) in [(indian, 2), (parchis, 2), (german, 2), (six, 6)] {
        let server = TestServer::open().await;
        let mut guests = server.guests::<2>().await;
        let request =
            json!({"rules": rules, "seats": seats, "turn_seconds": null, "autoplay": true});
        let (mut room, mut chosen) = (start(&mut guests, request, true).await, 0);
        while !is_over(&room) {
            if room["ms_waited"].is_null() {
                server.pass(10 * SECOND).await;
                room = guests[0].peek().await;
                continue;
            }
            assert!(choices(&room) > 1, "{room}");
            let is_second = room["game"]["turn"] != guests[0].see().await["you"];
            room = guests[usize::from(is_second)].act(next_action(&room)).await.ok();
            chosen += 1;
        }
        assert!(chosen > 0, "{rules}");
    }
}
