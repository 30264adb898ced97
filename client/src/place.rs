//! The places of the app. Each is a screen with what it is about.

use ludo_api::Code;
use serde::{Deserialize, Serialize};

use crate::{GameId, PersonId};

/// Where in the app the player is. The UI keeps it in the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Home,
    Setup(LocalMode),
    /// The table while the game runs, and its result afterwards.
    Game(GameId),
    /// The short game that teaches.
    FirstGame,
    /// The ways to play with people elsewhere.
    Friends,
    NewRoom(ludo_api::RoomMode),
    /// The form for a room that this app hosts.
    NewNearby,
    JoinByCode,
    /// The lobby, then the table, then the result.
    Room(Code),
    /// The same with no controls, for a TV.
    BigScreen(Code),
    /// The form in which a lobby's host changes its game.
    ChangeGame(Code),
    DiceCheck(GameId),
    Review(GameId),
    /// The dice check of a record's file.
    RecordCheck,
    RecordReview,
    /// How to play, under a game's rules or else those chosen last.
    Help(Option<GameId>),
    Scores,
    People,
    Person(PersonId),
    Looks,
    Ladder,
    League,
    Discounts,
    Account,
    Settings,
}

impl Place {
    /// A new public room is not set up, but searched for.
    pub const SEARCH: Self = Self::NewRoom(ludo_api::RoomMode::Public);
}

/// What a set-up starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LocalMode {
    Computer,
    Couch,
    /// The players of this running game, which is given up when the new one starts.
    Replace(GameId),
}
