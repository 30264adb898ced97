//! Each past game's accuracy is kept with it, since working it out takes a whole review.

use std::task::Poll;

use ludo_thinker::{Answer, Question};

use super::choices::Choices;
use super::person;
use crate::Accuracy;
use crate::context::Context;
use crate::offline::challenges;
use crate::saves::games::PastGame;
use crate::saves::past_games::Amendment;
use crate::saves::progress::AllProgress;
use crate::{GameId, PersonId};

fn keep(id: GameId, past: &PastGame, mut rated: Vec<Accuracy>, cx: &mut Context) {
    rated.retain(|own| {
        past.info.players[own.seat].as_ref().is_some_and(|player| !player.has_had_advantage())
    });
    // A record from a file may be a friend's try.
    let place = past.replay.position.place(challenges::OWN_SEAT);
    if let Some(day) = past.day()
        && let Some(own) = rated.iter().find(|own| own.seat == challenges::OWN_SEAT)
        && let Some(person) = challenges::challenger(&past.info.players, &cx.people)
    {
        cx.saves.update(|all: &mut AllProgress| {
            all.change(&person, |progress| progress.rate(day, place, own.percent()))
        });
    }
    cx.past_games.amend(id, Amendment::Accuracy(rated));
}

pub fn keep_if_judged(id: GameId, choices: &Choices, cx: &mut Context) {
    if let Some(accuracy) = choices.accuracy() {
        keep(id, &choices.past, accuracy, cx);
    }
}

/// Reviews, one at a time, those of the games in a person's chart that have no accuracy yet.
#[derive(Default)]
pub struct Rater {
    /// None until the summaries have been read.
    waiting: Option<Vec<GameId>>,
    open: Option<(GameId, Choices)>,
}

impl Rater {
    pub fn is_reviewing(&self) -> bool {
        self.open.is_some()
    }

    /// Starts on the next game, once it has been read.
    pub fn advance(&mut self, id: PersonId, cx: &mut Context) {
        if self.waiting.is_none()
            && let Poll::Ready(games) = cx.read_games()
        {
            self.waiting = games.people.index_of(id).map(|index| person::unrated(games, index));
        }
        while self.open.is_none()
            && let Some(waiting) = &mut self.waiting
            && let Some(&id) = waiting.last()
            && let Poll::Ready(past) = cx.past_games.game(id, &mut cx.saves)
        {
            waiting.pop();
            let open = past.map(|past| (id, Choices::new(past)));
            self.open = open.filter(|(_, choices)| choices.question().is_some());
        }
    }

    pub fn question(&self) -> Option<Question> {
        self.open.as_ref()?.1.question()
    }

    pub fn hear(&mut self, question: &Question, answer: Answer, cx: &mut Context) {
        let Some((_, choices)) = &mut self.open else { return };
        choices.hear(question, answer);
        if let Some((id, choices)) = self.open.take_if(|(_, own)| own.question().is_none()) {
            keep_if_judged(id, &choices, cx);
        }
    }

    /// The page is whole without its chart, so Hard is not asked again.
    pub fn give_up(&mut self) {
        (self.waiting, self.open) = (Some(Vec::new()), None);
    }
}
