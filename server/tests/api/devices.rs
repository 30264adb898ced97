//! The app's client against the server.

use ludo_api::{DEFAULT_TURN_SECONDS, Deed, Mode, NewRoom};
use ludo_client::store::FileStore;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::{Dice, Game, Preset, Record, Rules, Seat, Secret};
use serde_json::{Value, json};

use crate::club::*;
use crate::phone::{Phone, Tamper};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn does(deed: Deed) -> OnlineIntent {
    OnlineIntent::Do { version: None, deed }
}

async fn lobby_of_two(club: &Club, preset: Preset) -> ([Phone; 2], String) {
    let (mut ana, mut omar) = (Phone::new(Some(&club.url)), Phone::new(None));
    let rules = Some(Rules::new(preset));
    let room = NewRoom {
        mode: Mode::Private,
        rules,
        seats: None,
        turn_seconds: Some(DEFAULT_TURN_SECONDS),
        level: None,
        id: None,
    };
    let link = ana.ask(OnlineIntent::Create(name("Ana"), room)).await.lobby().link.address;
    omar.ask(OnlineIntent::Follow(format!("Come! {link}.")))
        .await
        .ask(OnlineIntent::Join(name("Omar")))
        .await;
    ana.sync().await;
    ([ana, omar], link)
}

async fn start_game(phones: &mut [Phone; 2]) {
    phones[0].ask(does(Deed::Start { fill: false, level: None })).await;
}

async fn play(phones: &mut [Phone], rounds: usize) {
    for _ in 0..rounds {
        for phone in &mut *phones {
            phone.sync().await.tap();
            phone.sync().await;
        }
        if phones.iter().all(|phone| matches!(phone.view.screen, Screen::Result(_))) {
            return;
        }
    }
}

async fn agree_a_draw([ana, omar]: &mut [Phone; 2]) {
    ana.ask(does(Deed::OfferDraw)).await;
    omar.sync().await.ask(does(Deed::AnswerDraw { accept: true })).await;
}

#[tokio::test]
async fn an_honest_server_is_never_accused_however_a_device_came_and_went() {
    let club = Club::open().await;
    let (mut phones, link) = lobby_of_two(&club, Preset::Quick).await;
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
    for (phone, lines) in [(ana, 2), (&mut early, 0)] {
        let Screen::Scores(scores) = phone.client.handle(Intent::Open(Place::Scores)).screen else {
            panic!()
        };
        assert_eq!((scores.past.len(), scores.scores.len()), (1, lines));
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

#[tokio::test]
async fn a_server_that_cheats_is_caught() {
    fn other_die(action: &mut Value) {
        // No die under 6 can be played at the start of a Duel, so the game looks the same.
        if let Some(die @ 1..6) = action["roll"].as_u64() {
            action["roll"] = json!(die % 5 + 1);
        }
    }
    fn changed_die_all_along(_: &str, json: &mut Value) {
        json.pointer_mut("/actions/0").into_iter().for_each(other_die);
        json.get_mut("events")
            .and_then(|events| events.get_mut(0))
            .filter(|e| e["index"] == 0)
            .into_iter()
            .for_each(|e| other_die(&mut e["action"]));
    }
    let cheats: [(Tamper, fn(Finding) -> bool); 6] = [
        (changed_die_all_along, |found| matches!(found, Finding::WrongDie { at: 0, .. })),
        (
            |url, json| {
                if url.ends_with("/record") {
                    other_die(&mut json["actions"][0])
                }
            },
            |found| found == Finding::Rewritten { at: 0 },
        ),
        (
            |url, json| {
                if url.ends_with("/record") {
                    json["salts"][0] = json!("f".repeat(32))
                }
            },
            |found| found == Finding::WrongSalts,
        ),
        (
            |url, json| {
                if url.ends_with("/record") {
                    json["secret"] = json!("f".repeat(64))
                }
            },
            |found| found == Finding::WrongSeal,
        ),
        (
            |url, json| {
                if url.ends_with("/record") {
                    deal_again(json)
                }
            },
            |found| found == Finding::WrongSeal,
        ),
        (
            |url, json| {
                if url.ends_with("/record") {
                    json["secret"] = json!(null)
                }
            },
            |found| found == Finding::NoSecret,
        ),
    ];
    let club = Club::open().await;
    for (tamper, is_expected) in cheats {
        let mut phones = loop {
            let (mut phones, _) = lobby_of_two(&club, Preset::Duel).await;
            phones[0].tamper = tamper;
            start_game(&mut phones).await;
            play(&mut phones, 1).await;
            // The phones' salts are really random, and a first six leaves no die to change unseen.
            if phones[1].table().turn.as_ref().unwrap().dice.is_empty() {
                break phones;
            }
        };
        agree_a_draw(&mut phones).await;
        let found = phones[0].finding().await;
        assert!(is_expected(found), "{found:?}");
        assert_eq!(phones[1].finding().await, Finding::Checked);
    }
}

#[tokio::test]
async fn a_lost_answer_is_asked_for_again_under_the_same_id_further_and_further_apart() {
    let club = Club::open().await;
    let (mut phones, _) = lobby_of_two(&club, Preset::Quick).await;
    start_game(&mut phones).await;
    let ana = &mut phones[0];
    ana.tap();
    ana.tap();

    let mut calls = Vec::new();
    for _ in 0..8 {
        let call = ana.client.calls().next().unwrap().clone();
        ana.carry(&call).await;
        ana.view = ana.client.receive(call.id, None);
        calls.push(call);
    }
    assert!(calls.iter().all(|call| call.body == calls[0].body && call.body.is_some()));
    let waits =
        [0..1, 200..400, 400..800, 800..1600, 1600..3200, 3200..6400, 4000..8000, 4000..8000];
    assert!(calls.iter().zip(waits).all(|(call, wait)| wait.contains(&call.delay_ms)));
    let table = ana.table();
    assert!(
        table.online.as_ref().unwrap().link.is_reconnecting
            && table.log.is_empty()
            && table.turn.as_ref().unwrap().is_automatic
    );

    let table = ana.sync().await.table();
    assert!(!table.online.as_ref().unwrap().link.is_reconnecting && table.log.len() == 1);
}

#[tokio::test]
async fn a_device_far_behind_jumps_to_the_position_and_is_told_what_it_missed() {
    let club = Club::open().await;
    let (mut phones, _) = lobby_of_two(&club, Preset::Classic).await;
    start_game(&mut phones).await;
    let [ana, omar] = &mut phones;
    omar.sync().await;
    club.pass(30 * SECOND).await;
    ana.sync().await;
    club.pass(31 * SECOND).await;
    while ana.sync().await.table().log.len() < 60 {
        ana.tap();
        club.pass(SECOND).await;
    }

    let table = omar.sync().await.table();
    let online = table.online.as_ref().unwrap();
    assert_eq!(
        (&table.pieces, online.you, online.away[Seat::Yellow]),
        (&ana.table().pieces, Some(Seat::Yellow), false)
    );
    assert!(online.missed.is_some());
    assert_eq!(
        omar.ask(OnlineIntent::Understood).await.table().online.as_ref().unwrap().missed,
        None
    );
}

#[tokio::test]
async fn a_token_goes_only_to_its_own_server_and_a_code_alone_needs_one() {
    let (club, other) = (Club::open().await, Club::open().await);
    let ([mut ana, mut omar], _) = lobby_of_two(&club, Preset::Quick).await;
    ana.client.handle(Intent::Online(OnlineIntent::Follow(format!("{}/j/00000000", other.url))));
    assert!(
        ana.client
            .calls()
            .map(|call| (call.url.starts_with(&other.url), &call.token))
            .eq([(true, &None)])
    );
    assert_eq!(ana.sync().await.view.screen, Screen::Doorway(Doorway::NoSuchRoom));

    let notice = omar.ask(OnlineIntent::Follow("7K3M-9QXA".into())).await.view.notice;
    assert_eq!(notice, Some(Notice::Online(Trouble::NeedsLink)));

    let folder = tempfile::tempdir().unwrap();
    let network = Network::Web(Server::parse(&club.url).unwrap());
    let mut web = Client::new(FileStore::new(folder.path().into()), ludo_client::Device, network);
    let link = format!("{}/j/00000000", other.url);
    assert_eq!(
        (
            web.handle(Intent::Online(OnlineIntent::Follow(link.clone()))).departure,
            web.calls().count()
        ),
        (Some(link), 0)
    );
}

#[tokio::test]
async fn home_lists_a_room_until_its_result_has_been_seen() {
    let club = Club::open().await;
    let (mut phones, _) = lobby_of_two(&club, Preset::Duel).await;
    start_game(&mut phones).await;
    let home = async |phone: &mut Phone| {
        phone.view = phone.client.handle(Intent::Open(Place::Home));
        let Screen::Home(home) = &phone.sync().await.view.screen else { panic!() };
        home.rooms.clone()
    };
    let [ana, omar] = &mut phones;
    let game = home(ana).await.remove(0);
    assert_eq!(game.turn, Some(game.you));

    ana.view = ana.client.handle(Intent::Open(Place::Room(game.code)));
    ana.sync().await.ask(does(Deed::OfferDraw)).await;
    home(ana).await;
    omar.sync().await.ask(does(Deed::AnswerDraw { accept: true })).await;
    assert_eq!((home(ana).await.len(), home(omar).await.len()), (1, 0));
    ana.view = ana.client.handle(Intent::Open(Place::Room(game.code)));
    assert_eq!((ana.finding().await, home(ana).await.len()), (Finding::Checked, 0));
}
