//! Rooms with two dice.

use ludo_core::engine::{Position, Record, Verdict, Witness};
use ludo_test_server::*;
use serde_json::{from_value, json};

#[tokio::test]
async fn one_roll_throws_both_dice_and_each_game_ends_in_a_record_that_checks() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    for rules in [
        json!({"preset": "american", "pieces": 2, "head_start": true}),
        json!({"preset": "parchis_two_dice", "pieces": 2, "head_start": true}),
        json!({"preset": "nigerian", "pieces": 2, "head_start": true, "two_colours": true}),
    ] {
        let mut room = start(&mut guests, json!({"rules": rules}), false).await;
        while let Some(turn) = room["game"]["turn"].as_u64() {
            let dice = room["game"]["dice"].as_array().unwrap().len();
            assert_eq!(dice, if room["game"]["phase"] == "move" { 2 } else { 0 });
            room = guests[turn as usize / 2].act(next_action(&room)).await.ok();
        }
        let record: Record =
            serde_json::from_value(guests[0].get("/rooms/CODE/record").await.ok()).unwrap();
        assert_eq!((record.format, &room["format"]), (4, &json!(4)));
        assert_eq!(record.check(&Witness::of(record.commitment.unwrap())), Verdict::Checked);
    }
}

#[tokio::test]
async fn a_wrong_part_is_refused_with_its_cause() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let nigerian = json!({"preset": "nigerian", "head_start": true, "two_colours": true});
    let three = json!({"mode": "private", "rules": nigerian, "seats": 3});
    let refusal = guests[0].post("/rooms", three).await.is(422, "bad_field");
    assert_eq!(refusal["message"], "seats must be one of [2] for two_colours");

    for (rules, parts) in [
        (
            nigerian,
            vec![
                (json!({}), "needs its amount"),
                (json!({"colour": 1}), "only with an amount"),
                (json!({"by": 20}), "no 20 in the pool"),
                (json!({"by": -1}), "-1 is not an amount"),
                (json!({"by": 1, "colour": 3}), "seat 3 is not this player's"),
                (json!({"by": 1, "colour": 9}), "9 is not a seat"),
            ],
        ),
        (
            json!({"preset": "quick"}),
            vec![(json!({"by": 1}), "one die"), (json!({"colour": 0}), "two dice")],
        ),
    ] {
        let room = start(&mut guests, json!({"rules": rules}), false).await;
        let room = guests[0].act(next_action(&room)).await.ok();
        for (mut part, cause) in parts {
            (part["type"], part["piece"], part["version"]) =
                (json!("move"), json!(0), room["version"].clone());
            let refusal = guests[0].act(part).await.is(422, "illegal_action");
            assert!(refusal["message"].as_str().unwrap().contains(cause), "{refusal}");
        }
    }
}

#[tokio::test]
async fn autoplay_stops_only_where_a_throw_can_end_in_different_ways() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let slow = json!({"rules": {"preset": "american", "pieces": 2}, "turn_seconds": null, "autoplay": true});
    let opened = start(&mut guests, slow, false).await;
    let (rules, opening) =
        (from_value(opened["rules"].clone()), from_value(opened["opening"].clone()));
    let (mut position, mut version) =
        (Position::new(rules.unwrap(), &opening.unwrap()).unwrap(), 1);
    let mut choices = 0;
    loop {
        let room = guests[0].get(&format!("/rooms/CODE?after={version}&wait=0")).await.ok();
        for event in room["events"].as_array().unwrap() {
            position.apply(from_value(event["action"].clone()).unwrap()).unwrap();
        }
        version = room["version"].as_u64().unwrap();
        let Some(turn) = room["game"]["turn"].as_u64() else { break };
        let has_choice = position.has_choice();
        assert_eq!(room.get("ms_waited").is_some_and(|ms| !ms.is_null()), has_choice);
        if has_choice {
            choices += 1;
            guests[turn as usize / 2].act(next_action(&room)).await.ok();
        } else {
            server.pass(2000).await;
        }
    }
    assert!(choices > 0);
}
