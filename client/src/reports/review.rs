//! The review of an ended game: asked for in parts, and then added up.

use std::cmp::Reverse;

use ludo_core::engine::{Advice, BySeat, Event, Position};
use ludo_thinker::{Answer, Note, Question, Topic};

use crate::Players;
use crate::saves::games::PastGame;
use crate::view::{self, Happening, Marks, Moment, Review, ReviewState, ReviewView, Slip, Turn};

/// A game of four has about 750, and one of six about 2,500.
pub const MAX_REVIEWED_ACTIONS: usize = 10_000;
/// Between two parts the progress is shown, and the player can leave.
const PARTS: usize = 10;
const MOST_SLIPS: usize = 5;
/// In points. A smaller cost is within Hard's own doubt.
const LEAST_SLIP: f32 = 1.0;

/// A game, with Hard's notes on as much of it as have come.
pub(crate) struct Reviewer {
    pub past: PastGame,
    notes: Vec<Note>,
}

impl Reviewer {
    pub fn new(past: PastGame) -> Self {
        Self { past, notes: Vec::new() }
    }

    pub fn question(&self) -> Option<Question> {
        let (record, done, all) = (&self.past.record, self.notes.len(), self.positions());
        (done < all && !self.is_too_long()).then(|| Question {
            rules: record.rules,
            opening: record.position.clone(),
            actions: record.actions.clone(),
            topic: Topic::Review(done..all.min(done + all.div_ceil(PARTS))),
        })
    }

    pub fn hear(&mut self, question: &Question, answer: Answer) {
        if let Answer::Review(notes) = answer
            && self.question().as_ref() == Some(question)
        {
            self.notes.extend(notes);
        }
    }

    pub fn view(&self) -> Option<ReviewView> {
        let players = self.past.info.players_credited(&self.past.replay.events);
        let state = match 100 * self.notes.len() / self.positions() {
            _ if self.is_too_long() => ReviewState::TooLong,
            percent @ ..100 => ReviewState::Working { percent },
            _ => ReviewState::Ready(self.add_up(&players)?),
        };
        Some(ReviewView { rules: self.past.record.rules, players, state })
    }

    fn positions(&self) -> usize {
        self.past.record.actions.len() + 1
    }

    fn is_too_long(&self) -> bool {
        self.past.record.actions.len() > MAX_REVIEWED_ACTIONS
    }

    fn add_up(&self, players: &Players) -> Option<Review> {
        let PastGame { record, replay, info } = &self.past;
        let mut position = Position::new(record.rules, &record.position).ok()?;
        let moment = |position: &Position, at: usize, happening| Moment {
            happening,
            pieces: view::pieces_of(position),
            chances: self.notes[at].chances.map(|chance| 100.0 * chance),
        };
        let mut moments = vec![moment(&position, 0, None)];
        let mut marks = BySeat::from_fn(position.board().arms(), |seat| {
            Some(Marks { seat, luck: 0.0, choices: 0, best_choices: 0, lost: 0.0 })
        });
        let (mut slips, mut decided_at) = (Vec::new(), None);
        let has_people = players.present().any(|(_, player)| player.level.is_none());

        for (at, &event) in replay.events.iter().enumerate() {
            for seat in position.seats().iter() {
                marks[seat].as_mut()?.luck += 100.0 * self.notes[at].luck[seat];
            }
            let seat = event.seat();
            let (level, marks) = (players[seat].as_ref()?.level, marks[seat].as_mut()?);
            // A move that was made for a player says nothing of their skill.
            let is_own = info.is_own_action(seat, at, level);
            match (self.notes[at].next_move, event) {
                (Some((best, _)), Event::Moved { play, .. }) if is_own && play.is_like(best) => {
                    marks.choices += 1;
                    marks.best_choices += 1;
                }
                (Some((best, cost)), Event::Moved { play, .. }) if is_own => {
                    let cost = 100.0 * cost;
                    marks.choices += 1;
                    marks.lost += cost;
                    if cost >= LEAST_SLIP && (level.is_none() || !has_people) {
                        slips.push((cost, moments.len() - 1, position, play, best, at));
                    }
                }
                _ => {}
            }

            let happening = Happening::of(&position, event).filter(Happening::has_own_line);
            position.apply(event.action()).ok()?;
            if happening.is_some() {
                moments.push(moment(&position, at + 1, happening));
            }
            if position.seats().iter().any(|seat| position.place(seat).is_some()) {
                decided_at.get_or_insert(moments.len() - 1);
            }
        }

        slips.sort_by_cached_key(|(cost, ..)| Reverse((cost * 1e6) as u64));
        let mut worst = Vec::new();
        for (cost, moment, position, played, best, at) in slips.into_iter().take(MOST_SLIPS) {
            let (advice, turn) = (Advice::of(&position, best, Some(played)), Turn::of(&position)?);
            worst.push(Slip {
                moment,
                seat: turn.seat,
                played,
                advice,
                best_moves: self.notes[at].best_moves.clone(),
                turn,
                cost,
            });
        }
        Some(Review {
            decided_at: decided_at.unwrap_or(moments.len() - 1),
            moments,
            marks: position.seats().iter().filter_map(|seat| marks[seat]).collect(),
            slips: worst,
        })
    }
}
