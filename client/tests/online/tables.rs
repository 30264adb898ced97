//! A standing table, as its members' devices see it.

use ludo_api::{Reaction, Report, RoomAction};
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Rules, Seat};

use ludo_test_server::{DAY, SECOND, TestServer};

use crate::phone::*;

async fn after_a_draw(server: &TestServer) -> ([Phone; 2], String) {
    let (mut phones, link) = lobby_of_two(server, Preset::Duel).await;
    start_game(&mut phones).await;
    agree_a_draw(&mut phones).await;
    for at in [0, 1, 0] {
        phones[at].rest().await;
    }
    (phones, link)
}

impl Phone {
    async fn cards(&mut self) -> Vec<TableCard> {
        self.view = self.client.handle(Intent::Open(Place::Home));
        let Screen::Home(home) = &self.rest().await.view.screen else { panic!("{:?}", self.view) };
        assert_eq!(home.rooms, [], "a table has one card, and no line beside it");
        home.tables.clone()
    }

    async fn open(&mut self, card: &TableCard) -> LobbyView {
        self.view = self.client.handle(Intent::Open(Place::Room(card.room)));
        self.rest().await.lobby()
    }

    fn next_lobby(&self) -> LobbyView {
        let Screen::Result(result) = &self.view.screen else { panic!("{:?}", self.view) };
        *result.next_lobby.clone().unwrap()
    }
}

#[tokio::test]
async fn at_the_result_members_keep_their_seats_and_company_and_the_next_game_takes_them_along() {
    let server = TestServer::open().await;
    let ([mut ana, mut omar], _) = after_a_draw(&server).await;
    let next = ana.next_lobby().room;
    assert_eq!((next.you, next.games), (Some(Seat::BLACK), 1));
    assert!([Seat::WHITE, Seat::BLACK].iter().all(|&seat| !next.salts[seat].is_empty()));

    omar.ask(does(RoomAction::React { reaction: Reaction::OneMore })).await;
    assert!(matches!(
        ana.rest().await.next_lobby().reactions[Seat::WHITE],
        Some((_, Reaction::OneMore))
    ));
    let start = ana.ask(OnlineIntent::Rematch).await.lobby().start().unwrap();
    ana.ask(does(start)).await;
    assert_eq!(omar.rest().await.view.place, Place::Room(next.code));
    assert_eq!(omar.table().online.as_ref().unwrap().you, Some(Seat::WHITE));
}

/// Gives the two who played, one of whom has yet to hear of their draw, and the member who watched it.
async fn after_a_watched_draw(server: &TestServer) -> ([Phone; 2], Phone) {
    let ([mut ana, mut omar], link) = after_a_draw(server).await;
    let seat = omar.next_lobby().room.you.unwrap();
    let [card] = &omar.cards().await[..] else { panic!() };
    ana.ask(OnlineIntent::Rematch).await.ask(does(RoomAction::Remove { seat })).await;
    let mut siti = Phone::new(None);
    siti.ask(OnlineIntent::Follow(link)).await.rest().await;
    siti.ask(OnlineIntent::Join(name("Siti"))).await;
    ana.sync().await;
    assert!(omar.open(card).await.room.you.is_none());
    let mut phones = [ana, siti];
    start_game(&mut phones).await;
    omar.rest().await;

    phones[0].ask(does(RoomAction::OfferDraw)).await;
    phones[1].sync().await.ask(does(RoomAction::AnswerDraw { accept: true })).await;
    (phones, omar)
}

#[tokio::test]
async fn a_member_who_watched_takes_no_seat_from_those_who_played() {
    let server = TestServer::open().await;
    let (mut phones, mut omar) = after_a_watched_draw(&server).await;
    assert!(!has_room(&omar.rest().await.next_lobby().room));
    let lobby = omar.ask(OnlineIntent::Rematch).await.rest().await.lobby();
    assert!(lobby.room.you.is_none());
    assert!(lobby.missed().present().all(|(_, member)| member.name != name("Omar")));
    for phone in &mut phones {
        assert!(phone.rest().await.next_lobby().room.you.is_some());
    }
    assert_eq!(omar.rest().await.view.notice, None);
}

#[tokio::test]
async fn a_member_who_watched_is_given_the_seat_of_a_player_who_does_not_come() {
    let server = TestServer::open().await;
    let (_players, mut omar) = after_a_watched_draw(&server).await;
    assert!(omar.rest().await.next_lobby().room.you.is_none());
    server.pass(10 * SECOND).await;
    assert!(omar.rest().await.next_lobby().room.you.is_some());
}

#[tokio::test]
async fn weeks_later_the_card_and_the_first_link_both_give_a_member_their_seat() {
    let server = TestServer::open().await;
    let ([mut ana, mut omar], link) = after_a_draw(&server).await;
    omar.cards().await;
    ana.cards().await;
    server.pass(100 * DAY).await;
    server.inner.clean_up().await.unwrap();

    let [card] = &ana.cards().await[..] else { panic!() };
    assert!(card.games == 1 && card.people.iter().all(|person| !person.is_here));
    assert_eq!(ana.open(card).await.link.address.as_ref(), Some(&link));
    let here =
        |cards: Vec<TableCard>| Vec::from_iter(cards[0].people.iter().map(|own| own.is_here));
    assert_eq!(here(omar.cards().await), [true, false]);
    let restarted = Phone::with(omar.folder.clone(), None);
    let Screen::Home(home) = restarted.view.screen else { panic!() };
    assert_eq!(here(home.tables), [false, false], "with no signal, nobody is said to be there");

    assert!(
        omar.ask(OnlineIntent::Follow(link.clone())).await.rest().await.lobby().room.you.is_some()
    );
    let mut stranger = Phone::new(None);
    let lobby = stranger.ask(OnlineIntent::Follow(link)).await.rest().await.lobby();
    assert!(lobby.room.you.is_none() && lobby.members().is_empty() && !has_room(&lobby.room));
}

#[tokio::test]
async fn a_newcomer_with_an_old_link_gets_the_lobby_and_not_the_game_that_it_was_for() {
    let server = TestServer::open().await;
    let (_, link) = after_a_draw(&server).await;
    let mut siti = Phone::new(None);
    assert_eq!(siti.ask(OnlineIntent::Follow(link)).await.rest().await.lobby().room.games, 1);
    let Screen::Scores(scores) = &siti.settle(Intent::Open(Place::Scores)).await.view.screen else {
        panic!()
    };
    assert_eq!(scores.past, []);
}

#[tokio::test]
async fn a_game_that_a_member_sat_out_does_not_come_into_their_scores() {
    let server = TestServer::open().await;
    let (mut phones, _) = after_a_draw(&server).await;
    // With this many ended rooms, the server's list of them is cut short.
    for _ in 0..ludo_api::ENDED_ROOMS_LISTED {
        phones[0].ask(OnlineIntent::Rematch).await;
        start_game(&mut phones).await;
        phones[1].rest().await;
        agree_a_draw(&mut phones).await;
        for at in [0, 1, 0] {
            phones[at].rest().await;
        }
    }
    let [ana, omar] = &mut phones;
    omar.client.handle(Intent::Open(Place::Settings));
    ana.ask(OnlineIntent::Rematch).await;
    let seat = ana
        .lobby()
        .room
        .seats
        .present()
        .map(|(seat, _)| seat)
        .find(|&seat| Some(seat) != ana.lobby().room.you);
    ana.ask(does(RoomAction::Remove { seat: seat.unwrap() })).await;
    ana.ask(does(RoomAction::Start {
        fill: true,
        level: None,
        opposite: false,
        without: Vec::new(),
    }))
    .await;
    ana.ask(does(RoomAction::Leave)).await;

    assert_eq!(omar.cards().await[0].unseen_result, None);
    let Screen::Scores(scores) = &omar.settle(Intent::Open(Place::Scores)).await.view.screen else {
        panic!()
    };
    assert!(scores.past.iter().all(|game| game.is_draw));
}

#[tokio::test]
async fn a_changed_game_takes_the_others_along_and_its_dice_check() {
    let server = TestServer::open().await;
    let (mut phones, link) = lobby_of_two(&server, Preset::Classic).await;
    let rules = Rules::new(Preset::Duel);
    phones[0]
        .ask(does(RoomAction::Change { rules, seats: 2, turn_seconds: Some(30), autoplay: false }))
        .await;
    for at in [0, 1, 0] {
        let lobby = phones[at].rest().await.lobby();
        assert_eq!((lobby.room.rules, lobby.link.address.as_ref()), (rules, Some(&link)));
        assert_eq!(phones[at].view.notice, None);
    }
    start_game(&mut phones).await;
    agree_a_draw(&mut phones).await;
    assert_eq!(phones[1].finding().await, Finding::Checked);
}

#[tokio::test]
async fn a_removed_member_is_told_and_after_a_new_link_finds_no_room() {
    let server = TestServer::open().await;
    let ([mut ana, mut omar], link) = after_a_draw(&server).await;
    ana.ask(OnlineIntent::Rematch).await;
    omar.ask(OnlineIntent::Rematch).await;
    ana.ask(does(RoomAction::RemoveMember { member: 2 })).await;
    assert_eq!(omar.rest().await.view.notice, Some(Notice::Online(Trouble::RemovedFromTable)));
    assert_eq!(omar.ask(OnlineIntent::Wake).await.rest().await.lobby().room.you, None);

    let new = ana.ask(does(RoomAction::NewLink)).await.rest().await.lobby().link.address.unwrap();
    assert_ne!(new, link);
    let no_room = Screen::RoomMessage(RoomMessage::NoSuchRoom);
    assert_eq!(omar.rest().await.view.screen, no_room);
    assert_eq!(omar.ask(OnlineIntent::Follow(link)).await.rest().await.view.screen, no_room);
    assert_eq!(omar.cards().await, []);
}

#[tokio::test]
async fn an_idle_home_holds_one_poll_and_a_hidden_page_none() {
    let server = TestServer::open().await;
    let ([mut ana, _], _) = after_a_draw(&server).await;
    let held = |phone: &Phone| {
        Vec::from_iter(phone.client.requests().map(|(_, call)| call.url.ends_with("wait=25")))
    };
    assert_eq!(held(&ana), [true]);
    ana.client.handle(Intent::Online(OnlineIntent::Sleep));
    assert!(held(&ana).is_empty());

    ana.ask(OnlineIntent::Wake).await.cards().await;
    assert_eq!(held(&ana), [true]);
    ana.client.handle(Intent::Online(OnlineIntent::Sleep));
    assert!(held(&ana).is_empty());
}

#[tokio::test]
async fn hidden_names_of_version_1_stay_hidden() {
    let server = TestServer::with_league("").await;
    let folder = tempfile::tempdir().unwrap();
    let fixture = include_str!("../data/save-3/hidden-names.json");
    std::fs::write(folder.path().join("hidden-names.json"), fixture).unwrap();
    let mut phone = Phone::with(folder.into(), Some(&server.url));
    let Screen::Service(service) = &phone.settle(Intent::Open(Place::League)).await.view.screen
    else {
        panic!()
    };
    assert!(
        matches!(&service.page, ServicePage::League(league) if league.hidden == [name("Omar")])
    );
}

#[tokio::test]
async fn a_strangers_name_is_hidden_and_reported_and_reactions_are_muted() {
    let server = TestServer::with_league("operator.contact = 'help@example.org'").await;
    let mut four = server.members::<4>().await;
    let mut by_seat = four.clone();
    server.seat(&mut by_seat, 1).await;
    four.iter_mut().for_each(|member| member.code.clone_from(&by_seat[0].code));
    let mut tv = Phone::new(Some(&server.url));
    tv.ask(OnlineIntent::Follow(four[0].code.clone())).await.rest().await;
    let report = Report { name: name("Omar"), room: four[0].code.parse().ok() };
    tv.ask(OnlineIntent::HideName { report, is_reported: true }).await.rest().await;
    assert_eq!((tv.view.notice, server.count("reports").await), (Some(Notice::Reported), 1));

    let react = serde_json::json!({"type": "react", "reaction": "laugh"});
    four[1].act(react.clone()).await.ok();
    four[2].act(react.clone()).await.ok();
    tv.rest().await.settle(Intent::Change(Setting::MuteStrangers(true))).await;
    four[3].act(react).await.ok();
    let table = tv.rest().await.table().clone();
    let online = table.online.unwrap();
    assert_eq!(online.strangers.unwrap().contact.as_deref(), Some("help@example.org"));
    assert_eq!(table.players.present().filter(|(_, player)| player.name.is_none()).count(), 1);
    let heard =
        online.reactions.present().map(|(seat, _)| table.players[seat].clone().unwrap().name);
    assert_eq!(Vec::from_iter(heard), [Some(name("Siti"))]);
}

#[tokio::test]
async fn again_on_a_past_game_leads_to_its_table() {
    let server = TestServer::open().await;
    let ([mut ana, _], _) = after_a_draw(&server).await;
    let Screen::Result(result) = ana.view.screen.clone() else { panic!() };
    let card = ana.cards().await.remove(0);
    ana.settle(Intent::Open(Place::Game(result.game.id))).await;
    assert_eq!(
        ana.settle(Intent::Rematch(result.game.id)).await.view.place,
        Place::Room(card.room)
    );
}
