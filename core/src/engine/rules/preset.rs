//! The presets, as data: each one's family of turns, its players, and the options that it takes.

use super::options::{Finish, Switch, Switches};

/// A named set of rules to start from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The family game for two to six, played on for every place.
    #[default]
    Classic,
    /// Classic that ends with the first player home, where an unplayable six rolls again.
    League,
    /// League with red and yellow against green and blue.
    Teams,
    /// Two pieces each, one of them already out.
    Quick,
    /// White against black on the small board. It takes no options.
    Duel,
    /// The Spanish game, with barriers, and 20 counted for a capture.
    Parchis,
    /// The German game, with one piece to a square and nowhere safe.
    German,
    /// The North American game, with two dice on the Parchís board.
    American,
    /// Parchís with two dice.
    ParchisTwoDice,
    /// The Nigerian game, with two dice on the Ludo board, where a capture takes a piece home.
    Nigerian,
}

/// A way of taking turns. The presets of one family differ only in their options and partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Classic, League, Teams and Quick.
    Ludo,
    /// Duel.
    Duel,
    /// Parchís.
    Parchis,
    /// The German game.
    German,
    /// The American game.
    American,
    /// Parchís with two dice.
    ParchisTwoDice,
    /// The Nigerian game.
    Nigerian,
}

pub(super) struct Definition {
    name: &'static str,
    pub family: Family,
    player_counts: &'static [usize],
    pub switches: Switches,
    pub pieces: u8,
    pub finish: Finish,
}

const CLASSIC: Definition = Definition {
    name: "classic",
    family: Family::Ludo,
    player_counts: &[2, 3, 4, 5, 6],
    switches: Switches::of(&[
        Switch::CaptureBonus,
        Switch::HomeBonus,
        Switch::ThreeSixesForfeit,
        Switch::SafeSquares,
    ]),
    pieces: 4,
    finish: Finish::Places,
};

const LEAGUE: Definition = Definition {
    name: "league",
    switches: CLASSIC.switches.with(Switch::UnplayableSixRollsAgain, true),
    finish: Finish::FirstByHome,
    ..CLASSIC
};

const TEAMS: Definition = Definition { name: "teams", player_counts: &[4], ..LEAGUE };

const QUICK: Definition = Definition {
    name: "quick",
    switches: CLASSIC.switches.with(Switch::HeadStart, true).with(Switch::OneReleases, true),
    pieces: 2,
    finish: Finish::FirstByProgress,
    ..CLASSIC
};

const DUEL: Definition = Definition {
    name: "duel",
    family: Family::Duel,
    player_counts: &[2],
    switches: Switches::of(&[]),
    ..CLASSIC
};

const PARCHIS: Definition = Definition {
    name: "parchis",
    family: Family::Parchis,
    player_counts: &[2, 3, 4],
    switches: Switches::of(&[
        Switch::ThreeSixesForfeit,
        Switch::UnplayableSixRollsAgain,
        Switch::SafeSquares,
    ]),
    pieces: 4,
    finish: Finish::FirstByHome,
};

const GERMAN: Definition = Definition {
    name: "german",
    family: Family::German,
    player_counts: &[2, 3, 4],
    switches: Switches::of(&[
        Switch::UnplayableSixRollsAgain,
        Switch::ThreeTries,
        Switch::GoalJumping,
    ]),
    ..CLASSIC
};

const AMERICAN: Definition = Definition {
    name: "american",
    family: Family::American,
    switches: Switches::of(&[Switch::SafeSquares]),
    ..PARCHIS
};

const PARCHIS_TWO_DICE: Definition =
    Definition { name: "parchis_two_dice", family: Family::ParchisTwoDice, ..AMERICAN };

const NIGERIAN: Definition = Definition {
    name: "nigerian",
    family: Family::Nigerian,
    switches: Switches::of(&[]),
    ..PARCHIS
};

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::League,
        Self::Teams,
        Self::Quick,
        Self::Duel,
        Self::Parchis,
        Self::German,
        Self::American,
        Self::ParchisTwoDice,
        Self::Nigerian,
    ];

    #[inline]
    pub(super) const fn definition(self) -> &'static Definition {
        match self {
            Self::Classic => &CLASSIC,
            Self::League => &LEAGUE,
            Self::Teams => &TEAMS,
            Self::Quick => &QUICK,
            Self::Duel => &DUEL,
            Self::Parchis => &PARCHIS,
            Self::German => &GERMAN,
            Self::American => &AMERICAN,
            Self::ParchisTwoDice => &PARCHIS_TWO_DICE,
            Self::Nigerian => &NIGERIAN,
        }
    }

    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// The numbers of players that can play it, rising.
    pub const fn player_counts(self) -> &'static [usize] {
        self.definition().player_counts
    }

    /// Whether this switch can be set. One that cannot may still be on, as a fixed rule.
    pub const fn takes(self, switch: Switch) -> bool {
        use Switch::*;
        match self.definition().family {
            Family::Ludo => !matches!(switch, GoalJumping | TwoColours),
            Family::Duel => false,
            Family::Parchis | Family::American | Family::ParchisTwoDice => {
                matches!(switch, HeadStart)
            }
            Family::Nigerian => matches!(switch, HeadStart | TwoColours),
            Family::German => matches!(switch, HeadStart | MustCapture | ThreeTries | GoalJumping),
        }
    }

    /// The ways to finish that can be set. A preset with none takes no option at all.
    pub const fn finishes(self) -> &'static [Finish] {
        match self.definition().family {
            Family::Duel => &[],
            Family::German => &[Finish::Places, Finish::FirstByProgress, Finish::FirstByHome],
            _ => Finish::ALL,
        }
    }
}
