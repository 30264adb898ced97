//! Whose the wins are, over a run of rematches.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use ludo_test_server::*;

/// The first guest asks for it, and the others join.
pub async fn rematch(guests: &mut [Guest]) -> Value {
    let code = guests[0].does("rematch").await.ok()["rematch"].as_str().unwrap().to_owned();
    for guest in &mut *guests {
        guest.code.clone_from(&code);
        guest.join().await.ok();
    }
    guests[0].see().await
}

#[tokio::test]
async fn a_computer_keeps_its_wins_through_a_practice_rematch() {
    let far = [-1, -1, -1, -1];
    let server = server_starting_at(json!([far, far, [55, 56, 56, 56], far])).await;
    let mut ana = server.guests::<1>().await;
    gather(&mut ana, 0, json!({"mode": "practice"})).await;
    for games in 1..=2 {
        server.pass(5 * SECOND).await;
        let over = play_until(&server, &ana, is_over).await;
        assert_eq!(each(&over, "wins"), json!([0, 0, games, 0]));
        assert_eq!(each(&rematch(&mut ana).await, "wins"), json!([0, 0, games, 0]));
    }
}

#[tokio::test]
async fn a_rematch_has_the_same_computers_and_one_gives_way_to_a_friend() {
    let near = [55, 56, 56, 56];
    let server = server_starting_at(json!([near, near, near, null])).await;
    let mut guests = server.guests::<3>().await;
    gather(&mut guests, 1, json!({"seats": 3})).await;
    guests[0].act(json!({"type": "start", "fill": true, "level": "hard"})).await.ok();
    play_until(&server, &guests[..2], is_over).await;

    let lobby = rematch(&mut guests[..2]).await;
    assert_eq!(each(&lobby, "level"), json!([null, null, "hard", null]));
    guests[2].code = guests[0].code.clone();
    let lobby = guests[2].join().await.ok();
    assert_eq!(
        (&lobby["seats"][2]["name"], &lobby["seats"][2]["wins"]),
        (&json!("Siti"), &json!(0))
    );
}

#[tokio::test]
async fn someone_who_finishes_and_then_leaves_keeps_their_place() {
    let near = [55, 56, 56, 56];
    let server = server_starting_at(json!([near, near, near, near])).await;
    let mut guests = server.guests::<3>().await;
    gather(&mut guests, 2, json!({"rules": {"preset": "classic"}})).await;
    guests[0].act(json!({"type": "start", "fill": true})).await.ok();
    let is_home =
        |room: &Value, seat: usize| room["game"]["pieces"][seat] == json!([56, 56, 56, 56]);
    let room = play_until(&server, &guests, |room| (0..3).any(|seat| is_home(room, seat))).await;
    let first = (0..3).find(|&seat| is_home(&room, seat)).unwrap();

    guests[first].does("leave").await.ok();
    let over = play_until(&server, &guests, is_over).await;
    let seat = &over["seats"][first];
    assert_eq!(
        [&seat["left"], &seat["level"], &seat["kind"]],
        [&json!(true), &json!(null), &json!("human")]
    );
    assert_eq!(seat["wins"], u64::from(over["game"]["places"][first] == 1));
    assert_eq!(guests[first].get("/me").await.ok()["rooms"][0]["you"], first);
}

#[tokio::test]
async fn over_any_series_the_wins_add_up_and_belong_to_those_who_earned_them() {
    for seed in 0..6 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let near = [53, 56, 56, 56];
        let server = server_starting_at(json!([near, near, near, near])).await;
        let mut guests = server.guests::<3>().await;
        gather(&mut guests, 2, json!({"rules": {"preset": "league"}})).await;
        // By name, or "computer": the wins that each has had by their own play.
        let mut earned = BTreeMap::<String, u64>::new();
        let name = |seat: &Value| match seat["kind"] == "computer" && seat["left"] == false {
            true => "computer".to_owned(),
            false => seat["name"].as_str().unwrap().to_owned(),
        };
        let shown = |room: &Value| {
            let mut wins = BTreeMap::new();
            for seat in room["seats"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|seat| seat["wins"].as_u64() > Some(0))
            {
                *wins.entry(name(seat)).or_default() += seat["wins"].as_u64().unwrap();
            }
            wins
        };

        for games in 1..=5 {
            let seats = [rng.random_range(0..4), rng.random_range(0..4)];
            guests[0].act(json!({"type": "swap", "seats": seats})).await.ok();
            assert_eq!(shown(&guests[0].see().await), earned, "seed {seed}, lobby {games}");
            guests[0].act(json!({"type": "start", "fill": true})).await.ok();

            // The last guest plays, leaves at once, or is out of touch for the whole game.
            let (last, conduct) =
                (guests[2].see().await["you"].as_u64().unwrap(), rng.random_range(0..3));
            if conduct == 1 {
                guests[2].does("leave").await.ok();
            }
            for _ in 0..if conduct == 2 { 2 } else { 0 } {
                guests[0].see().await;
                guests[1].see().await;
                server.pass(31 * SECOND).await;
            }
            let over =
                play_until(&server, &guests[..if conduct == 0 { 3 } else { 2 }], is_over).await;

            let winner = (0..4).find(|&seat| over["game"]["places"][seat] == 1).unwrap();
            let mut expected = earned.clone();
            *expected.entry(name(&over["seats"][winner])).or_default() += 1;
            assert_eq!(
                (shown(&over), &over["games"]),
                (expected.clone(), &json!(games)),
                "seed {seed}"
            );
            if winner as u64 != last || conduct == 0 {
                earned = expected;
            }
            rematch(&mut guests).await;
        }
    }
}
