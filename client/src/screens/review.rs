//! The review of a past game.

use std::task::Poll;

use ludo_thinker::{Answer, Question};

use super::state::{Navigation, ScreenState, no_such_game};
use crate::GameId;
use crate::context::Context;
use crate::reports::accuracy;
use crate::reports::review::Reviewer;
use crate::view::Screen;

/// The review, once the game has been read.
pub struct ReviewScreen {
    id: GameId,
    reviewer: Option<Reviewer>,
}

impl ReviewScreen {
    pub fn new(id: GameId) -> Self {
        Self { id, reviewer: None }
    }
}

impl ScreenState for ReviewScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        if self.reviewer.is_none() {
            let Poll::Ready(past) = cx.past_games.game(self.id, &mut cx.saves) else { return None };
            let Some(mut past) = past else { return no_such_game(cx) };
            cx.people.refresh_all(&mut past.info.players);
            self.reviewer = Some(Reviewer::new(past));
        }
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::Review(self.reviewer.as_ref()?.view().into()))
    }

    fn question(&self) -> Option<Question> {
        self.reviewer.as_ref()?.question()
    }

    fn hear(&mut self, question: &Question, answer: Answer, cx: &mut Context) {
        if let Some(reviewer) = &mut self.reviewer {
            let is_of_choices = matches!(answer, Answer::Choices(_));
            reviewer.hear(question, answer);
            if is_of_choices {
                accuracy::keep_if_judged(self.id, &reviewer.choices, cx);
            }
        }
    }
}
