//! What is left of a player who has signed out, or has been deleted.

use std::path::Path;

use ludo_api::{Fault, RoomAction};
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::Preset;
use ludo_test_server::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::phone::*;

/// In lower case.
fn all_saved(folder: &Path) -> String {
    let mut text = String::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        text +=
            &if path.is_dir() { all_saved(&path) } else { std::fs::read_to_string(path).unwrap() };
    }
    text.to_lowercase()
}

impl Phone {
    fn tokens(&self) -> Vec<String> {
        let saved = std::fs::read_to_string(self.folder.path().join("online.json"));
        let profile: serde_json::Value = saved.map_or(().into(), |text| text.parse().unwrap());
        let guests = profile["guests"].as_array().into_iter().flatten();
        guests.map(|guest| guest["token"].as_str().unwrap().to_lowercase()).collect()
    }

    async fn has_account(&mut self) -> bool {
        self.settle(Intent::Open(Place::Account)).await.service().can_sign_out
    }

    async fn delete_guests(&mut self) -> Option<Notice> {
        self.settle(Intent::Open(Place::Settings)).await;
        self.settle(Intent::Online(OnlineIntent::DeleteGuests)).await.view.notice
    }
}

/// A Duel between a friend and this phone, which is drawn unless it is left running.
async fn duel(server: &TestServer, phone: Phone, typed: &str, is_finished: bool) -> Phone {
    let mut friend = Phone::new(Some(&server.url));
    let rules = Some(ludo_core::engine::Rules::new(Preset::Duel));
    let room = ludo_api::NewRoom {
        rules,
        turn_seconds: None,
        ..ludo_api::NewRoom::new(ludo_api::RoomMode::Private)
    };
    friend.settle(Intent::Open(Place::NewRoom(room.mode))).await;
    let link = friend.ask(OnlineIntent::Create(name("Friend"), room)).await.lobby().link.address;
    let mut phones = [friend, phone];
    phones[1].follow(&link.unwrap()).await.ask(OnlineIntent::Join(name(typed))).await;
    phones[0].sync().await;
    start_game(&mut phones).await;
    if is_finished {
        agree_a_draw(&mut phones).await;
    }
    let [_, phone] = phones;
    phone
}

#[tokio::test]
async fn after_any_run_and_a_deletion_neither_the_name_nor_the_address_is_anywhere() {
    const ADDRESS: &str = "quixote@example.org";
    for seed in 0..8 {
        let (server, mut rng) = (TestServer::open().await, Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut phones = Vec::from([(); 2].map(|()| Phone::new(Some(&server.url))));
        let mut tokens = Vec::new();
        for step in 0..14 {
            phones.rotate_left(rng.random_range(0..2));
            let (typed, has_account) = (format!("Quixote {step}"), phones[0].has_account().await);
            match rng.random_range(0..7) {
                0 => drop(phones[0].open_room(&typed, None).await),
                1 | 2 => {
                    let phone = duel(&server, phones.remove(0), &typed, rng.random_bool(0.7)).await;
                    phones.insert(0, phone);
                }
                3 | 4 if !has_account => phones[0].enter_as(&server, &typed, ADDRESS).await,
                3 => drop(phones[0].in_account(ServiceIntent::SignOut).await),
                4 => drop(phones[0].in_account(ServiceIntent::Rename(name(&typed))).await),
                5 if !phones[1].rooms_on_home().await.is_empty() => {
                    let link = phones[1].handover_link().await;
                    phones[0].follow(&link).await;
                    phones[0].settle(Intent::Online(OnlineIntent::AnswerHandOver(true))).await;
                }
                6 if !has_account => {
                    server.pass(3 * 3600 * SECOND).await;
                    phones[0].send_code(ADDRESS).await;
                    server.mails();
                }
                _ => {}
            }
            tokens.extend(phones.iter().flat_map(Phone::tokens));
        }

        if !phones[0].has_account().await {
            phones[0].enter_as(&server, "Quixote", ADDRESS).await;
        }
        assert!(server.all_stored().await.contains(ADDRESS));
        phones[0].in_account(ServiceIntent::DeleteAccount).await;
        assert_eq!(phones[0].view.notice, Some(Notice::AccountDeleted), "seed {seed}");
        for phone in &mut phones {
            // A guest who never signed in is somebody else to the server.
            phone.home().await;
            phone.delete_guests().await;
        }
        assert!(!server.all_stored().await.to_lowercase().contains("quixote"), "seed {seed}");
        for phone in &phones {
            let saved = all_saved(phone.folder.path());
            assert!(!saved.contains("quixote"), "seed {seed}: {saved}");
            assert!(!tokens.iter().any(|token| saved.contains(token)), "seed {seed}: {saved}");
        }
    }
}

#[tokio::test]
async fn signing_out_needs_no_signal_leaves_no_name_and_the_next_sign_in_brings_it_back() {
    let server = TestServer::open().await;
    let mut phone = duel(&server, Phone::new(Some(&server.url)), "Quixote", true).await;
    phone.enter_as(&server, "Quixote", "quixote@example.org").await;
    let scores = async |phone: &mut Phone| {
        phone.settle(Intent::Open(Place::Scores)).await.view.screen.clone()
    };
    let (before, token) = (scores(&mut phone).await, phone.tokens().remove(0));

    let mut phone = Phone::with(phone.folder, Some(&server.url));
    phone.client.handle(Intent::Open(Place::Account));
    let view = phone.client.handle(Intent::Online(OnlineIntent::Service(ServiceIntent::SignOut)));
    assert_eq!(view.notice, Some(Notice::SignedOut));
    assert!(!all_saved(phone.folder.path()).contains("quixote") && phone.tokens().is_empty());

    let sessions = server.count("tokens").await;
    let mut phone = Phone::with(phone.folder, Some(&server.url));
    phone.home().await;
    assert_eq!(server.count("tokens").await, sessions - 1);
    assert!(!all_saved(phone.folder.path()).contains(&token));

    server.pass(60 * SECOND).await;
    phone.settle(Intent::Open(Place::Account)).await.send_code("quixote@example.org").await;
    let page = phone.ask_service(ServiceIntent::SignIn(server.mails().remove(0).1)).await.page;
    assert!(matches!(page, ServicePage::Account(_)), "no name is asked for");
    assert_eq!(scores(&mut phone).await, before);
}

#[tokio::test]
async fn signing_in_and_out_on_a_friends_phone_leaves_the_friends_games_as_they_were() {
    let server = TestServer::open().await;
    let mut phone = duel(&server, Phone::new(Some(&server.url)), "Quixote", true).await;
    phone.enter_as(&server, "Quixote", "quixote@example.org").await;
    phone.in_account(ServiceIntent::SignOut).await;

    phone.enter_as(&server, "Friend", "friend@example.org").await;
    phone.in_account(ServiceIntent::SignOut).await;
    assert!(!all_saved(phone.folder.path()).contains("friend@"));

    phone.enter_as(&server, "Quixote", "quixote@example.org").await;
    let Screen::Scores(scores) = &phone.settle(Intent::Open(Place::Scores)).await.view.screen
    else {
        panic!()
    };
    let names = scores.past[0].players.present().map(|(_, player)| player.name.clone());
    assert_eq!(Vec::from_iter(names), [Some(name("Friend")), Some(name("Quixote"))]);
}

#[tokio::test]
async fn a_guest_is_deleted_in_settings_and_told_so_only_once_the_server_has_done_it() {
    let server = TestServer::open().await;
    let mut phone = duel(&server, Phone::new(Some(&server.url)), "Quixote", true).await;
    phone.settle(Intent::Open(Place::Settings)).await;
    let view = phone.client.handle(Intent::Online(OnlineIntent::DeleteGuests));
    assert_eq!(view.notice, Some(Notice::DeletionWaits));
    assert!(matches!(view.screen, Screen::Settings { has_guests: false, .. }));
    assert!(server.all_stored().await.contains("Quixote"));
    assert_eq!(phone.settle(Intent::Refresh).await.view.notice, Some(Notice::GuestDeleted));
    assert!(!server.all_stored().await.contains("Quixote"));
}

#[tokio::test]
async fn only_a_deletion_says_that_the_account_has_been_deleted() {
    let server = TestServer::open().await;
    let mut phone = Phone::new(Some(&server.url));
    phone.enter_as(&server, "Ana", "ana@example.org").await;
    server.sql("DELETE FROM tokens").await;
    let server = server.restart(0, &mut []).await;
    phone.moved_to = Some(server.url.clone());
    let service = phone.ask_service(ServiceIntent::DeleteAccount).await;
    assert_eq!((phone.view.notice, service.refusal), (None, Some((Fault::Unauthorized, 0))));

    phone.enter_as(&server, "Ana", "ana@example.org").await;
    phone.client.handle(Intent::Online(OnlineIntent::Service(ServiceIntent::DeleteAccount)));
    let (id, call) = phone.client.next_request().unwrap();
    phone.carry(&call).await;
    phone.client.receive(id, Err(Outage::TimedOut));
    let (id, call) = phone.client.next_request().unwrap();
    let view = phone.client.receive(id, Ok(phone.carry(&call).await));
    assert_eq!(view.notice, Some(Notice::AccountDeleted));
}

#[tokio::test]
async fn a_game_that_was_left_with_no_signal_is_left_before_the_sign_out_is_sent() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Classic).await;
    let lobby = phones[1].view.place;
    phones[1] = Phone::with(phones[1].folder.clone(), Some(&server.url));
    phones[1].settle(Intent::Open(Place::Account)).await.sign_in(&server, "omar@example.org").await;
    phones[0].sync().await;
    phones[1].settle(Intent::Open(lobby)).await;
    start_game(&mut phones).await;
    let [mut ana, mut omar] = phones;
    omar.sync().await.client.handle(Intent::Online(does(RoomAction::Leave)));
    omar.client.handle(Intent::Open(Place::Account));
    omar.client.handle(Intent::Online(OnlineIntent::Service(ServiceIntent::SignOut)));
    Phone::with(omar.folder, None).home().await;
    assert!(ana.sync().await.table().online.as_ref().unwrap().left.as_slice().contains(&true));
}

#[tokio::test]
async fn the_next_account_on_a_phone_is_a_person_of_its_own() {
    let server = TestServer::open().await;
    let (mut phone, mut people) = (Phone::new(Some(&server.url)), Vec::new());
    for (typed, address) in
        [("Eve", "eve@example.org"), ("Bo", "bo@example.org"), ("Eve", "eve@example.org")]
    {
        server.pass(60 * SECOND).await;
        phone.enter_as(&server, typed, address).await;
        phone = duel(&server, phone, typed, true).await;
        let Screen::Result(result) = &phone.view.screen else { panic!("{:?}", phone.view) };
        people.extend(result.game.players.present().filter_map(|(_, player)| player.person));
        phone.in_account(ServiceIntent::SignOut).await;
    }
    assert!(matches!(people[..], [eve, bo, again] if eve == again && eve != bo), "{people:?}");
}
