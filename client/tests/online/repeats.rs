//! Requests whose responses are lost.

use ludo_api::RoomAction;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::Preset;
use ludo_test_server::*;

use crate::phone::*;

impl Phone {
    /// The server gets each try, and the phone no answer, until it gives up.
    pub async fn lose_answers(&mut self, intent: ServiceIntent) {
        self.view = self.client.handle(Intent::Online(OnlineIntent::Service(intent)));
        while let Some((id, call)) = {
            self.client
                .requests()
                .find(|(_, call)| call.method != ludo_client::Method::Get)
                .cloned()
        } {
            self.carry(&call).await;
            self.view = self.client.receive(id, Err(Outage::TimedOut));
        }
        assert_eq!(
            self.view.notice,
            Some(Notice::Online(Trouble::Failed(Problem::Unreachable(Outage::TimedOut))))
        );
    }
}

#[tokio::test]
async fn a_player_who_tries_again_after_lost_answers_signs_in_and_spends_once() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    server.table(&mut four).await;
    let offer = server
        .order("offers add --title Tea --price 10 --stock 9 --expires 2999-01-01")
        .await
        .unwrap();
    let mut phone = Phone::new(Some(&server.url));
    phone.settle(Intent::Open(Place::Discounts)).await.send_code("player0@example.org").await;

    let sign_in = ServiceIntent::SignIn(server.mails().remove(0).1);
    phone.lose_answers(sign_in.clone()).await;
    assert!(matches!(phone.ask_service(sign_in).await.page, ServicePage::Discounts(_)));

    let request = ServiceIntent::Request(offer.parse().unwrap());
    phone.lose_answers(request.clone()).await;
    let mut phone = Phone::with(phone.folder, Some(&server.url));
    phone.settle(Intent::Open(Place::Discounts)).await;
    for requests in [1, 2] {
        let ServicePage::Discounts(view) = phone.ask_service(request.clone()).await.page else {
            panic!()
        };
        assert_eq!(view.discounts.requests.len(), requests);
    }
}

#[tokio::test]
async fn a_request_whose_answer_was_lost_can_be_cancelled_and_made_again() {
    let server = TestServer::with_league("").await;
    server.table(&mut server.members::<4>().await).await;
    let offer =
        server.order("offers add --title Tea --price 10 --stock 9 --expires 2999-01-01").await;
    let mut phone = Phone::new(Some(&server.url));
    phone
        .settle(Intent::Open(Place::Discounts))
        .await
        .sign_in(&server, "player0@example.org")
        .await;
    let requests = |service: ServiceView| {
        let ServicePage::Discounts(view) = service.page else { panic!() };
        assert_eq!(service.problem, None);
        view.discounts.requests
    };
    let request = ServiceIntent::Request(offer.unwrap().parse().unwrap());
    phone.lose_answers(request.clone()).await;
    phone.look().await;
    let lost = requests(phone.service()).remove(0);
    assert_eq!(requests(phone.ask_service(ServiceIntent::CancelRequest(lost.id)).await), []);
    assert_eq!((requests(phone.ask_service(request).await).len(), phone.view.notice), (1, None));
}

#[tokio::test]
async fn the_notice_of_a_failure_goes_on_any_screen_once_the_server_answers() {
    let server = TestServer::open().await;
    let mut phone = Phone::new(Some(&server.url));
    let room = ludo_api::NewRoom::new(ludo_api::RoomMode::Private);
    phone.settle(Intent::Open(Place::NewRoom(room.mode))).await;
    phone.client.handle(Intent::Online(OnlineIntent::Create(name("Ana"), room)));
    for _ in 0..5 {
        let (id, _) = phone.client.next_request().unwrap();
        phone.view = phone.client.receive(id, Err(Outage::NoConnection));
    }
    assert!(matches!(phone.view.notice, Some(Notice::Online(Trouble::Failed(_)))));
    assert_eq!((phone.sync().await.view.notice, phone.client.requests().count()), (None, 0));
}

#[tokio::test]
async fn a_game_that_was_left_with_no_signal_is_left_once_the_network_is_back() {
    let server = TestServer::open().await;
    let (mut phones, _) = lobby_of_two(&server, Preset::Classic).await;
    start_game(&mut phones).await;
    let [mut ana, mut omar] = phones;
    omar.sync().await.client.handle(Intent::Online(does(RoomAction::Leave)));
    let Screen::Home(home) = omar.client.handle(Intent::Open(Place::Home)).screen else { panic!() };
    assert_eq!(home.rooms, []);

    Phone::with(omar.folder, None).settle(Intent::Open(Place::Scores)).await;
    assert_eq!(
        ana.sync().await.table().online.as_ref().unwrap().left.as_slice(),
        [false, false, true, false]
    );
}
