//! The check of a past game's dice.

use std::task::Poll;

use super::state::{Navigation, ScreenState, no_such_game};
use crate::GameId;
use crate::context::Context;
use crate::reports::{dice, scores};
use crate::view::{DiceView, Screen};

/// The report, once the game has been read.
pub struct DiceCheckScreen {
    id: GameId,
    view: Option<DiceView>,
}

impl DiceCheckScreen {
    pub fn new(id: GameId) -> Self {
        Self { id, view: None }
    }
}

impl ScreenState for DiceCheckScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        if self.view.is_none() {
            let Poll::Ready(past) = cx.past_games.game(self.id, &mut cx.saves) else { return None };
            let Some(mut past) = past else { return no_such_game(cx) };
            cx.people.refresh_all(&mut past.info.players);
            let Poll::Ready(summaries) = cx.past_games.summaries(&mut cx.saves) else {
                return None;
            };
            self.view = Some(dice::of_own_game(&past, scores::sixes(summaries, &mut cx.saves)));
        }
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::DiceCheck(self.view.clone()?.into()))
    }
}
