//! The review. Chances here are in points, of which a sure win has 100.

use ludo_core::engine::{Advice, BySeat, Move, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{Happening, Pieces, Turn};
use crate::Players;

/// The Review screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewView {
    pub rules: Rules,
    pub players: Players,
    pub state: ReviewState,
}

/// How far Hard has come with a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewState {
    Working,
    TooLong,
    /// It has the chances and the luck, and as yet no choices and no slips.
    Judging(Review),
    Ready(Review),
}

/// What a review shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The opening, and then the game after each move or lost roll.
    pub moments: Vec<Moment>,
    /// The moment of the win, or else the last. Luck and skill are counted up to it.
    pub decided_at: usize,
    pub marks: Vec<Marks>,
    /// The people's costliest moves, or with no people the computers'. The worst is first.
    pub slips: Vec<Slip>,
}

impl Review {
    /// From the opening to the win.
    pub fn chances(&self) -> Vec<BySeat<f32>> {
        self.moments[..=self.decided_at].iter().map(|moment| moment.chances).collect()
    }
}

/// The game at one point of the replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// What led to it.
    pub happening: Option<Happening>,
    pub pieces: Pieces,
    pub chances: BySeat<f32>,
}

/// One player's luck and skill.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub seat: Seat,
    /// What every roll of the game, their rivals' too, did to their chance beyond an average roll.
    pub luck: f32,
    pub choices: u32,
    /// How many of them were Hard's too.
    pub best_choices: u32,
    /// What the others cost.
    pub lost: f32,
}

/// A grade for a player's dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    VeryBad,
    Bad,
    Even,
    Good,
    VeryGood,
}

/// A grade for a player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Learning,
    Fair,
    Good,
    Great,
    Perfect,
}

impl Marks {
    pub fn luck_grade(self) -> Luck {
        match self.luck {
            18.0.. => Luck::VeryGood,
            5.0.. => Luck::Good,
            -5.0.. => Luck::Even,
            -18.0.. => Luck::Bad,
            _ => Luck::VeryBad,
        }
    }

    /// By the cost of an average choice: Medium is mostly good, Easy fair, and a random player
    /// still learning. None if there was nothing to choose.
    pub fn skill_grade(self) -> Option<Skill> {
        (self.choices > 0).then(|| match self.lost / self.choices as f32 {
            _ if self.best_choices == self.choices => Skill::Perfect,
            ..0.18 => Skill::Great,
            ..0.42 => Skill::Good,
            ..0.7 => Skill::Fair,
            _ => Skill::Learning,
        })
    }
}

/// A move that cost its player some chance of winning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// The moment before the move.
    pub moment: usize,
    pub seat: Seat,
    pub played: Move,
    /// Hard's move, against the one that was played.
    pub advice: Advice,
    /// The moves that come to the same as that one.
    pub best_moves: Vec<Move>,
    /// With all that could have been played.
    pub turn: Turn,
    pub cost: f32,
}
