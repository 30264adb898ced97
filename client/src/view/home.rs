//! Home.

use ludo_core::engine::{Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{Challenge, DailyGame, OnlineGame, Pieces, TableCard};
use crate::{GameId, Name, Plan, Players, Rival};

/// The games to go on with, and the ways to a new one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HomeView {
    pub today: DailyGame,
    /// When the next day's game comes, in milliseconds since 1970. The UI then sends `Refresh`.
    pub tomorrow_at: u64,
    /// Today's game has ended, and has been deleted from the past games.
    pub is_today_deleted: bool,
    /// All but today's game of "me".
    pub games: Vec<RunningGame>,
    /// Those where it is the player's turn come first.
    pub rooms: Vec<OnlineGame>,
    /// All but those whose running game is among the `rooms`.
    pub tables: Vec<TableCard>,
    /// The last game that was started, with its players as they are called now.
    pub again: Option<Plan>,
    /// None once "me" has beaten them all.
    pub next_rival: Option<Rival>,
    /// The link that moves this player to another device, once it has been asked for.
    pub handover: Option<String>,
    /// That link is on its way.
    pub is_busy: bool,
}

/// A local game's line on Home.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunningGame {
    pub id: GameId,
    pub rules: Rules,
    pub rules_name: Option<Name>,
    pub players: Players,
    pub pieces: Pieces,
    pub turn: Option<Seat>,
    pub challenge: Option<Challenge>,
    pub updated_at: u64,
}
