//! The scores, and the list of past games.

use ludo_core::engine::{Places, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::{Day, GameId, Name, PersonId, Players};

/// A past game's line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndedGame {
    pub id: GameId,
    pub rules: Rules,
    pub rules_name: Option<Name>,
    pub players: Players,
    /// None if it was given up.
    pub places: Option<Places>,
    pub is_draw: bool,
    pub ended_at: u64,
    /// The date of a daily game.
    pub day: Option<Day>,
}

impl EndedGame {
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        let won = |&seat: &Seat| !self.is_draw && self.places.is_some_and(|p| p[seat] == Some(1));
        self.players.present().map(|(seat, _)| seat).filter(won)
    }
}

/// Some games, and how many of them were won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
}

impl Tally {
    pub(crate) fn add(&mut self, has_won: bool) {
        self.games += 1;
        self.wins += u32::from(has_won);
    }
}

/// One person's line for a week, a month or all time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub person: PersonId,
    /// From 1, by wins against people. None with no such win.
    pub rank: Option<usize>,
    pub with_people: Tally,
    pub with_computers: Tally,
}

impl Score {
    pub(crate) fn of(person: PersonId) -> Self {
        Self { person, rank: None, with_people: Tally::default(), with_computers: Tally::default() }
    }
}

/// Whoever won most in a month that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Champions {
    /// Its first day.
    pub month: Day,
    pub people: Vec<PersonId>,
    pub wins: u32,
}

/// How often each side has won a Duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelScore {
    pub white: u32,
    pub black: u32,
    pub draws: u32,
}

/// The Scores screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoresView {
    pub today: Day,
    /// Each has every person, the best first. A week begins on Monday.
    pub week: Vec<Score>,
    pub month: Vec<Score>,
    pub all_time: Vec<Score>,
    /// The newest first.
    pub champions: Vec<Champions>,
    pub duel: DuelScore,
    /// The latest of the `past_count` games, the newest first.
    pub past: Vec<EndedGame>,
    pub past_count: usize,
}
