//! A game on this device: its table while it runs, and then its result.

use std::task::Poll;

use ludo_api::Earnings;
use ludo_thinker::{Answer, Question};

use super::result::ShownResult;
use super::state::{Navigation, ScreenState, no_such_game, to_game};
use crate::context::Context;
use crate::offline::table::{Outcome, Table};
use crate::offline::{challenges, dealing};
use crate::online::identity::Identity;
use crate::online::pending_request::PendingRequest;
use crate::online::room_save;
use crate::reports::accuracy;
use crate::saves::games::PastGame;
use crate::saves::past_games::Amendment;
use crate::saves::preferences::RuleSets;
use crate::view::{DailyState, Screen, TableView};
use crate::{GameId, Intent, Request};

/// The state of a table or a result.
pub struct GameScreen {
    id: GameId,
    table: Option<Table>,
    rule_sets: RuleSets,
    result: Option<(PastGame, ShownResult)>,
    /// Asks once whether the operator has voided an online game since.
    earnings: PendingRequest,
}

impl GameScreen {
    pub fn new(id: GameId, cx: &mut Context) -> Self {
        let table = cx.saves.running_game(id).map(|local| Table::open(id, local, &mut cx.saves));
        let rule_sets = cx.saves.get();
        let mut screen =
            Self { id, table, rule_sets, result: None, earnings: PendingRequest::default() };
        screen.follow_outcome(Outcome::Changed, cx);
        screen
    }

    fn follow_outcome(&mut self, outcome: Outcome, cx: &mut Context) {
        match (outcome, &mut self.table) {
            (Outcome::Changed, Some(table)) => {
                table.number = cx.next_view_number();
                // If the store is full, only the archive can keep the ending.
                if table.is_over() {
                    cx.past_games.start_moving();
                }
            }
            (Outcome::Closed, _) => {
                self.table = None;
                cx.past_games.start_moving();
            }
            _ => {}
        }
    }

    /// Takes over what another tab has played, which makes any tap or answer here stale.
    fn catch_up(&mut self, cx: &mut Context) {
        if let Some(outcome) = self.table.as_mut().map(|table| table.catch_up(&mut cx.saves)) {
            self.follow_outcome(outcome, cx);
        }
    }

    /// Asks for a table's earnings, unless the saved ones are on show and cannot change.
    fn look_up_earnings(&mut self, past: &PastGame, result: &mut ShownResult, cx: &mut Context) {
        let Some(earnings) = past.info.earnings else { return };
        let mut rooms = room_save::all(cx);
        rooms.retain(|(_, save)| save.past == Some(self.id));
        if !rooms.iter().any(|(_, save)| save.token.is_some()) {
            // They may be another account's, so they are shown only if the server gives them again.
            result.view.earnings = None;
        } else if !matches!(earnings, Earnings::Confirmed { .. } | Earnings::Pending) {
            return;
        }
        let saved_room = rooms.into_iter().next().map(|(code, save)| (save.server, code));
        let Some((server, code)) = past.info.room.clone().or(saved_room) else { return };
        let Some(guest) = Identity(cx).current_guest(&server) else { return };
        let path = format!("/rooms/{code}/earnings");
        self.earnings.send(Request::get(&server, Some(&guest.token), &path), cx);
    }

    fn receive(&mut self, cx: &mut Context) {
        // With no signal, what the server last said is still the best that is known.
        if let (Some(Ok(earnings)), Some((_, result))) = (self.earnings.receive(), &mut self.result)
        {
            result.view.earnings = Some(earnings);
            cx.past_games.amend(self.id, Amendment::Earnings(earnings));
        }
    }
}

impl ScreenState for GameScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.receive(cx);
        if self.table.is_some() {
            return None;
        }
        let Poll::Ready(past) = cx.past_games.peek(self.id, &mut cx.saves) else { return None };
        let Some(past) = past else { return no_such_game(cx) };
        if self.result.is_none() {
            let past = past.clone();
            let Poll::Ready(summaries) = cx.past_games.summaries(&mut cx.saves) else {
                return None;
            };
            let mut result = ShownResult::new(self.id, &past, summaries);
            self.look_up_earnings(&past, &mut result, cx);
            self.result = Some((past, result));
        }
        let (past, result) = self.result.as_mut()?;
        if let Some(rated) = result.accuracy.take() {
            accuracy::keep(self.id, past, rated, cx);
        }
        let daily = past.day().map(|day| challenges::daily(day, &mut cx.saves));
        // A record from a file may be somebody else's game of that day.
        let own_place = past.replay.position.place(challenges::OWN_SEAT);
        result.view.daily = daily.filter(
            |daily| matches!(daily.state, DailyState::Ended { place, .. } if place == own_place),
        );
        None
    }

    fn view(&self, cx: &Context) -> Option<Screen> {
        let Some(table) = &self.table else {
            return Some(Screen::Result(self.result.as_ref()?.1.view.clone().into()));
        };
        let view = table.view(cx.settings);
        let rules_name =
            view.rules_name.clone().or_else(|| self.rule_sets.chosen(view.rules, None));
        Some(Screen::Table(Box::new(TableView { rules_name, ..view })))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        match (&intent, &self.result) {
            (Intent::Rematch(id), Some((past, _))) if *id == self.id && past.day().is_none() => {
                let dealt = dealing::deal_rematch(past, cx);
                return to_game(dealt.and_then(|local| dealing::save_new(&local, cx)), cx);
            }
            (Intent::PlayRival(rival), Some(_)) => {
                return to_game(challenges::play_rival(*rival, cx)?, cx);
            }
            _ => {}
        }
        if matches!(intent, Intent::AtTable { .. } | Intent::Open(_) | Intent::Refresh) {
            self.catch_up(cx);
        }
        let table = self.table.as_mut()?;
        let outcome = match intent {
            Intent::AtTable { view, intent } if view == table.number => {
                table.act(intent, cx.settings, cx.device.now(), &mut cx.saves)
            }
            // A new view is shown anew, so an automatic roll or move follows at once.
            Intent::Open(_) | Intent::Change(_) => table.come_to_rest(),
            _ => Outcome::Unchanged,
        };
        self.follow_outcome(outcome, cx);
        None
    }

    fn question(&self) -> Option<Question> {
        match &self.table {
            Some(table) => table.question(),
            None => self.result.as_ref()?.1.question(),
        }
    }

    fn hear_nothing(&mut self) {
        if let Some((_, result)) = &mut self.result {
            result.do_without_chart();
        }
    }

    fn rehearsal(&self, cx: &Context) -> Option<Question> {
        self.table.as_ref()?.rehearsal(cx.settings)
    }

    fn hear(&mut self, question: &Question, answer: Answer, cx: &mut Context) {
        if let Some((_, result)) = &mut self.result {
            return result.hear(question, answer);
        }
        self.catch_up(cx);
        if let Some(table) = &mut self.table
            && table.question().as_ref() == Some(question)
        {
            let outcome = table.hear(answer, cx.device.now(), &mut cx.saves);
            self.follow_outcome(outcome, cx);
        }
    }
}
