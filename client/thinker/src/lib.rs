//! All that the app asks of Hard. It is answered on another thread, or in a browser by a worker,
//! which alone holds the weights. A question has no secret in it, so no answer knows a future die.
//!
//! This crate is internal to the Ludo app, and its API may change in any release.

use std::ops::Range;

use ludo_core::engine::{Action, Advice, BySeat, Die, Hard, Move, Position, Rules, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub rules: Rules,
    pub opening: Setup,
    pub actions: Vec<Action>,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    /// The best move after the last action.
    Move,
    /// The same, with what sets it apart from the next best.
    Hint,
    /// The positions after these numbers of actions.
    Review(Range<usize>),
    /// Nothing yet. It readies all that would make the first choice, or the first race, slow.
    Rehearsal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Move),
    Hint(Advice),
    Review(Vec<Note>),
    Ready,
}

/// How a position stood, and what was made of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub chances: BySeat<f32>,
    /// What the next action did to each seat's chance, if it was a roll.
    pub luck: BySeat<f32>,
    /// If the next action was a choice: Hard's own move, and the chance that the one played gave up.
    pub next_move: Option<(Move, f32)>,
    /// Where that choice gave anything up, the moves that come to the same as Hard's.
    pub best_moves: Vec<Move>,
}

impl Question {
    pub fn first_position(&self) -> Option<Position> {
        Position::new(self.rules, &self.opening).ok()
    }

    /// None if the actions break the rules, or no move is due where one is asked for.
    pub fn answer(&self) -> Option<Answer> {
        let opening = self.first_position()?;
        self.answer_by(Hard::built_in(&opening), opening)
    }

    /// The same, with a net that was fetched for this game, from its first position.
    pub fn answer_by(&self, hard: Hard, mut position: Position) -> Option<Answer> {
        let mut positions = vec![position];
        for &action in &self.actions {
            position.apply(action).ok()?;
            positions.push(position);
        }
        let note = |at: usize| {
            let position = positions.get(at)?;
            let (luck, next_move) = match self.actions.get(at) {
                Some(&Action::Roll(die)) => (hard.luck(position, die), None),
                Some(&action @ (Action::Move(_) | Action::Part(_))) => {
                    (BySeat::default(), hard.compare(position, position.move_for(action).ok()?))
                }
                _ => (BySeat::default(), None),
            };
            let missed = next_move.filter(|&(_, cost)| cost > 0.0);
            let best_moves =
                missed.map(|(best, _)| hard.equals_of(position, best)).unwrap_or_default();
            Some(Note { chances: hard.winning_chances(position), luck, next_move, best_moves })
        };
        match &self.topic {
            Topic::Move => hard.choose(&position).map(Answer::Move),
            Topic::Hint => hard.advise(&position).map(Answer::Hint),
            Topic::Review(range) => {
                range.clone().map(note).collect::<Option<_>>().map(Answer::Review)
            }
            Topic::Rehearsal => {
                rehearse(hard, position);
                Some(Answer::Ready)
            }
        }
    }
}

/// A browser optimises only the code that it has seen run, and the race table is made at its
/// first use.
fn rehearse(hard: Hard, mut position: Position) {
    const ACTIONS: usize = 100;
    let (rules, board, seats) = (position.rules(), position.board(), position.colours());
    let near_home = board.steps().filter(|&step| !board.is_home(step)).last();
    let pieces =
        |seat| near_home.filter(|_| seats.contains(seat)).map(|step| vec![step; rules.pieces()]);
    let race = position.turn().map(|turn| Setup::new(BySeat::from_fn(board.arms(), pieces), turn));
    if let Some(Ok(race)) = race.map(|race| Position::new(rules, &race)) {
        std::hint::black_box(hard.winning_chances(&race));
    }
    for &die in [5, 4, 5, 0, 3].map(|face| Die::ALL[face]).iter().cycle().take(ACTIONS) {
        let action = hard.choose(&position).map_or(Action::Roll(die), Move::action);
        position.apply(action).ok();
    }
}
