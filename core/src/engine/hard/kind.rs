//! The nets, and which games each one plays.

use super::layout::Layout;
use crate::engine::{Board, Finish, Position, Rules, Switch};

/// The options that the first two nets were trained with. The lists only ever grow at their ends.
pub const BASIC_SWITCHES: &[Switch] = Switch::ALL.split_at(9).0;
pub const BASIC_FINISHES: &[Finish] = Finish::ALL.split_at(3).0;

/// One of Hard's nets. Each plays some of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NetKind {
    /// Classic, League and Quick on four arms, with the basic options.
    FreeForAll,
    /// Teams, with the basic options.
    Teams,
    /// Duel.
    Duel,
    /// Any preset on four arms, with a further option.
    HouseRules,
    /// Ludo on five or six arms.
    FiveAndSix,
    /// Parchís.
    Parchis,
    /// The German game.
    German,
    /// The American game, and Parchís with two dice.
    TwoDiceParchis,
    /// The Nigerian game.
    Nigerian,
}

fn are_basic(rules: Rules) -> bool {
    let is_known = |switch: &Switch| BASIC_SWITCHES.contains(switch) || !rules.has(*switch);
    BASIC_FINISHES.contains(&rules.finish()) && Switch::ALL.iter().all(is_known)
}

impl NetKind {
    /// Every net.
    pub const ALL: [Self; 9] = [
        Self::FreeForAll,
        Self::Teams,
        Self::Duel,
        Self::HouseRules,
        Self::FiveAndSix,
        Self::Parchis,
        Self::German,
        Self::TwoDiceParchis,
        Self::Nigerian,
    ];

    /// The net that plays this game.
    pub fn of(position: &Position) -> Self {
        let rules = position.rules();
        match position.board() {
            Board::Cross if rules.has_two_dice() => Self::Nigerian,
            Board::Parchis if rules.has_two_dice() => Self::TwoDiceParchis,
            Board::Cross if !are_basic(rules) => Self::HouseRules,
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
            Self::TwoDiceParchis => "two-dice-parchis",
            Self::Nigerian => "nigerian",
        }
    }

    #[doc(hidden)]
    pub const fn layout(self) -> Layout {
        match self {
            Self::FreeForAll | Self::Teams | Self::Duel => Layout::BASIC,
            Self::HouseRules | Self::Nigerian => Layout::full(Board::Cross),
            Self::FiveAndSix => Layout::full(Board::SixArms),
            Self::Parchis | Self::TwoDiceParchis => Layout::full(Board::Parchis),
            Self::German => Layout::full(Board::German),
        }
    }
}
