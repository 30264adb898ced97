//! A person's page.

use std::task::Poll;

use ludo_thinker::{Answer, Question};

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::offline::challenges;
use crate::people::changes;
use crate::reports::accuracy::Rater;
use crate::reports::person;
use crate::saves::progress::AllProgress;
use crate::view::{PersonView, Screen};
use crate::{Day, PersonId, Place};

/// The page, once the past games' summaries have been read.
pub struct PersonScreen {
    id: PersonId,
    view: Option<PersonView>,
    rater: Rater,
}

impl PersonScreen {
    pub fn new(id: PersonId) -> Self {
        Self { id, view: None, rater: Rater::default() }
    }

    fn read(&mut self, cx: &mut Context) {
        let Poll::Ready(games) = cx.read_games() else { return };
        let Some(mut view) =
            games.people.index_of(self.id).map(|index| person::person(games, index))
        else {
            return;
        };
        view.daily_streak =
            challenges::daily(Day::today(&*cx.device), &view.person, &mut cx.saves).streak;
        view.rivals_beaten = cx.saves.get::<AllProgress>().of(&view.person).beaten;
        view.is_playing = changes::is_playing(self.id, cx);
        self.view = Some(view);
    }
}

impl ScreenState for PersonScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        let Some(person) = cx.people.find(self.id) else {
            return Some(Navigation::To(Place::People));
        };
        // Each part of a review is an input, and none of them changes the page.
        if !self.rater.is_reviewing()
            || self.view.as_ref().is_none_or(|view| view.person != *person)
        {
            self.read(cx);
        }
        self.rater.advance(self.id, cx);
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::Person(self.view.clone()?.into()))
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
