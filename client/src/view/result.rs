//! A game's result.

use ludo_core::engine::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use super::{DailyGame, EndedGame, LobbyView};
use crate::{AwardKind, Finding, Look, Rival, Sixes};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultView {
    pub game: EndedGame,
    pub standings: BySeat<RankedBy>,
    pub story: Story,
    pub was_settled: bool,
    pub has_real_dice: bool,
    /// The finished games of these same players, and how many each of them won.
    pub games_together: u32,
    pub wins: BySeat<u32>,
    /// The winner's, in games between people, if this game is one of them.
    pub wins_this_month: Option<u32>,
    pub rematch: Rematch,
    /// The next game of its standing table, while that has not started.
    pub next_lobby: Option<Box<LobbyView>>,
    /// The player has just sat at a public table.
    pub was_public: bool,
    /// What this device found, if a server dealt the game or something is wrong with it.
    pub finding: Option<Finding>,
    pub earnings: Option<ludo_api::Earnings>,
    /// Set if it was this device's try at a daily game.
    pub daily: Option<DailyGame>,
    /// Those that have just been earned.
    pub new_looks: Vec<Look>,
    /// "Me" has yet to say who they are.
    pub asks_who: bool,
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
    /// These two leave out what a computer did for a person.
    pub captures: BySeat<u32>,
    pub sixes: BySeat<Sixes>,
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

impl Award {
    pub fn seat(self) -> Seat {
        let (Self::MostCaptures { seat, .. }
        | Self::Comeback { seat, .. }
        | Self::Unluckiest { seat, .. }) = self;
        seat
    }

    pub fn kind(self) -> AwardKind {
        match self {
            Self::MostCaptures { .. } => AwardKind::MostCaptures,
            Self::Comeback { .. } => AwardKind::Comeback,
            Self::Unluckiest { .. } => AwardKind::Unluckiest,
        }
    }
}

/// The kind of rematch that a result offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rematch {
    /// The standing table has begun its next game without the player, or has no seat for them.
    Watch,
    Local,
    /// The player has beaten the rival below this one.
    NextRival(Rival),
    Online {
        is_offered: bool,
    },
    None,
}
