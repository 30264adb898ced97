//! Today's game and the ladder.

use serde::{Deserialize, Serialize};

use crate::{Day, GameId, Rival};

/// A game that counts for something beyond itself, so that nobody else may take over a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Challenge {
    Daily(Day),
    Ladder(Rival),
}

/// One date's game, as it stands for one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyGame {
    pub day: Day,
    pub game: GameId,
    pub state: DailyState,
    /// False if the clock has been set back.
    pub counts: bool,
    /// The days in a row whose games were finished.
    pub streak: u32,
}

/// How far a daily game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum DailyState {
    #[default]
    New,
    Running,
    /// With no place, it was given up. The accuracy is in percent.
    Ended {
        place: Option<u8>,
        accuracy: Option<u32>,
    },
}
