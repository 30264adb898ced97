//! Rooms for five and six, Parchís and the German game.

use ludo_core::engine::{Record, Verdict, Witness};
use ludo_test_server::*;
use serde_json::json;

#[tokio::test]
async fn a_large_room_starts_on_the_smallest_board_with_its_order_and_its_salts() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<6>().await;
    let salt = |index: usize| index.to_string().repeat(32);
    for (leavers, names, salts) in [
        (
            &[][..],
            json!(["Ana", "Omar", "Siti", "Rui", "Eva", "Noor"]),
            json!([0, 1, 2, 3, 4, 5].map(salt)),
        ),
        (&[1], json!(["Ana", "Siti", "Rui", "Eva", "Noor"]), json!([0, 2, 3, 4, 5].map(salt))),
        (&[1, 3, 4], json!(["Ana", "Siti", "Noor", null]), json!([salt(0), salt(2), salt(5), ""])),
        (&[1, 2, 3, 4], json!(["Ana", null, "Noor", null]), json!([salt(0), "", salt(5), ""])),
    ] {
        let lobby = gather(&mut guests, 5, json!({"seats": 6})).await;
        assert_eq!(lobby["salts"].as_array().unwrap().len(), 6);
        for (index, guest) in guests.iter().enumerate() {
            guest.act(json!({"type": "salt", "salt": salt(index)})).await.ok();
        }
        for &leaver in leavers {
            guests[leaver].does("leave").await.ok();
        }
        let room = guests[0].does("start").await.ok();
        assert_eq!((each(&room, "name"), &room["salts"]), (names.clone(), &salts));
        assert_eq!(
            room["game"]["pieces"].as_array().unwrap().len(),
            names.as_array().unwrap().len()
        );
    }
}

#[tokio::test]
async fn a_room_has_four_seats_unless_asked_and_no_more_than_its_game() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<1>().await;
    assert_eq!(gather(&mut guests, 0, json!({})).await["offered"], json!([0, 1, 2, 3]));
    guests[0].act(json!({"type": "swap", "seats": [0, 5]})).await.is(422, "bad_field");
    for (preset, seats) in [("classic", 7), ("parchis", 5), ("german", 6), ("teams", 6)] {
        let request = json!({"mode": "private", "rules": {"preset": preset}, "seats": seats});
        let refusal = guests[0].post("/rooms", request).await.is(422, "bad_field");
        assert!(refusal["message"].as_str().unwrap().contains(preset));
    }
}

#[tokio::test]
async fn each_new_game_is_played_to_a_record_that_checks_and_a_rematch() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    for rules in [
        json!({"preset": "parchis", "pieces": 2, "head_start": true, "finish": "first_piece"}),
        json!({"preset": "german", "pieces": 2, "head_start": true}),
        json!({"preset": "quick", "safe_pairs": true, "finish": "first_piece"}),
    ] {
        let mut room = start(&mut guests, json!({"rules": rules}), false).await;
        while let Some(turn) = room["game"]["turn"].as_u64() {
            assert_eq!(room["game"].get("count").is_some(), rules["preset"] == "parchis");
            room = guests[turn as usize / 2].act(next_action(&room)).await.ok();
        }
        let record: Record =
            serde_json::from_value(guests[0].get("/rooms/CODE/record").await.ok()).unwrap();
        assert_eq!(
            (record.format, record.check(&Witness::of(record.commitment.unwrap()))),
            (2, Verdict::Checked)
        );
        let rematch = guests[0].does("rematch").await.ok()["rematch"].clone();
        let next = guests[0].get(&format!("/rooms/{}", rematch.as_str().unwrap())).await.ok();
        assert_eq!(next["rules"], rules);
    }
}
