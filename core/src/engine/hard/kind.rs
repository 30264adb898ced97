//! The nets, and which games each one plays.

use super::layout::Layout;
use crate::engine::rules::json::Vocabulary;
use crate::engine::{Board, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NetKind {
    /// Classic, League and Quick on four arms, with the options of format 1.
    FreeForAll,
    /// Teams, with the options of format 1.
    Teams,
    Duel,
    /// Any preset on four arms, with a later option.
    HouseRules,
    FiveAndSix,
    Parchis,
    German,
}

impl NetKind {
    pub const ALL: [Self; 7] = [
        Self::FreeForAll,
        Self::Teams,
        Self::Duel,
        Self::HouseRules,
        Self::FiveAndSix,
        Self::Parchis,
        Self::German,
    ];

    /// The net that plays this game.
    pub fn of(position: &Position) -> Self {
        let rules = position.rules();
        match position.board() {
            Board::Cross if !Vocabulary::FIRST.covers(rules) => Self::HouseRules,
            Board::Cross if rules.has_teams() => Self::Teams,
            Board::Cross => Self::FreeForAll,
            Board::FiveArms | Board::SixArms => Self::FiveAndSix,
            Board::Parchis => Self::Parchis,
            Board::German => Self::German,
            Board::Duel => Self::Duel,
        }
    }

    /// The name of its file of weights, less `.bin`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FreeForAll => "free-for-all",
            Self::Teams => "teams",
            Self::Duel => "duel",
            Self::HouseRules => "house-rules",
            Self::FiveAndSix => "five-and-six",
            Self::Parchis => "parchis",
            Self::German => "german",
        }
    }

    pub const fn layout(self) -> Layout {
        match self {
            Self::FreeForAll | Self::Teams | Self::Duel => Layout::BASIC,
            Self::HouseRules => Layout::full(Board::Cross),
            Self::FiveAndSix => Layout::full(Board::SixArms),
            Self::Parchis => Layout::full(Board::Parchis),
            Self::German => Layout::full(Board::German),
        }
    }
}
