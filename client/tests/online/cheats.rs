//! The device's check of the dice, against honest servers and others.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Dice, Game, Preset, Record, Secret};
use serde_json::{Value, json};

use crate::phone::*;
use ludo_test_server::*;

#[tokio::test]
async fn an_honest_server_is_never_accused_however_a_device_came_and_went() {
    let server = TestServer::open().await;
    let (mut phones, link) = lobby_of_two(&server, Preset::Quick).await;
    let (mut early, mut late, mut tablet) = (Phone::new(None), Phone::new(None), Phone::new(None));
    early.ask(OnlineIntent::Follow(link.clone())).await;
    start_game(&mut phones).await;
    play(&mut phones, 5).await;
    late.ask(OnlineIntent::Follow(link)).await;

    // Omar plays on from a tablet, and his phone is killed and stays off to the end.
    let [ana, mut omar] = phones;
    let handover = omar
        .ask(OnlineIntent::HandOver)
        .await
        .table()
        .online
        .clone()
        .unwrap()
        .link
        .handover
        .unwrap();
    tablet.ask(OnlineIntent::Follow(handover)).await;
    let mut phones = [ana, tablet];
    play(&mut phones, 2000).await;

    let [ana, tablet] = &mut phones;
    let mut omar = Phone::with(omar.folder, None);
    let found = [
        ana.finding().await,
        omar.finding().await,
        tablet.finding().await,
        early.finding().await,
        late.finding().await,
    ];
    use Finding::*;
    assert_eq!(found, [Checked, Checked, MissedStart, SaltNotUsed, MissedStart]);
    for (phone, lines) in [(ana, 1), (&mut early, 0)] {
        let Screen::Scores(scores) = phone.client.handle(Intent::Open(Place::Scores)).screen else {
            panic!()
        };
        assert_eq!(
            (
                scores.past.len(),
                scores.all_time.iter().filter(|own| own.with_people.games == 1).count()
            ),
            (1, lines)
        );
    }
}

/// Deals the game again from another secret, so that the record agrees with itself.
fn deal_again(json: &mut Value) {
    let record: Record = serde_json::from_value(json.clone()).unwrap();
    let mut game =
        Game::new(record.rules, &record.position, Dice::new(Secret::new([9; 32]), record.salts))
            .unwrap();
    game.draw().unwrap();
    *json = json!(game.record());
}

/// No die under 6 can be played at the start of a Duel, so with another the game looks the same.
fn other_die(action: &mut Value) {
    if let Some(die @ 1..6) = action["roll"].as_u64() {
        action["roll"] = json!(die % 5 + 1);
    }
}

fn other_first_die(json: &mut Value) {
    json.pointer_mut("/actions/0").into_iter().for_each(other_die);
    if json.pointer("/events/0/index") == Some(&json!(0)) {
        other_die(&mut json["events"][0]["action"]);
    }
}

/// What a player finds when the server's answers are changed: all of them, or only the record.
async fn finding_when(
    server: &TestServer,
    only_the_record: bool,
    cheat: fn(&mut Value),
) -> Finding {
    loop {
        let (mut phones, _) = lobby_of_two(server, Preset::Duel).await;
        phones[0].tamper = Box::new(move |url, json| {
            if !only_the_record || url.ends_with("/record") {
                cheat(json);
            }
        });
        start_game(&mut phones).await;
        play(&mut phones, 1).await;
        // The phones' salts are really random, and a first six leaves no die to change unseen.
        if phones[1].table().turn.as_ref().unwrap().due.dice.is_empty() {
            agree_a_draw(&mut phones).await;
            assert_eq!(phones[1].finding().await, Finding::Checked);
            return phones[0].finding().await;
        }
    }
}

#[tokio::test]
async fn a_changed_die_salt_or_secret_is_caught() {
    let server = TestServer::open().await;
    let all_along = finding_when(&server, false, other_first_die).await;
    assert!(matches!(all_along, Finding::WrongDie { at: 0, .. }), "{all_along:?}");

    let in_the_record = async |cheat| finding_when(&server, true, cheat).await;
    assert_eq!(in_the_record(other_first_die).await, Finding::Rewritten { at: 0 });
    assert_eq!(
        in_the_record(|json| json["salts"][0] = json!("f".repeat(32))).await,
        Finding::WrongSalts
    );
    assert_eq!(
        in_the_record(|json| json["secret"] = json!("f".repeat(64))).await,
        Finding::WrongSeal
    );
    assert_eq!(in_the_record(deal_again).await, Finding::WrongSeal);
    assert_eq!(in_the_record(|json| json["secret"] = json!(null)).await, Finding::NoSecret);
    assert_eq!(in_the_record(|json| json["secret"] = json!("short")).await, Finding::NoSecret);
}

#[tokio::test]
async fn a_salt_of_the_servers_own_on_a_seat_with_no_person_is_caught() {
    let salted = |json: &mut Value| {
        if json["status"] != "lobby" {
            json.pointer_mut("/salts/1").into_iter().for_each(|salt| *salt = json!("f".repeat(32)));
        }
    };
    assert_eq!(finding_when(&TestServer::open().await, false, salted).await, Finding::WrongSalts);
}

#[tokio::test]
async fn a_die_that_was_told_in_two_ways_is_remembered() {
    let server = TestServer::open().await;
    let mut phones = loop {
        let (mut phones, _) = lobby_of_two(&server, Preset::Duel).await;
        start_game(&mut phones).await;
        play(&mut phones, 1).await;
        if phones[1].table().turn.as_ref().unwrap().due.dice.is_empty() {
            break phones;
        }
    };
    phones[0].tamper = Box::new(|_, json| other_first_die(json));
    phones[0].ask(OnlineIntent::Wake).await.tamper = Box::new(|_, _| {});
    agree_a_draw(&mut phones).await;
    assert_eq!(phones[0].finding().await, Finding::Rewritten { at: 0 });
}
