//! Who a device is, through sign-ins, sign-outs, hand-overs and deletions.

use std::collections::BTreeSet;

use ludo_api::{Code, NewRoom, RoomMode};
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::Preset;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::phone::*;
use ludo_test_server::*;

impl Phone {
    pub async fn home(&mut self) -> Vec<OnlineGame> {
        let Screen::Home(home) = &self.settle(Intent::Open(Place::Home)).await.view.screen else {
            panic!()
        };
        home.rooms.clone()
    }

    /// Where each of Home's lines and cards leads.
    pub async fn rooms_on_home(&mut self) -> Vec<ludo_api::Code> {
        let lines = self.home().await;
        let Screen::Home(home) = &self.view.screen else { panic!() };
        let cards = home.tables.iter().map(|card| card.unseen_result.unwrap_or(card.room));
        lines.iter().map(|game| game.code).chain(cards).collect()
    }

    async fn own_name(&mut self) -> OwnName {
        self.home().await;
        let Screen::NewRoom(form) =
            &self.settle(Intent::Open(Place::NewRoom(RoomMode::Private))).await.view.screen
        else {
            panic!()
        };
        form.name.clone()
    }

    pub async fn open_room(&mut self, typed: &str, turn_seconds: Option<u32>) -> Link {
        let room = NewRoom {
            mode: RoomMode::Private,
            rules: None,
            seats: None,
            turn_seconds,
            autoplay: Some(false),
            level: None,
            id: None,
        };
        self.settle(Intent::Open(Place::NewRoom(RoomMode::Private))).await;
        self.settle(Intent::Online(OnlineIntent::Create(name(typed), room))).await.lobby().link
    }

    pub async fn enter_as(&mut self, server: &TestServer, typed: &str, email: &str) {
        server.pass(3 * 3600 * SECOND).await;
        self.settle(Intent::Open(Place::Account)).await;
        self.send_code(email).await;
        self.ask_service(ServiceIntent::SignIn(server.mails().remove(0).1)).await;
        if matches!(self.service().page, ServicePage::ChooseName(_)) {
            self.ask_service(ServiceIntent::Rename(name(typed))).await;
        }
        assert!(matches!(self.service().page, ServicePage::Account(_)));
    }

    pub async fn in_account(&mut self, intent: ServiceIntent) -> ServicePage {
        self.settle(Intent::Open(Place::Account)).await.ask_service(intent).await.page
    }

    pub async fn handover_link(&mut self) -> String {
        self.home().await;
        let Screen::Home(home) =
            &self.settle(Intent::Online(OnlineIntent::HandOver)).await.view.screen
        else {
            panic!()
        };
        home.handover.clone().unwrap()
    }

    pub async fn follow(&mut self, link: &str) -> &mut Self {
        self.settle(Intent::Online(OnlineIntent::Follow(link.into()))).await
    }
}

/// A player, as the test believes them to be.
#[derive(Default)]
struct Somebody {
    name: String,
    email: Option<&'static str>,
    rooms: BTreeSet<Code>,
}

#[tokio::test]
async fn over_any_run_of_sign_ins_and_hand_overs_a_device_shows_only_its_own_rooms_and_name() {
    for seed in 0..6 {
        let (server, mut rng) =
            (TestServer::with_league("").await, Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut phones = [(); 2].map(|()| Phone::new(Some(&server.url)));
        // Everyone, and which of them each device is.
        let (mut people, mut is) = (Vec::<Somebody>::new(), [None::<usize>; 2]);
        for step in 0..30 {
            let (this, typed) = (rng.random_range(0..2), format!("Name {step}"));
            let has_account = is[this].is_some_and(|own| people[own].email.is_some());
            let action = rng.random_range(0..6);
            if action <= 2 && is[this].is_none() {
                people.push(Somebody::default());
                is[this] = Some(people.len() - 1);
            }
            match (action, is[this], is[1 - this]) {
                (0, Some(own), _) => {
                    people[own].rooms.insert(phones[this].open_room(&typed, None).await.code);
                    if !has_account {
                        people[own].name = typed;
                    }
                }
                (1 | 2, Some(own), _) if !has_account => {
                    let email = ["ana@example.org", "omar@example.org"][action - 1];
                    phones[this].enter_as(&server, &typed, email).await;
                    if people[own].name.is_empty() {
                        people[own].name = typed;
                    }
                    match people.iter().position(|somebody| somebody.email == Some(email)) {
                        Some(account) => {
                            let rooms = std::mem::take(&mut people[own].rooms);
                            people[account].rooms.extend(rooms);
                            is[this] = Some(account);
                        }
                        None => people[own].email = Some(email),
                    }
                }
                (3, ..) if has_account => {
                    phones[this].in_account(ServiceIntent::SignOut).await;
                    is[this] = None;
                }
                (4, Some(own), _) if has_account => {
                    phones[this].in_account(ServiceIntent::DeleteAccount).await;
                    people[own].email = None;
                    is = is.map(|player| player.filter(|&player| player != own));
                }
                (5, own, Some(other))
                    if own.is_none_or(|own| own == other) && !people[other].rooms.is_empty() =>
                {
                    let link = phones[1 - this].handover_link().await;
                    phones[this]
                        .follow(&link)
                        .await
                        .settle(Intent::Online(OnlineIntent::AnswerHandOver(true)))
                        .await;
                    is[this] = Some(other);
                }
                _ => {}
            }

            for (phone, player) in phones.iter_mut().zip(is) {
                let expected = match player.map(|player| &people[player]) {
                    Some(own) if own.email.is_some() => {
                        (own.rooms.clone(), OwnName::Account(name(&own.name)))
                    }
                    Some(own) => (own.rooms.clone(), OwnName::Typed(Some(name(&own.name)))),
                    None => (BTreeSet::new(), OwnName::Typed(None)),
                };
                let rooms = phone.rooms_on_home().await.into_iter().collect();
                assert_eq!(
                    (rooms, phone.own_name().await),
                    expected,
                    "seed {seed}, step {step}, action {action}"
                );
            }
        }
    }
}

#[tokio::test]
async fn an_accounts_name_changes_only_in_account_and_the_operators_holds() {
    let server = TestServer::with_league("").await;
    let [mut phone, mut tablet] = [(); 2].map(|()| Phone::new(Some(&server.url)));
    phone.enter_as(&server, "Ana", "ana@example.org").await;
    tablet.enter_as(&server, "Somebody", "ana@example.org").await;
    phone.open_room("Silly", None).await;
    phone.in_account(ServiceIntent::Rename(name("Anna"))).await;
    assert_eq!(tablet.own_name().await, OwnName::Account(name("Anna")));

    for (flag, kept) in [("", "Player7"), (" --unlock", "Rude")] {
        server.order(&format!("rename ana@example.org Player7{flag}")).await.unwrap();
        let ServicePage::Account(view) =
            phone.in_account(ServiceIntent::Rename(name("Rude"))).await
        else {
            panic!()
        };
        assert_eq!((view.name, view.account.has_fixed_name), (name(kept), flag.is_empty()));
    }
}

#[tokio::test]
async fn anothers_hand_over_is_asked_about_and_takes_no_seat_away() {
    let server = TestServer::open().await;
    let ([mut ana, mut omar], _) = lobby_of_two(&server, Preset::Classic).await;
    let link = omar.ask(OnlineIntent::HandOver).await.lobby().link.handover.unwrap();
    let mut host = server.guests::<1>().await;
    let elsewhere = gather(&mut host, 0, json!({})).await["link"].as_str().unwrap().to_owned();
    omar.follow(&elsewhere).await.ask(OnlineIntent::Join(name("Omar"))).await;

    for agrees in [false, true] {
        assert_eq!(ana.follow(&link).await.view.screen, Screen::RoomMessage(RoomMessage::HandOver));
        let lobby = ana.ask(OnlineIntent::AnswerHandOver(agrees)).await.lobby();
        assert_eq!(lobby.room.you, Some(ludo_core::engine::Seat::Red));
        assert_eq!(ana.view.notice, agrees.then_some(Notice::Online(Trouble::KeptSeat)));
    }
    assert_eq!(ana.follow(&elsewhere).await.lobby().room.you, Some(ludo_core::engine::Seat::Green));
    assert_eq!(ana.rooms_on_home().await.len(), 2);
}

#[tokio::test]
async fn a_link_finds_the_seat_of_whichever_player_the_device_holds() {
    let server = TestServer::with_league("").await;
    let [mut phone, mut tablet] = [(); 2].map(|()| Phone::new(Some(&server.url)));
    tablet.enter_as(&server, "Omar", "omar@example.org").await;
    phone.open_room("Ana", None).await;
    let handover = phone.handover_link().await;
    tablet.follow(&handover).await.ask(OnlineIntent::AnswerHandOver(true)).await;
    let later = phone.open_room("Ana", None).await;
    assert_eq!(
        tablet.follow(&later.address.unwrap()).await.lobby().room.you,
        Some(ludo_core::engine::Seat::Red)
    );
}

#[tokio::test]
async fn a_search_is_not_another_devices_to_end_and_its_count_is_live() {
    let server = TestServer::with_league("").await;
    let [ana, omar] = server.members().await;
    let mut tablet = Phone::new(Some(&server.url));
    tablet.enter_as(&server, "Ana", "player0@example.org").await;
    tablet.settle(Intent::Open(Place::SEARCH)).await;
    omar.post("/queue", json!({})).await.ok();
    tablet.look().await;
    assert_eq!((tablet.search().search.waiting, tablet.search().search.is_searching), (1, false));

    ana.post("/queue", json!({})).await.ok();
    tablet.look().await;
    tablet.in_account(ServiceIntent::SignOut).await;
    assert_eq!(ana.get("/queue").await.ok()["is_searching"], true);
}

#[tokio::test]
async fn a_voided_table_says_so_in_the_scores_and_the_discounts() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    let mut phone = Phone::new(Some(&server.url));
    phone.enter_as(&server, "Ana", "player0@example.org").await;
    server.seat(&mut four, 7).await;
    phone.home().await;
    let ServicePage::Account(account) =
        phone.settle(Intent::Open(Place::Account)).await.service().page
    else {
        panic!()
    };
    assert!(account.is_at_public_table, "so signing out is asked about");
    server.finish(&four, 120 * SECOND).await;
    server.inner.league.process_tables().await.unwrap();

    let code = four[0].code.parse().unwrap();
    let Screen::Result(result) =
        phone.settle(Intent::Open(Place::Room(code))).await.view.screen.clone()
    else {
        panic!("{:?}", phone.view)
    };
    assert!(
        result.was_public && matches!(result.earnings, Some(ludo_api::Earnings::Confirmed { .. }))
    );
    server.order(&format!("void {code}")).await.unwrap();
    let Screen::Result(result) =
        &phone.settle(Intent::Open(Place::Game(result.game.id))).await.view.screen
    else {
        panic!()
    };
    assert_eq!(result.earnings, Some(ludo_api::Earnings::Void));
    assert_eq!(four[0].get("/discounts").await.ok()["voided"], 20);

    let game = Place::Game(result.game.id);
    for (email, earnings) in
        [("omar@example.org", None), ("player0@example.org", Some(ludo_api::Earnings::Void))]
    {
        phone.in_account(ServiceIntent::SignOut).await;
        server.pass(120 * SECOND).await;
        phone.enter_as(&server, "Next", email).await;
        let Screen::Result(result) = &phone.settle(Intent::Open(game)).await.view.screen else {
            panic!()
        };
        assert_eq!(result.earnings, earnings, "as {email} sees them");
    }
}

#[tokio::test]
async fn every_other_tab_follows_a_sign_out_at_once() {
    let server = TestServer::with_league("").await;
    let mut first = Phone::new(Some(&server.url));
    first.enter_as(&server, "Ana", "ana@example.org").await;
    let room = Place::Room(first.open_room("Ana", None).await.code);
    let [mut lobby, mut account] =
        [(); 2].map(|()| Phone::with(first.folder.clone(), Some(&server.url)));
    assert!(lobby.settle(Intent::Open(room)).await.lobby().room.you.is_some());
    account.settle(Intent::Open(Place::Account)).await;

    first.in_account(ServiceIntent::SignOut).await;
    assert_eq!(lobby.settle(Intent::Refresh).await.lobby().room.you, None);
    assert_eq!(lobby.view.notice, Some(Notice::Online(Trouble::SignedOut)));
    // Any other event may come first.
    let page = &account.settle(Intent::DismissNotice).await.service().page;
    assert!(matches!(page, ServicePage::SignIn(_)));
}

#[tokio::test]
async fn another_tab_follows_a_first_sign_in_although_the_token_stays() {
    let server = TestServer::with_league("").await;
    let mut first = Phone::new(Some(&server.url));
    first.open_room("Ana", None).await;
    let mut second = Phone::with(first.folder.clone(), Some(&server.url));
    let page = second.settle(Intent::Open(Place::Account)).await.service().page;
    assert!(matches!(page, ServicePage::SignIn(_)));

    first.enter_as(&server, "Ana", "ana@example.org").await;
    let page = second.settle(Intent::Refresh).await.service().page;
    assert!(matches!(page, ServicePage::Account(_)), "{page:?}");
}
