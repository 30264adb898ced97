//! Home: the games to go on with, here and online.

use std::task::Poll;

use super::state::{Navigation, ScreenState, to_game};
use crate::context::Context;
use crate::offline::{challenges, dealing};
use crate::online::features::FeaturesReader;
use crate::online::online_save;
use crate::online::operation::{Operation, Outcome};
use crate::online::room_list::{self, RoomList};
use crate::online::room_save::{self, RoomSave};
use crate::online::task::{Reply, Task};
use crate::saves::preferences::LastChoices;
use crate::saves::progress::Progress;
use crate::view::{self, DailyState, HomeView, Notice, RunningGame, Screen};
use crate::{Day, GameId, Intent, Invitation, OnlineIntent, Plan};

/// The state of Home.
pub struct HomeScreen {
    view: HomeView,
    features: Option<FeaturesReader>,
    rooms: RoomList,
    /// A hand-over that is being asked for, and the link that its code will go into.
    handover: Option<(Operation, Invitation)>,
}

impl HomeScreen {
    pub fn new(cx: &mut Context) -> Self {
        let features = FeaturesReader::for_usual_server(cx);
        Self { view: HomeView::default(), features, rooms: RoomList::new(cx), handover: None }
    }

    /// A hand-over brings all of a player's rooms, so its link may lead to any of them.
    fn offer_handover(&mut self, cx: &mut Context) {
        let Some(code) = self.view.rooms.first().map(|game| game.code) else { return };
        let Some(RoomSave { server, token, .. }) = room_save::load(code, cx) else { return };
        let link = Invitation { server: Some(server.clone()), code, handover: None };
        let task = Task::OfferHandover { opens_app: false };
        self.handover = Some((Operation::new(server, token, None, task, cx), link));
        self.view.handover = None;
    }

    fn advance_handover(&mut self, cx: &mut Context) {
        let Some((operation, link)) = &mut self.handover else { return };
        match operation.receive(cx) {
            None => return operation.advance(cx),
            Some(Outcome::Done(Reply::Handover(code))) => {
                self.view.handover =
                    Invitation { handover: Some(code), ..link.clone() }.to_web_link();
            }
            Some(Outcome::Refused(failure)) => {
                cx.notices.trouble = operation.task.trouble(failure.error)
            }
            Some(_) => {}
        }
        self.handover = None;
    }
}

fn start_quick_game(cx: &mut Context) -> Result<GameId, Notice> {
    let plan = Plan::quick(cx.saves.get::<LastChoices>().computer.as_ref());
    let players = plan.players().map_err(|_| Notice::BadPlan)?;
    let local = dealing::deal(plan.rules(), None, players, None, cx)?;
    dealing::save_new(&local, cx)
}

impl ScreenState for HomeScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.advance_handover(cx);
        self.features.iter_mut().for_each(|features| features.ask_once(cx));
        self.rooms.advance(cx);
        let today = Day::today(&*cx.device);
        let (running, todays_id) = (cx.saves.running_games(), today.game_id());
        let is_running = running.iter().any(|(id, _)| *id == todays_id);
        self.view.today = cx.saves.update(|progress: &mut Progress| {
            progress.see(today);
            progress.daily(today, is_running)
        });
        self.view.tomorrow_at = today.end(&*cx.device);
        self.view.is_today_deleted = matches!(self.view.today.state, DailyState::Ended { .. })
            && matches!(cx.past_games.peek(todays_id, &mut cx.saves), Poll::Ready(None));
        let others = running.into_iter().filter(|(id, _)| *id != todays_id);
        let games = others.map(|(id, local)| RunningGame {
            id,
            rules: local.game.position().rules(),
            rules_name: local.info.rules_name.clone(),
            players: local.info.players_now(),
            pieces: view::pieces_of(local.game.position()),
            turn: local.game.position().turn(),
            challenge: local.challenge(),
            updated_at: local.info.updated_at,
        });
        self.view.games = games.collect();
        self.view.rooms = room_list::saved_games(cx);
        self.view.offered = online_save::offered(cx);
        self.view.is_busy = self.handover.is_some();
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::Home(self.view.clone()))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        match intent {
            Intent::QuickGame => return to_game(start_quick_game(cx), cx),
            Intent::PlayToday => return to_game(challenges::play_today(cx), cx),
            Intent::Online(OnlineIntent::HandOver) => self.offer_handover(cx),
            Intent::Online(OnlineIntent::Wake) => {
                self.features.iter_mut().for_each(FeaturesReader::wake);
                self.rooms.wake();
            }
            _ => {}
        }
        None
    }
}
