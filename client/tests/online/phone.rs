//! A client whose requests go to a real server.

use std::rc::Rc;

use ludo_api::{NewRoom, RoomAction, RoomMode};
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Rules};
use serde_json::Value;
use tempfile::TempDir;

use ludo_test_server::{Guest, TestServer};

use crate::driver::Driver;

/// Changes an answer on its way, given the address that was called.
type Tamper = Box<dyn Fn(&str, &mut Value)>;

pub struct Phone {
    pub client: Driver,
    pub view: View,
    pub folder: Rc<TempDir>,
    pub tamper: Tamper,
    /// Where its server listens since a restart.
    pub moved_to: Option<String>,
}

impl Phone {
    pub fn new(server: Option<&str>) -> Self {
        Self::with(tempfile::tempdir().unwrap().into(), server)
    }

    pub fn with(folder: Rc<TempDir>, server: Option<&str>) -> Self {
        let network = Network::App(server.and_then(ServerAddress::parse));
        let mut client = Driver::in_folder(folder.path(), network);
        Self {
            view: client.handle(Intent::Launch),
            client,
            folder,
            tamper: Box::new(|_, _| {}),
            moved_to: None,
        }
    }

    pub async fn ask(&mut self, intent: OnlineIntent) -> &mut Self {
        self.view = self.client.handle(Intent::Online(intent));
        self.sync().await
    }

    pub async fn carry(&self, call: &Request) -> Response {
        let mut caller = Guest::stranger("");
        caller.token.clone_from(&call.token);
        let method = call.method.name().parse().unwrap();
        let mut url = call.url.replace("wait=25", "wait=0");
        if let Some(server) = &self.moved_to {
            url.replace_range(..url.find(ludo_api::PREFIX).unwrap(), server);
        }
        let response =
            caller.send(method, &url, call.body.clone().unwrap_or_default()).await.unwrap();
        let retry_after = response.headers().get("retry-after");
        let retry_after_seconds = retry_after.map(|wait| wait.to_str().unwrap().parse().unwrap());
        let (status, mut body) = (response.status().as_u16(), response.text().await.unwrap());
        if let Ok(mut json) = serde_json::from_str(&body) {
            (self.tamper)(&url, &mut json);
            body = json.to_string();
        }
        Response { status, retry_after_seconds, body }
    }

    /// Makes the client's calls and shows its views, until it has only a poll left to wait on.
    pub async fn sync(&mut self) -> &mut Self {
        for _ in 0..500 {
            if let Screen::Table(table) = &self.view.screen {
                let number = table.number;
                self.view = self
                    .client
                    .handle(Intent::AtTable { view: number, intent: TableIntent::Shown });
                if matches!(&self.view.screen, Screen::Table(table) if table.number != number) {
                    continue;
                }
            }
            let Some((id, call)) = self.client.next_request() else { return self };
            let reply = self.carry(&call).await;
            let is_quiet = reply.status == 204 && call.body.is_none()
                || call.url.contains("/me") && call.body.is_none();
            self.view = self.client.receive(id, Ok(reply));
            if is_quiet {
                return self;
            }
        }
        panic!("the client does not come to rest: {:?}", self.view);
    }

    /// A result has two rooms to read.
    pub async fn rest(&mut self) -> &mut Self {
        self.sync().await.sync().await.sync().await
    }

    pub fn table(&self) -> &TableView {
        let Screen::Table(table) = &self.view.screen else { panic!("{:?}", self.view) };
        table
    }

    pub fn lobby(&self) -> LobbyView {
        let Screen::Lobby(lobby) = &self.view.screen else { panic!("{:?}", self.view) };
        *lobby.clone()
    }

    /// Taps Roll or the first move, if it is this player's turn.
    pub fn tap(&mut self) {
        if let Screen::Table(table) = &self.view.screen
            && let Some(turn) = table.turn.as_ref().filter(|turn| !turn.is_automatic)
        {
            let intent = turn
                .choices
                .first()
                .map_or(TableIntent::Roll, |choice| TableIntent::Move(choice.play));
            self.view = self.client.handle(Intent::AtTable { view: table.number, intent });
        }
    }

    pub async fn finding(&mut self) -> Finding {
        // A record may be asked for again, beside the poll of the table's next room.
        let Screen::Result(result) = &self.rest().await.view.screen else {
            panic!("{:?}", self.view)
        };
        result.finding.unwrap()
    }
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn does(action: RoomAction) -> OnlineIntent {
    OnlineIntent::Do { version: None, action }
}

pub async fn lobby_of_two(server: &TestServer, preset: Preset) -> ([Phone; 2], String) {
    let rules = Some(Rules::new(preset));
    let room = NewRoom { rules, ..NewRoom::new(RoomMode::Private) };
    lobby_of_two_with(server, room).await
}

pub async fn lobby_of_two_with(server: &TestServer, room: NewRoom) -> ([Phone; 2], String) {
    let (mut ana, mut omar) = (Phone::new(Some(&server.url)), Phone::new(None));
    ana.client.handle(Intent::Open(Place::NewRoom(RoomMode::Private)));
    let link = ana.ask(OnlineIntent::Create(name("Ana"), room)).await.lobby().link.address.unwrap();
    omar.ask(OnlineIntent::Follow(format!("Come! {link}.")))
        .await
        .ask(OnlineIntent::Join(name("Omar")))
        .await;
    ana.sync().await;
    ([ana, omar], link)
}

pub fn starts() -> OnlineIntent {
    does(RoomAction::Start { fill: false, level: None, opposite: true, without: Vec::new() })
}

pub async fn start_game(phones: &mut [Phone; 2]) {
    phones[0].ask(starts()).await;
}

pub async fn play(phones: &mut [Phone], rounds: usize) {
    for _ in 0..rounds {
        for phone in &mut *phones {
            phone.sync().await.tap();
            phone.sync().await;
        }
        if phones.iter().all(|phone| matches!(phone.view.screen, Screen::Result(_))) {
            return;
        }
    }
}

pub async fn agree_a_draw([ana, omar]: &mut [Phone; 2]) {
    ana.ask(does(RoomAction::OfferDraw)).await;
    omar.sync().await.ask(does(RoomAction::AnswerDraw { accept: true })).await;
}
