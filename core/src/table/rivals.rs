//! The ladder's computers. Each sees only the position, so they differ in their choices alone.

use crate::engine::{Computer, Level, Move, Position, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// A rung of the ladder. Saves hold the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rival {
    /// Any move that captures nobody.
    Pip,
    /// Always the front piece.
    Dash,
    /// Easy.
    Bibi,
    /// Any capture, and else like Easy.
    Fang,
    /// Medium for most choices, and Easy for the rest.
    Moss,
    /// Medium.
    Tess,
    /// Hard for half of the choices, and Medium for the rest.
    Nova,
    /// Hard.
    Rex,
}

/// What a computer does where a move is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// It makes this move.
    Play(Move),
    /// It makes Hard's move, which takes a search.
    AskHard,
}

impl Decision {
    /// None if no move is due.
    pub fn of_level(level: Level, position: &Position, seed: u64) -> Option<Self> {
        match Computer::instant(level, seed) {
            Some(mut computer) => computer.choose(position).map(Self::Play),
            None if position.has_choice() => Some(Self::AskHard),
            None => position.choices().next().map(Self::Play),
        }
    }
}

impl Rival {
    /// The weakest first.
    pub const LADDER: [Self; 8] = [
        Self::Pip,
        Self::Dash,
        Self::Bibi,
        Self::Fang,
        Self::Moss,
        Self::Tess,
        Self::Nova,
        Self::Rex,
    ];

    /// The ladder is climbed at Classic, one against one.
    pub fn rules() -> Rules {
        Rules::default()
    }

    /// The name in saves.
    pub const fn name(self) -> &'static str {
        ["pip", "dash", "bibi", "fang", "moss", "tess", "nova", "rex"][self as usize]
    }

    /// The level that it is labelled with.
    pub const fn level(self) -> Level {
        match self {
            Self::Pip | Self::Dash | Self::Bibi | Self::Fang => Level::Easy,
            Self::Moss | Self::Tess => Level::Medium,
            Self::Nova | Self::Rex => Level::Hard,
        }
    }

    /// The next one up the ladder.
    pub fn above(self) -> Option<Self> {
        Self::LADDER.get(self as usize + 1).copied()
    }

    /// None if no move is due.
    pub fn decide(self, position: &Position, seed: u64) -> Option<Decision> {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        let front = position.moves().max_by_key(|play| play.from).map(Decision::Play);
        let level = match self {
            Self::Pip => {
                let gentle = position.moves().filter(|play| !play.is_capture());
                return gentle.choose(&mut chance).map(Decision::Play).or(front);
            }
            Self::Dash => return front,
            Self::Fang if position.moves().any(Move::is_capture) => {
                return position.moves().find(|play| play.is_capture()).map(Decision::Play);
            }
            Self::Bibi | Self::Fang => Level::Easy,
            Self::Moss if chance.random_bool(0.3) => Level::Easy,
            Self::Nova if chance.random_bool(0.5) => Level::Medium,
            Self::Moss | Self::Tess | Self::Nova | Self::Rex => self.level(),
        };
        Decision::of_level(level, position, chance.random())
    }
}
