//! Slow rooms between visits, companions, and a host that moves.

use ludo_api::{NewRoom, RoomMode};
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Seat};
use serde_json::json;

use crate::phone::*;
use ludo_test_server::*;

#[tokio::test]
async fn a_visitor_to_a_slow_room_is_told_once_what_was_played_for_them() {
    let server = TestServer::open().await;
    let room = NewRoom { turn_seconds: None, ..NewRoom::new(RoomMode::Private) };
    let (mut phones, link) = lobby_of_two_with(&server, room).await;
    start_game(&mut phones).await;
    let [mut ana, omar] = phones;
    // Ana makes her choices, until the room waits for one of Omar's that follows a forced move of his.
    let visit = async || {
        let mut omar = Phone::with(omar.folder.clone(), None);
        omar.ask(OnlineIntent::Follow(link.clone())).await;
        omar
    };
    let mut omar = loop {
        server.pass(SECOND).await;
        ana.sync().await.tap();
        if ana.sync().await.table().online.as_ref().unwrap().minutes_waited.is_some() {
            let mut omar = visit().await;
            let online = omar.table().online.clone().unwrap();
            assert!(
                omar.table().turn.as_ref().unwrap().choices.len() > 1
                    && online.link.turns_waiting == 1
            );
            if online.missed.is_some_and(|missed| missed.is_between_visits && missed.moves > 0) {
                break omar;
            }
            omar.tap();
            omar.sync().await;
        }
    };
    let missed = |phone: &Phone| phone.table().online.as_ref().unwrap().missed;
    assert_eq!(missed(omar.ask(OnlineIntent::Understood).await), None);
    assert_eq!(missed(&visit().await), None);
}

#[tokio::test]
async fn a_server_that_gives_a_companion_a_salt_of_its_choosing_is_found_out() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Quick).await;
    let code = phones[1].ask(OnlineIntent::AddCompanion(name("Lea"))).await.lobby().room.code;
    let id = format!("companion-{code}-{}", phones[1].lobby().room.version);
    let mut salts = server.stored_state(&code.to_string()).await["salts"].clone();
    salts[id] = json!("0123456789abcdef0123456789abcdef");
    server.tamper(&code.to_string(), "/salts", salts).await;
    server.sql("UPDATE rooms SET version = version + 1").await;
    phones[0].sync().await;
    start_game(&mut phones).await;
    assert!(phones[1].sync().await.table().online.as_ref().unwrap().is_yours[Seat::Yellow]);
    play(&mut phones, 2000).await;
    assert!(format!("{:?}", phones[1].finding().await).contains("Salt"));
}

#[tokio::test]
async fn a_token_does_not_follow_a_nearby_host_to_another_address() {
    let server = TestServer::open().await;
    let ([_, mut omar], link) = lobby_of_two(&server, Preset::Quick).await;
    omar.tamper = Box::new(|_, room| room["is_nearby"] = json!(true));
    omar.ask(OnlineIntent::Wake).await;
    let moved = link.replace("127.0.0.1", "localhost");
    omar.client.handle(Intent::Open(Place::Home));
    omar.client.handle(Intent::Online(OnlineIntent::Follow(moved.clone())));
    let (_, request) = omar.client.next_request().unwrap();
    assert!(request.url.starts_with("http://localhost") && request.token.is_none());

    let claimable = vec![(Seat::Green, name("Omar"))];
    assert_eq!(
        omar.sync().await.lobby().link.nearby,
        Some(Nearby::Guest { claimable, claim: None })
    );
    omar.client.handle(Intent::Open(Place::Home));
    assert_eq!(omar.ask(OnlineIntent::Follow(link)).await.lobby().room.you, Some(Seat::Green));
}
