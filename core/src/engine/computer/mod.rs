//! Computer players. Easy and Medium score each legal move, and Hard searches.

mod beginner;
mod tips;

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::engine::hard::Hard;
use crate::engine::{Move, Phase, Position};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// Any legal move. It is a yardstick, not an opponent.
    Random,
    /// A beginner, who hurries one piece along and sees no danger.
    Easy,
    /// A careful player, who follows the usual tips.
    Medium,
    /// The strongest player.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Medium, Self::Hard];

    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not a level's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is random, easy, medium or hard")]
#[non_exhaustive]
pub struct UnknownLevel;

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        Self::ALL
            .iter()
            .copied()
            .find(|level| level.name().eq_ignore_ascii_case(name))
            .ok_or(UnknownLevel)
    }
}

/// A computer player. It sees a [`Position`] and nothing else, so it cannot know a future die.
#[derive(Clone, Debug)]
pub struct Computer {
    level: Level,
    /// Hard's, by pointer: a program that only makes instant players is linked without the weights.
    search: fn(&Position) -> Option<Move>,
    rng: Xoshiro256PlusPlus,
}

impl Computer {
    /// A player whose random choices, where its level makes any, follow from `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        let search = |position: &Position| Hard::built_in(position).choose(position);
        Self { level, search, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Like [`new`](Self::new), for the levels that choose at once. None for Hard, which can
    /// think for milliseconds, and so does not belong on a thread that draws or serves.
    pub fn instant(level: Level, seed: u64) -> Option<Self> {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        (level != Level::Hard).then_some(Self { level, search: |_| None, rng })
    }

    /// The move that it would make. None if no move is due.
    #[inline(always)]
    pub fn choose(&mut self, position: &Position) -> Option<Move> {
        let mut movable = position.movable();
        let piece = match self.level {
            _ if position.phase() != Phase::Move => return None,
            _ if position.rules().has_two_dice() => {
                let part = self.choose_part(position)?;
                return Some(Move { by: Some(part.by?), ..part });
            }
            Level::Random => movable.nth(self.rng.random_range(0..movable.len())),
            _ if movable.len() == 1 => movable.next(),
            Level::Easy => best(position.moves(), |play| beginner::score(play, &mut self.rng))
                .map(|play| play.piece),
            Level::Medium => {
                best(position.choices(), |play| tips::score(position, play)).map(|play| play.piece)
            }
            Level::Hard => (self.search)(position).map(|play| play.piece),
        };
        // Made in one place, the parts of the move that the caller does not read cost nothing.
        position.move_of(piece?).ok()
    }

    #[cold]
    #[inline(never)]
    fn choose_part(&mut self, position: &Position) -> Option<Move> {
        match self.level {
            Level::Random => position.moves().choose(&mut self.rng),
            Level::Easy => best(position.moves(), |play| beginner::score(play, &mut self.rng)),
            Level::Medium => best(position.choices(), |play| tips::score_with_next(position, play)),
            Level::Hard => (self.search)(position),
        }
    }
}

/// Of equal moves, the lowest piece's.
fn best(moves: impl Iterator<Item = Move>, mut score: impl FnMut(Move) -> f32) -> Option<Move> {
    let scored = moves.map(|play| (score(play), play));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, play)| play)
}
