//! Joining, following and leaving rooms.

use ludo_api::RoomAction;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Seat};

use crate::driver::Driver;
use crate::phone::*;
use ludo_test_server::*;

#[tokio::test]
async fn a_lost_answer_is_asked_for_again_under_the_same_id_further_and_further_apart() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Quick).await;
    start_game(&mut phones).await;
    let ana = &mut phones[0];
    ana.tap();
    ana.tap();

    let mut calls = Vec::new();
    for _ in 0..8 {
        let (id, call) = ana.client.next_request().unwrap();
        ana.carry(&call).await;
        ana.view = ana.client.receive(id, Err(Outage::NoConnection));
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
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Classic).await;
    start_game(&mut phones).await;
    let [ana, omar] = &mut phones;
    omar.sync().await;
    server.pass(30 * SECOND).await;
    ana.sync().await;
    server.pass(31 * SECOND).await;
    while ana.sync().await.table().log.len() < 60 {
        ana.tap();
        server.pass(SECOND).await;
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
    let (server, other) = (TestServer::open().await, TestServer::open().await);
    let ([mut ana, mut omar], _) = lobby_of_two(&server, Preset::Quick).await;
    ana.client.handle(Intent::Online(OnlineIntent::Follow(format!("{}/j/00000000", other.url))));
    assert!(
        ana.client
            .requests()
            .map(|(_, call)| (call.url.starts_with(&other.url), &call.token))
            .eq([(true, &None)])
    );
    assert_eq!(ana.sync().await.view.screen, Screen::RoomMessage(RoomMessage::NoSuchRoom));

    let notice = omar.ask(OnlineIntent::Follow("7K3M-9QXA".into())).await.view.notice;
    assert_eq!(notice, Some(Notice::Online(Trouble::NeedsLink)));

    let folder = tempfile::tempdir().unwrap();
    let network = Network::Web(ServerAddress::parse(&server.url).unwrap());
    let mut web = Driver::in_folder(folder.path(), network);
    let link = format!("{}/j/00000000", other.url);
    web.handle(Intent::Online(OnlineIntent::Follow(link.clone())));
    assert!(web.requests().all(|(_, request)| request.url.starts_with(&server.url)));
    assert_eq!(web.opened_address, Some(link));
}

#[tokio::test]
async fn home_lists_a_room_until_its_result_has_been_seen() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Duel).await;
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
    ana.sync().await.ask(does(RoomAction::OfferDraw)).await;
    home(ana).await;
    omar.sync().await.ask(does(RoomAction::AnswerDraw { accept: true })).await;
    let leads_there = async |phone: &mut Phone| phone.rooms_on_home().await == [game.code];
    assert_eq!((leads_there(ana).await, leads_there(omar).await), (true, false));
    ana.view = ana.client.handle(Intent::Open(Place::Room(game.code)));
    assert_eq!((ana.finding().await, leads_there(ana).await), (Finding::Checked, false));
}

#[tokio::test]
async fn a_second_tab_that_was_open_before_the_first_joined_gets_the_same_seat() {
    let server = TestServer::open().await;
    let ([mut ana, _], link) = lobby_of_two(&server, Preset::Quick).await;
    let mut first = Phone::new(None);
    let mut second = Phone::with(first.folder.clone(), None);
    for tab in [&mut first, &mut second] {
        tab.ask(OnlineIntent::Follow(link.clone())).await;
    }
    for tab in [&mut first, &mut second] {
        tab.ask(OnlineIntent::Join(name("Siti"))).await;
    }
    ana.sync().await.ask(starts()).await;
    assert_eq!(second.sync().await.table().online.as_ref().unwrap().you, Some(Seat::Yellow));
}

#[tokio::test]
async fn a_wish_made_while_a_roll_is_on_its_way_follows_it() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Duel).await;
    start_game(&mut phones).await;
    phones[0].tap();
    let table = phones[0].ask(does(RoomAction::OfferDraw)).await.table();
    assert_eq!(
        (table.log.len(), table.online.as_ref().unwrap().draw_offer),
        (1, Some(Seat::WHITE))
    );
}

#[test]
fn a_code_is_found_when_it_is_typed_in_full_width() {
    assert_eq!(Invitation::find("６Ｗ２Ｍ－ＴＢＤ９").unwrap().code.grouped(), "6W2M-TBD9");
}
