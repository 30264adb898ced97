//! Scores, and the list of past games.

use std::task::Poll;

use ludo_thinker::{Answer, Question};

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::room_list::RoomList;
use crate::online::room_save;
use crate::reports::accuracy::Rater;
use crate::reports::scores;
use crate::view::{ScoresView, Screen};

/// The scores, once the past games' summaries have been read.
pub struct ScoresScreen {
    view: Option<ScoresView>,
    /// It is idle unless an online game has yet to come into the scores.
    rooms: RoomList,
    rater: Rater,
}

impl ScoresScreen {
    pub fn new(cx: &mut Context) -> Self {
        let awaits_record = room_save::all(cx).iter().any(|(_, save)| save.awaits_record());
        Self {
            view: None,
            rater: Rater::default(),
            rooms: if awaits_record { RoomList::new(cx) } else { RoomList::default() },
        }
    }
}

impl ScreenState for ScoresScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.rooms.advance(cx);
        // Each part of a review is an input, and none of them changes the scores.
        if !self.rater.is_reviewing()
            && let Poll::Ready(summaries) = cx.past_games.summaries(&mut cx.saves)
        {
            self.view = Some(scores::scores(summaries));
        }
        self.rater.advance(cx);
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        self.view.clone().map(Screen::Scores)
    }

    fn question(&self) -> Option<Question> {
        self.rater.question()
    }

    fn hear(&mut self, question: &Question, answer: Answer, cx: &mut Context) {
        self.rater.hear(question, answer, cx);
    }

    fn hear_nothing(&mut self) {
        self.rater.give_up();
    }
}
