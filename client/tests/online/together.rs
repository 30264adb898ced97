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

    let claimable = Some(vec![name("Omar")]);
    assert_eq!(
        omar.sync().await.lobby().link.nearby,
        Some(Nearby::Guest { claimable, claim: None })
    );
    omar.client.handle(Intent::Open(Place::Home));
    assert_eq!(omar.ask(OnlineIntent::Follow(link)).await.lobby().room.you, Some(Seat::Green));
}

#[tokio::test]
async fn seats_show_faces_and_count_for_their_people_and_no_id_reaches_the_server() {
    let server =
        server_starting_at(json!([[55, 56, 56, 56], [0, 56, 56, 56], [0, 56, 56, 56], null])).await;
    let [mut home, mut away] = [Phone::new(Some(&server.url)), Phone::new(None)];
    let draft = |name: &str, face| PersonDraft { name: name.into(), face, colour: None };
    home.settle(Intent::People(PeopleIntent::Introduce(draft("Mum", Face::Owl)))).await;
    let people = home
        .settle(Intent::People(PeopleIntent::Add(draft("", Face::Cat))))
        .await
        .view
        .people
        .clone();
    let link = home.open_room("Nickname", None).await.address.unwrap();
    home.ask(OnlineIntent::AddCompanion(people.all[1].online_name().unwrap())).await;
    away.ask(OnlineIntent::Follow(link)).await.ask(OnlineIntent::Join(name("Omar"))).await;
    home.sync().await;

    let lobby = away.sync().await.lobby();
    let seen: Vec<_> =
        lobby.players.present().map(|(_, own)| (own.name.clone(), own.face)).collect();
    assert_eq!(
        seen,
        [
            (Some(name("Nickname")), Some(Face::Owl)),
            (None, Some(Face::Cat)),
            (Some(name("Omar")), None)
        ]
    );
    assert!(
        people.all.iter().all(|own| !json!(lobby.room).to_string().contains(&own.id.to_string()))
    );

    let mut phones = [home, away];
    start_game(&mut phones).await;
    play(&mut phones, 400).await;
    for (phone, count) in phones.iter_mut().zip([2, 1]) {
        let Screen::Scores(scores) = &phone.settle(Intent::Open(Place::Scores)).await.view.screen
        else {
            panic!()
        };
        assert_eq!(
            scores.all_time.iter().map(|own| own.with_people.games).collect::<Vec<_>>(),
            vec![1; count]
        );
    }
}
