//! What happens in a room while its player is at another device, or at none.

use std::sync::atomic::Ordering::Relaxed;

use ludo_api::{NewRoom, RoomMode};
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Rules};
use ludo_test_server::*;

use crate::phone::*;

#[tokio::test]
async fn a_room_that_ends_meanwhile_is_counted_under_the_time_when_it_ended() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Duel).await;
    start_game(&mut phones).await;
    let [ana, omar] = &mut phones;
    let ended = ana.table().online.as_ref().unwrap().link.code;
    ana.ask(does(ludo_api::RoomAction::OfferDraw)).await.home().await;
    omar.sync().await.ask(does(ludo_api::RoomAction::AnswerDraw { accept: true })).await;
    let ended_at = server.script.now.load(Relaxed);
    server.pass(DAY).await;

    let Screen::Scores(scores) = &ana.settle(Intent::Open(Place::Scores)).await.view.screen else {
        panic!()
    };
    assert_eq!(scores.past.iter().map(|game| game.ended_at).collect::<Vec<_>>(), [ended_at]);
    assert_eq!(ana.rooms_on_home().await, [ended], "its result is still to be seen");
}

#[tokio::test]
async fn moves_that_were_made_on_another_device_were_not_made_for_the_player() {
    let server = TestServer::open().await;
    let rules = Some(Rules::new(Preset::Classic));
    let room = NewRoom { rules, turn_seconds: None, ..NewRoom::new(RoomMode::Private) };
    let (mut phones, link) = lobby_of_two_with(&server, room).await;
    start_game(&mut phones).await;
    let [ana, mut omar] = phones;
    let mut tablet = Phone::new(None);
    tablet.follow(&omar.sync().await.handover_link().await).await;
    let mut phones = [ana, tablet];
    for _ in 0..120 {
        server.pass(SECOND).await;
        play(&mut phones, 1).await;
    }
    assert!(
        phones[1].table().sixes[phones[1].table().online.as_ref().unwrap().you.unwrap()].rolls > 9
    );
    assert_eq!(omar.follow(&link).await.sync().await.table().online.as_ref().unwrap().missed, None);
}

#[tokio::test]
async fn a_key_that_asks_for_what_cannot_be_done_sends_nothing() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Classic).await;
    start_game(&mut phones).await;
    let ana = &mut phones[0];
    let intent = TableIntent::Move(crate::driver::coming_out());
    ana.client.handle(Intent::AtTable { view: ana.table().number, intent });
    assert!(ana.client.requests().all(|(_, request)| request.body.is_none()));
}

#[tokio::test]
async fn a_server_that_is_put_back_from_a_backup_is_said_to_have_gone_back_and_by_how_much() {
    if postgres().is_some() {
        return;
    }
    for is_watching in [true, false] {
        let server = TestServer::open().await;
        let (mut phones, _) = lobby_of_two(&server, Preset::Duel).await;
        start_game(&mut phones).await;
        play(&mut phones, 3).await;
        let actions = async |phone: &mut Phone| phone.sync().await.table().log.len();
        let (kept, backup) = (actions(&mut phones[0]).await, tempfile::tempdir().unwrap());
        let (copy, live) = (backup.path().join("copy"), file_in(backup.path()));
        server.order(&format!("backup {}", copy.display())).await.unwrap();
        std::fs::create_dir_all(live.parent().unwrap()).unwrap();
        std::fs::rename(copy, live).unwrap();
        play(&mut phones, 4).await;
        let forgotten = actions(&mut phones[0]).await - kept;

        let restored = TestServer::open_in(backup.into(), server.script.clone()).await;
        if !is_watching {
            phones[0] = Phone::with(phones[0].folder.clone(), None);
        }
        for phone in &mut phones {
            phone.moved_to = Some(restored.url.clone());
            phone.ask(OnlineIntent::Wake).await;
        }
        agree_a_draw(&mut phones).await;
        assert!(forgotten > 0);
        assert_eq!(phones[0].finding().await, Finding::WentBack { actions: forgotten });
    }
}
