//! The review of an ended game. The chances and the luck come at once, and the choices after them.

use std::cmp::Reverse;

use ludo_core::engine::{Advice, Position};
use ludo_thinker::{Answer, Chances, Question, Topic};

use super::choices::{Choices, OwnChoice};
use crate::Players;
use crate::saves::games::PastGame;
use crate::view::{self, Happening, Marks, Moment, Review, ReviewState, ReviewView, Slip, Turn};

const MOST_SLIPS: usize = 5;
/// In points. A smaller cost is within Hard's own doubt.
const LEAST_SLIP: f32 = 1.0;

/// A game, with as much of its review as has come.
pub(crate) struct Reviewer {
    pub choices: Choices,
    players: Players,
    state: ReviewState,
    /// For each action: the position before it, and the moment that shows that.
    before: Vec<(Position, usize)>,
}

impl Reviewer {
    pub fn new(past: PastGame) -> Self {
        let players = past.info.players_credited(&past.replay.events);
        let choices = Choices::new(past);
        let state = if choices.is_too_long() { ReviewState::TooLong } else { ReviewState::Working };
        Self { choices, players, state, before: Vec::new() }
    }

    pub fn question(&self) -> Option<Question> {
        match self.state {
            ReviewState::Working => Some(self.choices.ask(Topic::Chances)),
            ReviewState::Judging(_) => self.choices.question().or_else(|| {
                let slips = self.worst().iter().map(|slip| (slip.at, slip.verdict.best)).collect();
                Some(self.choices.ask(Topic::Advice(slips)))
            }),
            ReviewState::TooLong | ReviewState::Ready(_) => None,
        }
    }

    pub fn hear(&mut self, question: &Question, answer: Answer) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        let next = match (answer, &self.state) {
            (Answer::Chances(chances), _) => self.chart(&chances).map(ReviewState::Judging),
            (Answer::Advice(advice), ReviewState::Judging(review)) => {
                self.with_skill(review.clone(), advice).map(ReviewState::Ready)
            }
            (answer, _) => return self.choices.hear(question, answer),
        };
        // Only a game that does not replay has none, and no such game is a past game.
        self.state = next.expect("the game has been replayed before");
    }

    pub fn view(&self) -> ReviewView {
        let rules = self.choices.past.record.rules;
        ReviewView { rules, players: self.players.clone(), state: self.state.clone() }
    }

    /// The review without skill or slips.
    fn chart(&mut self, chances: &[Chances]) -> Option<Review> {
        let PastGame { record, replay, .. } = &self.choices.past;
        let mut position = Position::new(record.rules, &record.position).ok()?;
        let moment = |position: &Position, at: usize, happening| Moment {
            happening,
            pieces: view::pieces_of(position),
            chances: chances[at].winning.map(|chance| 100.0 * chance),
        };
        let unmarked = |seat| Marks { seat, luck: 0.0, choices: 0, best_choices: 0, lost: 0.0 };
        let mut marks: Vec<Marks> = position.seats().iter().map(unmarked).collect();
        let (mut moments, mut decided_at) = (vec![moment(&position, 0, None)], None);
        for (at, &event) in replay.events.iter().enumerate() {
            for own in &mut marks {
                own.luck += 100.0 * chances[at].luck[own.seat];
            }
            self.before.push((position, moments.len() - 1));
            let happening = Happening::of(&position, event).filter(Happening::has_own_line);
            position.apply(event.action()).ok()?;
            if happening.is_some() {
                moments.push(moment(&position, at + 1, happening));
            }
            if position.seats().iter().any(|seat| position.place(seat).is_some()) {
                decided_at.get_or_insert(moments.len() - 1);
            }
        }
        let decided_at = decided_at.unwrap_or(moments.len() - 1);
        Some(Review { decided_at, moments, marks, slips: Vec::new() })
    }

    /// The people's costliest moves, or with no people the computers'.
    fn worst(&self) -> Vec<OwnChoice<'_>> {
        let is_person = |seat| self.players[seat].as_ref().is_some_and(|own| own.level.is_none());
        let has_people = self.players.present().any(|(seat, _)| is_person(seat));
        let mut slips = self.choices.own();
        slips.retain(|own| {
            let is_costly = !own.is_best() && 100.0 * own.verdict.cost >= LEAST_SLIP;
            is_costly && (is_person(own.seat) || !has_people)
        });
        slips.sort_by_cached_key(|own| Reverse((own.verdict.cost * 1e8) as u64));
        slips.truncate(MOST_SLIPS);
        slips
    }

    /// `advice` is for each of the worst moves.
    fn with_skill(&self, mut review: Review, advice: Vec<Advice>) -> Option<Review> {
        for choice in self.choices.own() {
            let marks = review.marks.iter_mut().find(|marks| marks.seat == choice.seat)?;
            marks.choices += 1;
            if choice.is_best() {
                marks.best_choices += 1;
            } else {
                marks.lost += 100.0 * choice.verdict.cost;
            }
        }
        for (OwnChoice { at, seat, played, verdict }, advice) in
            self.worst().into_iter().zip(advice)
        {
            let (position, moment) = self.before[at];
            review.slips.push(Slip {
                moment,
                seat,
                played,
                advice,
                best_moves: verdict.best_moves.clone(),
                turn: Turn::of(&position)?,
                cost: 100.0 * verdict.cost,
            });
        }
        Some(review)
    }
}
