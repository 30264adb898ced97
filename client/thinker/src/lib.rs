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
    /// How each position stood, the last too. It is quick.
    Chances,
    /// The actions with these numbers. Each choice takes as long as Hard takes over it.
    Choices(Range<usize>),
    /// For each of these actions, what sets this move apart from the one that was played.
    Advice(Vec<(usize, Move)>),
    /// Nothing yet. It readies all that would make the first choice, or the first race, slow.
    Rehearsal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Move),
    Hint(Advice),
    Chances(Vec<Chances>),
    /// None for an action that was no choice.
    Choices(Vec<Option<Verdict>>),
    Advice(Vec<Advice>),
    Ready,
}

/// How a position stood.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    pub winning: BySeat<f32>,
    /// What the next action did to each seat's chance, if it was a roll.
    pub luck: BySeat<f32>,
}

/// What Hard makes of a choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub best: Move,
    /// The chance that the move played gave up.
    pub cost: f32,
    /// Where it gave anything up, the moves that come to the same as Hard's.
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
        let played = |at: usize| {
            let position = positions.get(at)?;
            Some((position, position.move_for(*self.actions.get(at)?).ok()?))
        };
        let chances = |(at, position)| {
            let luck = match self.actions.get(at) {
                Some(&Action::Roll(die)) => hard.luck(position, die),
                _ => BySeat::default(),
            };
            Chances { winning: hard.winning_chances(position), luck }
        };
        let verdict = |at: usize| {
            let (position, play) = played(at)?;
            let (best, cost) = hard.compare(position, play)?;
            let best_moves = if cost > 0.0 { hard.equals_of(position, best) } else { Vec::new() };
            Some(Verdict { best, cost, best_moves })
        };
        let advice = |&(at, best): &(usize, Move)| {
            played(at).map(|(position, play)| Advice::of(position, best, Some(play)))
        };
        match &self.topic {
            Topic::Move => hard.choose(&position).map(Answer::Move),
            Topic::Hint => hard.advise(&position).map(Answer::Hint),
            Topic::Chances => {
                Some(Answer::Chances(positions.iter().enumerate().map(chances).collect()))
            }
            Topic::Choices(range) => Some(Answer::Choices(range.clone().map(verdict).collect())),
            Topic::Advice(slips) => {
                slips.iter().map(advice).collect::<Option<_>>().map(Answer::Advice)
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
