//! A game on this device: its table while it runs, and then its result.

use std::task::Poll;

use ludo_api::Earnings;
use ludo_thinker::{Answer, Question};

use super::again::play_again;
use super::result::ShownResult;
use super::state::{Navigation, ScreenState, no_such_game, to_game};
use crate::context::Context;
use crate::offline::challenges;
use crate::offline::table::{Outcome, Table};
use crate::online::identity::Identity;
use crate::online::pending_request::PendingRequest;
use crate::online::room_save;
use crate::reports::accuracy;
use crate::reports::review::Reviewer;
use crate::saves::games::PastGame;
use crate::saves::past_games::Amendment;
use crate::saves::preferences::RuleSets;
use crate::view::{DailyState, Happening, Screen, TableView};
use crate::{GameId, Intent, Request, TableIntent};

/// The state of a table or a result.
pub struct GameScreen {
    id: GameId,
    table: Option<Table>,
    rule_sets: RuleSets,
    is_first_board: bool,
    result: Option<(PastGame, ShownResult)>,
    /// Works out the players' accuracy while the result is on show.
    reviewer: Option<Reviewer>,
    /// Asks once whether the operator has voided an online game since.
    earnings: PendingRequest,
}

impl GameScreen {
    pub fn new(id: GameId, cx: &mut Context) -> Self {
        let table = cx.saves.running_game(id).map(|local| Table::open(id, local, &mut cx.saves));
        let rule_sets = cx.saves.get();
        let mut screen = Self {
            id,
            table,
            rule_sets,
            is_first_board: cx.first_board.take() == Some(id),
            result: None,
            reviewer: None,
            earnings: PendingRequest::default(),
        };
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
        if let Some(table) = &mut self.table {
            table.follow(&cx.people);
            return None;
        }
        let Poll::Ready(past) = cx.past_games.peek(self.id, &mut cx.saves) else { return None };
        let Some(past) = past else { return no_such_game(cx) };
        if self.result.is_none() {
            let past = past.clone();
            let mut result = ShownResult::new(self.id, &past, cx)?;
            let is_unrated =
                past.info.accuracy.is_none() && result.view.game.winners().next().is_some();
            self.reviewer = is_unrated.then(|| Reviewer::new(past.clone()));
            self.look_up_earnings(&past, &mut result, cx);
            self.result = Some((past, result));
        }
        let (past, result) = self.result.as_mut()?;
        let challenger = challenges::challenger(&past.info.players, &cx.people);
        let daily = past
            .day()
            .zip(challenger)
            .map(|(day, own)| challenges::daily(day, &own, &mut cx.saves));
        // A record from a file may be somebody else's game of that day.
        let own_place = past.replay.position.place(challenges::OWN_SEAT);
        result.view.daily = daily.filter(|daily| {
            daily.game == self.id
                && matches!(daily.state, DailyState::Ended { place, .. } if place == own_place)
        });
        None
    }

    fn view(&self, cx: &Context) -> Option<Screen> {
        let Some(table) = &self.table else {
            return Some(Screen::Result(self.result.as_ref()?.1.view(cx).into()));
        };
        let view = table.view(cx.settings);
        let rules_name =
            view.rules_name.clone().or_else(|| self.rule_sets.chosen(view.rules, None));
        let is_persons = |done: &Happening| {
            view.players[done.seat()].as_ref().is_some_and(|own| own.level.is_none())
        };
        let offers_first_game = self.is_first_board && !view.log.iter().any(is_persons);
        Some(Screen::Table(Box::new(TableView { rules_name, offers_first_game, ..view })))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        match (&intent, &self.result) {
            (Intent::Rematch(id), Some((past, _))) if *id == self.id => {
                return play_again(past, cx);
            }
            (Intent::PlayRival(rival), Some((past, _))) => {
                let person = challenges::challenger(&past.info.players, &cx.people)?;
                return to_game(challenges::play_rival(*rival, &person, cx)?, cx);
            }
            _ => {}
        }
        if matches!(intent, Intent::AtTable { .. } | Intent::Open(_) | Intent::Refresh) {
            self.catch_up(cx);
        }
        let table = self.table.as_mut()?;
        let outcome = match intent {
            Intent::AtTable { view, intent } if view == table.number => {
                if let TableIntent::SetHelp(seat, help) = intent
                    && let Some(id) = table.person_at(seat)
                {
                    cx.set_help(id, help);
                }
                table.follow(&cx.people);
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
            None => self.reviewer.as_ref()?.question(),
        }
    }

    /// A result is whole without the accuracy, so Hard is not asked again.
    fn hear_nothing(&mut self) {
        self.reviewer = None;
    }

    fn rehearsal(&self, cx: &Context) -> Option<Question> {
        self.table.as_ref()?.rehearsal(cx.settings)
    }

    fn hear(&mut self, question: &Question, answer: Answer, cx: &mut Context) {
        if let Some(reviewer) = &mut self.reviewer {
            reviewer.hear(question, answer);
            return accuracy::keep_if_reviewed(self.id, reviewer, cx);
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
