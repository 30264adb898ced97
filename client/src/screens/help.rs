//! How to play.

use std::task::Poll;

use ludo_core::engine::Rules;

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::reports::lessons;
use crate::saves::preferences::LastChoices;
use crate::view::{HelpView, Screen};
use crate::{GameId, Intent};

/// Which rules are being explained.
pub struct HelpScreen {
    game: Option<GameId>,
    /// Those of the game that it was opened from, or else the last chosen.
    own_rules: Option<Rules>,
    /// Those that the player has switched to.
    explained: Option<Rules>,
    is_first: bool,
}

impl HelpScreen {
    pub fn new(game: Option<GameId>) -> Self {
        Self { game, own_rules: None, explained: None, is_first: false }
    }

    pub fn of_rules(rules: Rules) -> Self {
        Self { own_rules: Some(rules), ..Self::new(None) }
    }
}

impl ScreenState for HelpScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        if let (None, Some(id)) = (self.own_rules, self.game) {
            self.own_rules = match cx.saves.running_game(id) {
                Some(local) => Some(local.game.position().rules()),
                None => match cx.past_games.game(id, &mut cx.saves) {
                    Poll::Ready(past) => past.map(|past| past.record.rules),
                    Poll::Pending => return None,
                },
            };
        }
        if self.own_rules.is_none() {
            let last: LastChoices = cx.saves.get();
            self.is_first = last.computer.is_none() && last.couch.is_none();
            self.own_rules = Some(last.rules);
        }
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        let own_rules = self.own_rules?;
        let rules = self.explained.unwrap_or(own_rules);
        Some(Screen::Help(HelpView {
            rules,
            own_rules,
            is_first: self.is_first,
            lessons: lessons::lessons(rules),
        }))
    }

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Option<Navigation> {
        if let Intent::Explain(rules) = intent {
            self.explained = Some(rules);
        }
        None
    }
}
