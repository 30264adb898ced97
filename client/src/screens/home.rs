//! Home: the games to go on with, here and online.

use std::task::Poll;

use ludo_api::Status;

use super::state::{Navigation, ScreenState, to_game};
use crate::context::Context;
use crate::late::Late;
use crate::offline::{challenges, dealing};
use crate::online::features::FeaturesReader;
use crate::online::operation::{Operation, Outcome};
use crate::online::room_list::{self, RoomList};
use crate::online::room_save::{self, RoomSave};
use crate::online::task::{Reply, Task};
use crate::saves::preferences::LastChoices;
use crate::saves::progress::AllProgress;
use crate::view::{self, DailyState, HomeView, Notice, OnlineGame, RunningGame, Screen, TableCard};
use crate::{Day, GameId, Intent, Invitation, OnlineIntent, Plan, Rival};

/// Until it comes, Home shows its rooms as they were saved.
pub static ROOMS_OF_HOME: Late<HomeScreen> = Late::new();

/// The state of Home.
pub struct HomeScreen {
    view: Option<HomeView>,
    /// What the server offers is then known by the time that Friends is opened.
    features: Option<FeaturesReader>,
    rooms: RoomList,
    wants_handover: bool,
    /// A hand-over that is being asked for, and the link that its code will go into.
    handover: Option<(Operation, Invitation)>,
}

impl HomeScreen {
    pub fn new(cx: &mut Context) -> Self {
        let features = FeaturesReader::for_usual_server(cx);
        Self {
            view: None,
            features,
            rooms: RoomList::new(cx),
            wants_handover: false,
            handover: None,
        }
    }

    /// A hand-over brings all of a player's rooms, so its link may lead to any of them.
    fn offer_handover(&mut self, cx: &mut Context) {
        let Some(view) = &mut self.view else { return };
        let tables = view.tables.iter().map(|card| card.room);
        let Some(code) = view.rooms.iter().map(|game| game.code).chain(tables).next() else {
            return;
        };
        let Some(RoomSave { server, token, .. }) = room_save::load(code, cx) else { return };
        let link = Invitation { server: Some(server.clone()), code, handover: None };
        let task = Task::OfferHandover { opens_app: false };
        self.handover = Some((Operation::new(server, token, None, task, cx), link));
        view.handover = None;
    }

    pub fn ask_about_rooms(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.wants_handover) {
            self.offer_handover(cx);
        }
        self.advance_handover(cx);
        self.rooms.advance(cx);
    }

    fn advance_handover(&mut self, cx: &mut Context) {
        let (Some((operation, link)), Some(view)) = (&mut self.handover, &mut self.view) else {
            return;
        };
        match operation.receive(cx) {
            None => return operation.advance(cx),
            Some(Outcome::Done(Reply::Handover(code))) => {
                view.handover = Invitation { handover: Some(code), ..link.clone() }.to_web_link();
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
    let plan = Plan::quick(&cx.ensure_me(), cx.saves.get::<LastChoices>().computer.as_ref());
    dealing::start(plan, None, cx)
}

/// A table is its card, unless the player is in its running game. Then it is that game's line.
fn one_for_each_table(
    mut rooms: Vec<OnlineGame>,
    mut cards: Vec<TableCard>,
) -> (Vec<OnlineGame>, Vec<TableCard>) {
    let running: Vec<_> = rooms
        .iter()
        .filter(|game| game.status == Status::Playing)
        .filter_map(|game| game.table)
        .collect();
    // Someone who played the computers alone has no friends to come back to.
    let is_lonely = |card: &TableCard| {
        card.people.len() < 2 && card.played_at.is_some() && card.name.is_none() && !card.is_playing
    };
    let lonely: Vec<_> = cards.iter().filter(|card| is_lonely(card)).map(|card| card.id).collect();
    cards.retain(|card| !running.contains(&card.id) && !lonely.contains(&card.id));
    rooms.retain(|game| {
        let Some(id) = game.table.filter(|_| game.status != Status::Playing) else { return true };
        match cards.iter_mut().find(|card| card.id == id) {
            Some(card) if game.status == Status::Over => {
                card.unseen_result = card.unseen_result.or(Some(game.code))
            }
            None if game.status == Status::Over => return !running.contains(&id),
            _ => {}
        }
        false
    });
    (rooms, cards)
}

fn last_plan(cx: &mut Context) -> Option<Plan> {
    let mut plan = cx.saves.get::<LastChoices>().again.filter(Plan::can_start)?;
    plan.refresh(&cx.people);
    Some(plan)
}

impl ScreenState for HomeScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.features.iter_mut().for_each(|features| features.ask_once(cx));
        ROOMS_OF_HOME.advance(self, cx);
        let today = Day::today(&*cx.device);
        let me = cx.people.me();
        let beaten = cx.saves.update(|all: &mut AllProgress| {
            all.people.iter_mut().for_each(|(_, progress)| progress.see(today));
            all.of(&me).beaten
        });
        let daily = challenges::daily(today, &me, &mut cx.saves);
        let others = cx.saves.running_games().into_iter().filter(|(id, _)| *id != daily.game);
        let games = others.map(|(id, local)| RunningGame {
            id,
            rules: local.game.position().rules(),
            rules_name: local.info.rules_name.clone(),
            players: cx.people.refreshed(local.info.players_now()),
            pieces: view::pieces_of(local.game.position()),
            turn: local.game.position().turn(),
            challenge: local.challenge(),
            updated_at: local.info.updated_at,
        });
        let games = games.collect();
        let (rooms, tables) =
            one_for_each_table(room_list::saved_games(cx), self.rooms.table_cards(cx));
        self.view = Some(HomeView {
            games,
            today: daily,
            tomorrow_at: today.end(&*cx.device),
            is_today_deleted: matches!(daily.state, DailyState::Ended { .. })
                && matches!(cx.past_games.peek(daily.game, &mut cx.saves), Poll::Ready(None)),
            rooms,
            tables,
            again: last_plan(cx),
            next_rival: Rival::LADDER.get(beaten).copied(),
            handover: self.view.take().and_then(|view| view.handover),
            is_busy: self.wants_handover || self.handover.is_some(),
        });
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::Home(self.view.clone()?.into()))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        match intent {
            Intent::QuickGame => return to_game(start_quick_game(cx), cx),
            Intent::PlayAgain => {
                let (plan, last_first) =
                    (last_plan(cx)?.for_rematch(), cx.saves.get::<LastChoices>().first_seat);
                return to_game(dealing::start(plan, last_first, cx), cx);
            }
            Intent::PlayToday => return to_game(challenges::play_today(cx), cx),
            Intent::Online(OnlineIntent::HandOver) => self.wants_handover = true,
            Intent::Online(OnlineIntent::Wake) => {
                self.features.iter_mut().for_each(FeaturesReader::wake);
                self.rooms.wake();
            }
            _ => {}
        }
        None
    }
}
