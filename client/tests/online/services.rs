//! The app's account, search and discounts, against a server.

use ludo_api::{Earnings, Fault};
use ludo_client::view::*;
use ludo_client::*;
use serde_json::json;

use crate::phone::*;
use ludo_test_server::*;

impl Phone {
    /// Carries calls until there are only those left that ask for the same again.
    pub async fn settle(&mut self, intent: Intent) -> &mut Self {
        self.view = self.client.handle(intent);
        let is_new =
            |(_, call): &&(u64, Request)| call.delay_ms == 0 && !call.url.contains("after=");
        while let Some((id, call)) = { self.client.requests().find(is_new).cloned() } {
            self.view = self.client.receive(id, Ok(self.carry(&call).await));
        }
        self
    }

    pub async fn ask_service(&mut self, intent: ServiceIntent) -> ServiceView {
        self.settle(Intent::Online(OnlineIntent::Service(intent))).await.service()
    }

    pub fn service(&self) -> ServiceView {
        let Screen::Service(service) = &self.view.screen else { panic!("{:?}", self.view) };
        *service.clone()
    }

    pub async fn send_code(&mut self, email: &str) -> ServiceView {
        self.ask_service(ServiceIntent::SendCode { email: email.into(), language: "en".into() })
            .await
    }

    pub async fn sign_in(&mut self, server: &TestServer, email: &str) {
        self.send_code(email).await;
        self.settle(Intent::Online(OnlineIntent::Service(ServiceIntent::SignIn(
            server.mails().remove(0).1,
        ))))
        .await;
        if matches!(&self.view.screen, Screen::Service(service) if matches!(service.page, ServicePage::ChooseName(_)))
        {
            self.ask_service(ServiceIntent::Rename(name("Ana"))).await;
        }
    }

    /// Looks at the queue again, without being held.
    pub async fn look(&mut self) {
        let (id, mut call) = self.client.next_request().unwrap();
        call.url = call.url.replace("waiting=", "was=");
        self.view = self.client.receive(id, Ok(self.carry(&call).await));
    }

    pub fn search(&self) -> SearchView {
        let ServicePage::Search(search) = self.service().page else { panic!("{:?}", self.view) };
        search
    }
}

#[tokio::test]
async fn a_sign_in_outlives_a_kill_and_says_what_went_wrong() {
    let server = TestServer::with_league("").await;
    let mut phone = Phone::new(Some(&server.url));
    phone.settle(Intent::Open(Place::Discounts)).await;
    assert_eq!(phone.send_code("ana@example").await.refusal, Some((Fault::BadEmail, 0)));
    phone.send_code("Ana@example.org ").await;
    assert_eq!(phone.send_code("ana@example.org").await.refusal, Some((Fault::TooManyCodes, 30)));

    let mut phone = Phone::with(phone.folder, Some(&server.url));
    let ServicePage::SignIn(form) =
        phone.settle(Intent::Open(Place::Discounts)).await.service().page
    else {
        panic!()
    };
    assert_eq!(form.sent_to.as_deref(), Some("ana@example.org"));
    assert_eq!(
        phone.ask_service(ServiceIntent::SignIn("1".into())).await.refusal,
        Some((Fault::WrongCode, 0))
    );
    let page = phone.ask_service(ServiceIntent::SignIn(server.mails().remove(0).1)).await.page;
    assert_eq!(page, ServicePage::ChooseName(None));
    let page = phone.ask_service(ServiceIntent::Rename(name("Ana"))).await.page;
    assert!(matches!(page, ServicePage::Discounts(_)), "{page:?}");
}

#[tokio::test]
async fn a_second_device_has_the_rooms_of_both_until_it_signs_out() {
    let server = TestServer::open().await;
    let ([mut first, _], _) = lobby_of_two(&server, ludo_core::engine::Preset::Duel).await;
    first.settle(Intent::Open(Place::Account)).await.sign_in(&server, "ana@example.org").await;
    let ([mut second, _], _) = lobby_of_two(&server, ludo_core::engine::Preset::Quick).await;
    let own = second.view.place;
    server.pass(30 * SECOND).await;
    second.settle(Intent::Open(Place::Account)).await.sign_in(&server, "ana@example.org").await;

    let rooms = async |phone: &mut Phone| match &phone
        .settle(Intent::Open(Place::Home))
        .await
        .view
        .screen
    {
        Screen::Home(home) => home.rooms.len() + home.tables.len(),
        other => panic!("{other:?}"),
    };
    assert_eq!((rooms(&mut first).await, rooms(&mut second).await), (2, 2));
    assert!(second.settle(Intent::Open(own)).await.lobby().room.you.is_some());
    second.settle(Intent::Open(Place::Account)).await.ask_service(ServiceIntent::SignOut).await;
    assert_eq!((rooms(&mut first).await, rooms(&mut second).await), (2, 0));
}

#[tokio::test]
async fn a_search_offers_practice_ends_with_its_screen_and_leads_to_a_result_with_its_earnings() {
    let server = TestServer::with_league("credits.least_rolls = 0").await;
    let (mut three, mut phone) = (server.members::<3>().await, Phone::new(Some(&server.url)));
    phone.settle(Intent::Open(Place::SEARCH)).await.sign_in(&server, "ana@example.org").await;
    let waiting = async |guest: &Guest| guest.get("/queue").await.ok()["waiting"].clone();
    assert_eq!(waiting(&three[0]).await, 0, "the player confirms first");

    phone.ask_service(ServiceIntent::Search).await;
    for waited in 1..=5 {
        server.pass(9 * SECOND).await;
        phone.look().await;
        assert_eq!(phone.search().offers_practice, waited == 5);
    }
    server.pass(11 * SECOND).await;
    phone.look().await;
    assert!(phone.search().was_dropped);
    phone.ask_service(ServiceIntent::Search).await;
    phone.settle(Intent::Open(Place::Home)).await;
    assert_eq!(waiting(&three[0]).await, 0);

    for guest in &three {
        guest.post("/queue", json!({})).await.ok();
    }
    phone
        .settle(Intent::Open(Place::SEARCH))
        .await
        .settle(Intent::Online(OnlineIntent::Service(ServiceIntent::Search)))
        .await;
    let Place::Room(code) = phone.view.place else { panic!("{:?}", phone.view) };
    three.iter_mut().for_each(|guest| guest.code = code.to_string());
    server.pass(5 * SECOND).await;
    server.script.now.fetch_add(120 * SECOND, std::sync::atomic::Ordering::Relaxed);
    while !is_over(&three[0].see().await) {
        for guest in &three {
            guest.act(next_action(&guest.see().await)).await;
        }
        server.inner.league.process_tables().await.unwrap();
        phone.sync().await.tap();
        let call = phone.client.next_request();
        if let Some((id, call)) = call.filter(|(_, call)| call.body.is_some()) {
            phone.view = phone.client.receive(id, Ok(phone.carry(&call).await));
        }
    }
    server.inner.league.process_tables().await.unwrap();
    let Screen::Result(result) = phone.sync().await.view.screen.clone() else {
        panic!("{:?}", phone.view)
    };
    let Some(Earnings::Confirmed { credits: Some(credits), .. }) = result.earnings else {
        panic!("{result:?}")
    };
    assert_eq!(credits.amount, 20);
    let Screen::Result(kept) =
        phone.client.handle(Intent::Open(Place::Game(result.game.id))).screen
    else {
        panic!()
    };
    assert_eq!(kept.earnings, result.earnings);

    // One of the strangers is called Ana too.
    phone.in_account(ServiceIntent::SignOut).await;
    let view = &phone.settle(Intent::Open(Place::Game(result.game.id))).await.view;
    let Screen::Result(after) = &view.screen else { panic!("{view:?}") };
    let anas = |game: &EndedGame| {
        game.players.present().filter(|(_, own)| own.name == Some(name("Ana"))).count()
    };
    assert_eq!([anas(&result.game), anas(&after.game)], [2, 1]);
}

#[tokio::test]
async fn the_notice_of_a_failed_cancel_goes_when_the_server_is_back() {
    let server = TestServer::with_league("").await;
    let mut phone = Phone::new(Some(&server.url));
    phone.settle(Intent::Open(Place::SEARCH)).await.sign_in(&server, "ana@example.org").await;
    phone.ask_service(ServiceIntent::Search).await;
    phone.client.handle(Intent::Online(OnlineIntent::Service(ServiceIntent::CancelSearch)));
    // Three tries of the cancel, and one look at the queue.
    for _ in 0..4 {
        let (id, _) = phone.client.next_request().unwrap();
        phone.view = phone.client.receive(id, Err(Outage::TimedOut));
    }
    assert!(matches!(phone.view.notice, Some(Notice::Online(Trouble::Failed(_)))));
    phone.look().await;
    assert_eq!((phone.view.notice, phone.search().search.is_searching), (None, true));
}

#[tokio::test]
async fn a_room_that_needs_an_account_leads_to_the_sign_in_and_back_and_home_hides_what_is_off() {
    let server = TestServer::with_league("accounts.required = true\nleague.enabled = false").await;
    let mut host = server.members::<1>().await;
    let link = gather(&mut host, 0, json!({})).await["link"].as_str().unwrap().to_owned();
    let mut phone = Phone::new(None);
    phone
        .settle(Intent::Online(OnlineIntent::Follow(link)))
        .await
        .settle(Intent::Online(OnlineIntent::Join(name("Ana"))))
        .await;
    assert!(matches!(
        phone.service().page,
        ServicePage::SignIn(SignInView { is_required: true, .. })
    ));
    phone.sign_in(&server, "ana@example.org").await;
    assert!(
        phone
            .settle(Intent::Online(OnlineIntent::Join(name("Ana"))))
            .await
            .lobby()
            .room
            .you
            .is_some()
    );

    let mut phone = Phone::new(Some(&server.url));
    let Screen::Friends(offered) = &phone.settle(Intent::Open(Place::Friends)).await.view.screen
    else {
        panic!()
    };
    assert_eq!(
        *offered,
        Some(Offered { accounts: true, public_tables: true, credits: true, ..Offered::default() })
    );
}
