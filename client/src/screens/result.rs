//! A result that is on show, for a game on this device and for a room's alike.

use ludo_thinker::{Answer, Question};

use crate::Accuracy;
use crate::GameId;
use crate::reports::review::Reviewer;
use crate::reports::scores;
use crate::saves::games::PastGame;
use crate::saves::past_games::Summaries;
use crate::view::{ResultChart, ResultView, ReviewState};

/// The view, and the review that its chart is waiting for.
pub struct ShownResult {
    pub view: ResultView,
    /// Set when the review has ended, for the screen to keep.
    pub accuracy: Option<Vec<Accuracy>>,
    reviewer: Option<Reviewer>,
}

impl ShownResult {
    pub fn new(id: GameId, past: &PastGame, summaries: &Summaries) -> Self {
        let view = scores::result(id, past, summaries);
        let reviewer = (view.chart == ResultChart::Working).then(|| Reviewer::new(past.clone()));
        let mut result = Self { view, accuracy: None, reviewer };
        result.follow_review();
        result
    }

    pub fn question(&self) -> Option<Question> {
        self.reviewer.as_ref()?.question()
    }

    pub fn hear(&mut self, question: &Question, answer: Answer) {
        if let Some(reviewer) = &mut self.reviewer {
            reviewer.hear(question, answer);
            self.follow_review();
        }
    }

    /// A result is whole without its chart, so Hard is not asked again.
    pub fn do_without_chart(&mut self) {
        if self.reviewer.take().is_some() {
            self.view.chart = ResultChart::None;
        }
    }

    fn follow_review(&mut self) {
        match self.reviewer.as_ref().and_then(Reviewer::view).map(|view| view.state) {
            Some(ReviewState::Working { .. }) => {}
            Some(ReviewState::Ready(review)) => {
                self.accuracy = Some(review.accuracy());
                (self.view.chart, self.reviewer) = (ResultChart::Ready(review.chances()), None);
            }
            Some(ReviewState::TooLong) | None => self.do_without_chart(),
        }
    }
}
