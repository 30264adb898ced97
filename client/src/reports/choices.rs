//! Hard's verdict on each choice of an ended game. It is asked for in shares.

use ludo_core::engine::{Event, Move, Seat};
use ludo_thinker::{Answer, Question, Topic, Verdict};

use crate::Accuracy;
use crate::saves::games::PastGame;

/// A game of four has about 750, and one of six about 2,500.
pub const MAX_REVIEWED_ACTIONS: usize = 10_000;
/// Between two shares Hard is free for something else, if the player has left.
const SHARES: usize = 10;

/// A game, with the verdicts on as much of it as have come.
pub(crate) struct Choices {
    pub past: PastGame,
    verdicts: Vec<Option<Verdict>>,
}

/// A choice that a player made for themselves.
pub(crate) struct OwnChoice<'a> {
    /// The number of its action.
    pub at: usize,
    pub seat: Seat,
    pub played: Move,
    pub verdict: &'a Verdict,
}

impl OwnChoice<'_> {
    pub fn is_best(&self) -> bool {
        self.played.is_like(self.verdict.best)
    }
}

impl Choices {
    pub fn new(past: PastGame) -> Self {
        Self { past, verdicts: Vec::new() }
    }

    pub fn is_too_long(&self) -> bool {
        self.past.record.actions.len() > MAX_REVIEWED_ACTIONS
    }

    pub fn are_judged(&self) -> bool {
        self.verdicts.len() == self.past.record.actions.len()
    }

    pub fn ask(&self, topic: Topic) -> Question {
        let record = &self.past.record;
        Question {
            rules: record.rules,
            opening: record.position.clone(),
            actions: record.actions.clone(),
            topic,
        }
    }

    pub fn question(&self) -> Option<Question> {
        let (done, all) = (self.verdicts.len(), self.past.record.actions.len());
        let share = done..all.min(done + all.div_ceil(SHARES));
        (!self.are_judged() && !self.is_too_long()).then(|| self.ask(Topic::Choices(share)))
    }

    pub fn hear(&mut self, question: &Question, answer: Answer) {
        if let Answer::Choices(verdicts) = answer
            && self.question().as_ref() == Some(question)
        {
            self.verdicts.extend(verdicts);
        }
    }

    /// A move that was made for a player says nothing of their skill, and is left out.
    pub fn own(&self) -> Vec<OwnChoice<'_>> {
        let PastGame { replay, info, .. } = &self.past;
        let (players, mut own) = (info.players_credited(&replay.events), Vec::new());
        for (at, (&event, verdict)) in replay.events.iter().zip(&self.verdicts).enumerate() {
            if let (Event::Moved { seat, play, .. }, Some(verdict)) = (event, verdict)
                && let Some(player) = &players[seat]
                && info.is_own_action(seat, at, player.level)
            {
                own.push(OwnChoice { at, seat, played: play, verdict });
            }
        }
        own
    }

    /// Of each player who had a choice. None until all are judged.
    pub fn accuracy(&self) -> Option<Vec<Accuracy>> {
        let (choices, mut all) = (self.are_judged().then(|| self.own())?, Vec::new());
        for seat in self.past.replay.position.seats().iter() {
            let mut own = Accuracy { seat, best: 0, choices: 0 };
            for choice in choices.iter().filter(|choice| choice.seat == seat) {
                own.choices += 1;
                own.best += u32::from(choice.is_best());
            }
            all.extend((own.choices > 0).then_some(own));
        }
        Some(all)
    }
}
