//! A game on this device, while it runs.

use ludo_core::engine::Family;
use ludo_thinker::{Answer, Question};

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::offline::table::{Outcome, Table};
use crate::saves::preferences::RuleSets;
use crate::view::{Happening, Screen, TableView};
use crate::{GameId, Intent, TableIntent};

/// The state of a table.
pub struct GameScreen {
    id: GameId,
    /// None once the game has ended.
    table: Option<Table>,
    rule_sets: RuleSets,
    is_first_board: bool,
}

impl GameScreen {
    pub fn new(id: GameId, cx: &mut Context) -> Self {
        let table = cx.saves.running_game(id).map(|local| Table::open(id, local, &mut cx.saves));
        let rule_sets = cx.saves.get();
        let mut screen =
            Self { id, table, rule_sets, is_first_board: cx.first_board.take() == Some(id) };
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
}

impl ScreenState for GameScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        let Some(table) = &mut self.table else { return Some(Navigation::Ended(self.id)) };
        table.follow(&cx.people);
        None
    }

    fn view(&self, cx: &Context) -> Option<Screen> {
        let view = self.table.as_ref()?.view(cx.settings);
        let rules_name =
            view.rules_name.clone().or_else(|| self.rule_sets.chosen(view.rules, None));
        let is_persons = |done: &Happening| {
            view.players[done.seat()].as_ref().is_some_and(|own| own.level.is_none())
        };
        // Its lesson has one die, and stars that are safe.
        let fits_lesson = view.rules.family() == Family::Ludo;
        let offers_first_game =
            self.is_first_board && fits_lesson && !view.log.iter().any(is_persons);
        Some(Screen::Table(Box::new(TableView { rules_name, offers_first_game, ..view })))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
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
        self.table.as_ref()?.question()
    }

    fn rehearsal(&self, cx: &Context) -> Option<Question> {
        self.table.as_ref()?.rehearsal(cx.settings)
    }

    fn hear(&mut self, question: &Question, answer: Answer, cx: &mut Context) {
        self.catch_up(cx);
        if let Some(table) = &mut self.table
            && table.question().as_ref() == Some(question)
        {
            let outcome = table.hear(answer, cx.device.now(), &mut cx.saves);
            self.follow_outcome(outcome, cx);
        }
    }
}
