//! A room always has a way on, and says what has happened in it.

use ludo_api::RoomAction;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Seat};
use serde_json::json;

use crate::phone::*;
use ludo_test_server::*;

#[tokio::test]
async fn a_stand_in_shows_on_both_homes_and_its_moves_are_not_the_players() {
    let server = server_starting_at(json!([[40, 41, 56, 56], null, [40, 41, 56, 56], null])).await;
    let [mut ana, mut omar] = [Phone::new(Some(&server.url)), Phone::new(None)];
    let link = ana.open_room("Ana", None).await.address.unwrap();
    omar.ask(OnlineIntent::Follow(link)).await.ask(OnlineIntent::Join(name("Omar"))).await;
    ana.sync().await;
    let mut phones = [ana, omar];
    start_game(&mut phones).await;
    let [ana, omar] = &mut phones;
    let table = ana.view.place;
    server.pass(DAY).await;
    omar.sync().await.ask(does(RoomAction::StandIn { seat: Seat::Red })).await;
    assert!(ana.home().await[0].is_away);
    assert_eq!(omar.home().await[0].others_away, [Seat::Red]);

    omar.settle(Intent::Open(table)).await;
    while matches!(omar.sync().await.view.screen, Screen::Table(_)) {
        omar.tap();
        server.pass(SECOND).await;
    }
    let Screen::Result(result) = &omar.view.screen else { panic!("{:?}", omar.view) };
    let levels =
        [Seat::Red, Seat::Yellow].map(|seat| result.game.players[seat].as_ref().unwrap().level);
    assert_eq!(
        levels,
        [Some(ludo_core::engine::Level::Medium), None],
        "as the scores and the review count them"
    );
}

#[tokio::test]
async fn a_game_that_was_left_with_a_place_comes_into_the_scores() {
    let (near, far) = ([55, 56, 56, 56], [20, 20, 56, 56]);
    let server = server_starting_at(json!([near, far, far, far])).await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Classic).await;
    phones[0]
        .ask(does(RoomAction::Start {
            fill: true,
            level: None,
            opposite: false,
            without: Vec::new(),
        }))
        .await;
    while phones[0].table().places[Seat::Red].is_none() {
        play(&mut phones, 1).await;
        server.pass(SECOND).await;
    }
    let [ana, omar] = &mut phones;
    ana.ask(does(RoomAction::Leave)).await;
    assert_eq!(ana.home().await, []);
    while matches!(omar.sync().await.view.screen, Screen::Table(_)) {
        omar.tap();
        server.pass(SECOND).await;
    }
    let Screen::Scores(scores) = &ana.settle(Intent::Open(Place::Scores)).await.view.screen else {
        panic!()
    };
    assert!(matches!(
        scores.all_time[..],
        [Score { with_people: Tally { games: 1, wins: 1 }, .. }]
    ));
}

#[tokio::test]
async fn a_declined_draw_is_told_once() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Duel).await;
    start_game(&mut phones).await;
    let [ana, omar] = &mut phones;
    let is_told = |phone: &Phone| phone.table().online.as_ref().unwrap().is_draw_declined;
    assert!(!is_told(ana.ask(does(RoomAction::OfferDraw)).await));
    assert!(!is_told(omar.sync().await.ask(does(RoomAction::AnswerDraw { accept: false })).await));
    assert!(is_told(ana.sync().await));
    assert!(!is_told(ana.ask(OnlineIntent::Understood).await));
}

#[tokio::test]
async fn the_colour_that_a_lobby_shows_is_the_colour_played() {
    for (preset, fill, colour) in [
        (Preset::Classic, false, Seat::Yellow),
        (Preset::Classic, true, Seat::Yellow),
        (Preset::Teams, true, Seat::Green),
    ] {
        let server = TestServer::open().await;
        let ([mut ana, mut omar], _) = lobby_of_two(&server, preset).await;
        let lobby = omar.lobby();
        assert_eq!(lobby.seat_at_start(lobby.room.you.unwrap()), colour);
        ana.ask(does(RoomAction::Start { fill, level: None, opposite: true, without: Vec::new() }))
            .await;
        assert_eq!(omar.sync().await.table().online.as_ref().unwrap().you, Some(colour));
    }
}

#[tokio::test]
async fn a_friend_of_the_same_name_on_another_device_is_none_of_its_people() {
    let server = server_starting_at(json!([[0, 56, 56, 56], null, [55, 56, 56, 56], null])).await;
    let [mut first, mut second] = [Phone::new(Some(&server.url)), Phone::new(None)];
    let link = first.open_room("A", None).await.address.unwrap();
    second.ask(OnlineIntent::Follow(link)).await.ask(OnlineIntent::Join(name("a"))).await;
    first.sync().await;
    let mut phones = [first, second];
    start_game(&mut phones).await;
    play(&mut phones, 200).await;
    let Screen::Scores(scores) = &phones[1].settle(Intent::Open(Place::Scores)).await.view.screen
    else {
        panic!()
    };
    assert!(matches!(
        scores.all_time[..],
        [Score { with_people: Tally { games: 1, wins: 1 }, .. }]
    ));

    phones[1].settle(Intent::Open(Place::Settings)).await.ask(OnlineIntent::DeleteGuests).await;
    let Screen::Scores(scores) = &phones[1].settle(Intent::Open(Place::Scores)).await.view.screen
    else {
        panic!()
    };
    let names = scores.past[0].players.present().map(|(_, player)| player.name.clone());
    assert_eq!(Vec::from_iter(names), [Some(name("A")), None], "only their own name is erased");
}

#[tokio::test]
async fn a_rematch_can_be_joined_after_its_last_game_was_deleted_and_that_stays_deleted() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Duel).await;
    start_game(&mut phones).await;
    agree_a_draw(&mut phones).await;
    let [ana, omar] = &mut phones;
    let ended = omar.view.place;
    ana.sync().await.ask(OnlineIntent::Rematch).await;
    let Screen::Result(result) = omar.sync().await.view.screen.clone() else { panic!() };
    omar.settle(Intent::Forget(result.game.id)).await;

    assert!(matches!(
        omar.settle(Intent::Open(ended)).await.sync().await.view.screen,
        Screen::Result(_)
    ));
    assert!(omar.ask(OnlineIntent::Rematch).await.lobby().room.you.is_some());
    let Screen::Scores(scores) = &omar.settle(Intent::Open(Place::Scores)).await.view.screen else {
        panic!()
    };
    assert_eq!(scores.past, []);
}
