//! The dice check and the review of a record's file.

use std::task::Poll;

use ludo_thinker::{Answer, Question};

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::reports::review::Reviewer;
use crate::reports::{dice, scores};
use crate::saves::games::PastGame;
use crate::view::Screen;
use crate::{Intent, Place};

/// How many past games are offered beside a file.
const RECENT: usize = 3;

/// The file stays open between its check and its review. After a reload it has to be opened again.
pub struct RecordFileScreen {
    is_review: bool,
    file: Option<String>,
    reviewer: Option<Reviewer>,
    /// The report, or the screen that asks for a file.
    check: Option<Screen>,
}

impl RecordFileScreen {
    pub fn new(place: Place) -> Self {
        Self { is_review: place == Place::RecordReview, file: None, reviewer: None, check: None }
    }

    fn start_review(&mut self) {
        self.reviewer =
            match self.file.as_deref().filter(|_| self.is_review).map(PastGame::from_file) {
                Some(Ok(past)) => Some(Reviewer::new(past)),
                // The check says what is wrong with it.
                _ => None,
            };
    }
}

impl ScreenState for RecordFileScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        let Poll::Ready(summaries) = cx.past_games.summaries(&mut cx.saves) else { return None };
        let check = |text| dice::of_file(text, scores::sixes(summaries, &mut cx.saves));
        let fault = match self.file.as_deref().map(check) {
            Some(Ok(report)) => {
                self.check = Some(Screen::DiceCheck(report.into()));
                return None;
            }
            other => other.and_then(Result::err),
        };
        let Poll::Ready(games) = cx.read_games() else { return None };
        let recent = scores::past_games(games, RECENT);
        self.check = Some(Screen::OpenRecord { fault, recent });
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        match &self.reviewer {
            Some(reviewer) => Some(Screen::Review(reviewer.view().into())),
            None => self.check.clone(),
        }
    }

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Option<Navigation> {
        if let Intent::CheckRecord(text) = intent {
            self.file = Some(text);
            self.start_review();
        }
        None
    }

    fn question(&self) -> Option<Question> {
        self.reviewer.as_ref()?.question()
    }

    fn hear(&mut self, question: &Question, answer: Answer, _: &mut Context) {
        if let Some(reviewer) = &mut self.reviewer {
            reviewer.hear(question, answer);
        }
    }

    fn stays_for(&mut self, place: Place, _: &mut Context) -> bool {
        self.is_review = place == Place::RecordReview;
        self.start_review();
        matches!(place, Place::RecordCheck | Place::RecordReview)
    }
}
