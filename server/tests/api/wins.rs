//! Whose the wins are, over the games of a table.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::tables::come_back;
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
async fn a_player_keeps_their_wins_through_a_practice_rematch() {
    let far = [-1, -1, -1, -1];
    let server = server_starting_at(json!([[55, 56, 56, 56], far, far, far])).await;
    let mut ana = server.guests::<1>().await;
    gather(&mut ana, 0, json!({"mode": "practice", "level": "easy"})).await;
    for games in 1..=2 {
        server.pass(5 * SECOND).await;
        let over = play_until(&server, &ana, is_over).await;
        assert_eq!(each(&over, "wins"), json!([games, 0, 0, 0]));
        let next = rematch(&mut ana).await;
        assert_eq!(each(&next, "wins"), json!([games, 0, 0, 0]));
        assert_eq!(each(&next, "level"), json!([null, "easy", "easy", "easy"]));
    }
    assert_eq!(ana[0].get("/me").await.ok()["tables"], json!([]));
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

/// What became of a player in one game.
#[derive(Clone, Copy, PartialEq)]
enum Conduct {
    Plays,
    SitsOut,
    LeavesAtOnce,
    IsOutOfTouch,
}

/// The members' wins by name, with the computers' under "".
fn score(lobby: &Value) -> BTreeMap<String, u64> {
    let mut wins =
        BTreeMap::from([(String::new(), lobby["table"]["computer_wins"].as_u64().unwrap())]);
    for member in lobby["table"]["members"].as_array().unwrap() {
        wins.insert(member["name"].as_str().unwrap().into(), member["wins"].as_u64().unwrap());
    }
    wins.retain(|_, wins| *wins > 0);
    wins
}

/// The first guest plays throughout.
async fn play(server: &TestServer, guests: &[Guest], conduct: &[Conduct]) -> Value {
    let playing: Vec<_> = (0..guests.len()).filter(|&at| conduct[at] == Conduct::Plays).collect();
    let mut seats = Vec::new();
    for (guest, conduct) in guests.iter().zip(conduct) {
        seats.push(guest.see().await["you"].clone());
        if *conduct == Conduct::LeavesAtOnce {
            guest.does("leave").await.ok();
        }
    }
    let mut wait =
        if conduct.contains(&Conduct::IsOutOfTouch) { [31, 31] } else { [0, 0] }.into_iter();
    loop {
        let mut room = Value::Null;
        for &at in &playing {
            room = guests[at].see().await;
        }
        let Some(turn) = room["game"]["turn"].as_u64().filter(|_| !is_over(&room)) else {
            return room;
        };
        let device = room["seats"][turn as usize]["with"].as_u64().unwrap_or(turn);
        match (wait.next(), playing.iter().find(|&&at| seats[at] == device)) {
            (None, Some(&at)) => drop(guests[at].act(next_action(&room)).await.ok()),
            (seconds, _) => server.pass(seconds.unwrap_or(1) * SECOND).await,
        }
    }
}

#[tokio::test]
async fn over_any_games_a_tables_score_is_what_their_results_add_up_to_by_person() {
    use Conduct::*;
    let mut ever_won = BTreeMap::new();
    for seed in 0..4 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let server = TestServer::open().await;
        let mut guests = server.guests::<3>().await;
        gather(&mut guests, 2, json!({})).await;
        guests[1].post("/rooms/CODE/companions", json!({"name": "Lea"})).await.ok();
        let mut earned = BTreeMap::<String, u64>::new();
        for games in 1..=5 {
            let mut pick =
                || [Plays, Plays, SitsOut, LeavesAtOnce, IsOutOfTouch][rng.random_range(0..5)];
            let conduct = [Plays, pick(), pick()];
            let rules = json!({"preset": "quick", "finish": "first_piece"});
            let change =
                json!({"type": "change", "rules": rules, "seats": rng.random_range(4..=6)});
            guests[0].act(change).await.ok();
            come_back(&mut guests, 0).await;
            let seats = [rng.random_range(0..4), rng.random_range(0..4)];
            guests[0].act(json!({"type": "swap", "seats": seats})).await.ok();
            for (guest, _) in guests.iter().zip(conduct).filter(|(_, conduct)| *conduct == SitsOut)
            {
                guest
                    .does(if games > 1 && rng.random() { "leave_table" } else { "leave" })
                    .await
                    .ok();
            }
            let fill = rng.random() || conduct[1..] == [SitsOut; 2];
            guests[0].act(json!({"type": "start", "fill": fill, "level": "easy"})).await.ok();

            let over = play(&server, &guests, &conduct).await;
            let places = over["game"]["places"].as_array().unwrap();
            for seat in (0..places.len()).filter(|&seat| places[seat] == 1) {
                let name = over["seats"][seat]["name"].as_str().unwrap();
                let device =
                    ["Ana", "Omar Lea", "Siti"].iter().position(|names| names.contains(name));
                let has_earned = device.is_some_and(|at| conduct[at] == Plays);
                *earned.entry(if has_earned { name } else { "" }.into()).or_default() += 1;
            }
            let lobby = come_back(&mut guests, 3).await;
            assert_eq!(
                (score(&lobby), &lobby["games"]),
                (earned.clone(), &json!(games)),
                "seed {seed}"
            );
            assert_eq!(score(&guests[2].see().await), earned);
        }
        ever_won.extend(earned);
    }
    assert_eq!(
        Vec::from_iter(ever_won.keys()),
        ["", "Ana", "Lea", "Omar", "Siti"],
        "the seeds cover everyone"
    );
}
