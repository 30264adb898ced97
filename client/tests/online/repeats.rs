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
async fn a_player_who_tries_again_after_lost_answers_signs_in_spends_and_signs_out_once() {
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

    phone.settle(Intent::Open(Place::Account)).await.lose_answers(ServiceIntent::SignOut).await;
    let service = phone.ask_service(ServiceIntent::SignOut).await;
    assert!(
        matches!(service.page, ServicePage::SignIn(_)) && service.refusal.is_none(),
        "{service:?}"
    );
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
