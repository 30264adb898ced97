//! A game's result, and the scores.

use ludo_core::engine::{Board, BySeat, Level, Places, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::DailyGame;
use crate::{Accuracy, Finding, Sixes};
use crate::{Day, GameId, Name, Players, Rival};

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

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultView {
    pub game: EndedGame,
    /// The one person at this screen, if there is only one.
    pub you: Option<Seat>,
    pub standings: BySeat<RankedBy>,
    pub story: Story,
    pub chart: ResultChart,
    pub was_settled: bool,
    /// The finished games of these same players, and how many each of them won.
    pub games_together: u32,
    pub wins: BySeat<u32>,
    pub rematch: Rematch,
    /// The player has just sat at a public table.
    pub was_public: bool,
    /// What this device found, if a server dealt the game.
    pub finding: Option<Finding>,
    pub earnings: Option<ludo_api::Earnings>,
    /// Set if it was this device's try at a daily game.
    pub daily: Option<DailyGame>,
}

/// What a player is ranked by: their pieces home, the squares that their pieces have come, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RankedBy {
    Home(usize),
    Squares(u32),
    HomeAndSquares(usize, u32),
}

impl Default for RankedBy {
    fn default() -> Self {
        Self::Home(0)
    }
}

/// What there is to tell of a game that was won.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// How many squares each side still had to go when the winner finished.
    pub squares_short: BySeat<u32>,
    pub awards: Vec<Award>,
}

/// Something that one player did, or suffered, more than any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Award {
    MostCaptures {
        seat: Seat,
        captures: u32,
    },
    /// They finished ahead of someone who had led them by this many squares.
    Comeback {
        seat: Seat,
        squares: u32,
    },
    /// Their share of sixes was the smallest, and below one in eight.
    Unluckiest {
        seat: Seat,
        sixes: Sixes,
    },
}

/// The result's chart of who was winning, which Hard works out once the result is on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ResultChart {
    /// Nobody won, or Hard could not be asked.
    None,
    Working,
    /// Each seat's chance in points, from the opening to the win.
    Ready(Vec<BySeat<f32>>),
}

/// The kind of rematch that a result offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rematch {
    /// A nearby guest can join one only once the host has opened it.
    AwaitsHost,
    Local,
    /// The player has beaten the rival below this one.
    NextRival(Rival),
    Online {
        is_offered: bool,
    },
    None,
}

/// Someone with a line in the scores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contender {
    Person(Name),
    /// The second or a later one of this name in one game.
    Namesake(Name, usize),
    /// The only person in a game against computers, who gave no name.
    You,
    /// One of several people, who gave no name.
    Colour(Board, Seat),
    Computer(Level),
    Rival(Rival),
}

/// One contender's line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub contender: Contender,
    pub games: u32,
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
    pub scores: Vec<Score>,
    pub duel: DuelScore,
    /// For each of this device's people, their latest games, the oldest first.
    pub accuracy: Vec<(Contender, Vec<Accuracy>)>,
    /// The newest first.
    pub past: Vec<EndedGame>,
}
