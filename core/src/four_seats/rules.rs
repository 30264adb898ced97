//! The presets and options of format 1.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Board, RulesError, Seat, Step};
use crate::engine;
use crate::engine::rules::json::Vocabulary;

mirror_enum! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    Preset { #[default] Classic, League, Teams, Quick, Duel }
}

impl Preset {
    pub const ALL: &[Self] = &[Self::Classic, Self::League, Self::Teams, Self::Quick, Self::Duel];

    pub const fn name(self) -> &'static str {
        self.widen().name()
    }

    pub const fn player_counts(self) -> &'static [usize] {
        match self.widen().player_counts() {
            [up_to_four @ .., 5, 6] => up_to_four,
            counts => counts,
        }
    }
}

mirror_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    Switch {
        OneReleases, CaptureBonus, HomeBonus, ThreeSixesForfeit, UnplayableSixRollsAgain,
        SafeSquares, Blockades, ThreeTries, HeadStart
    }
}

impl Switch {
    pub const ALL: &[Self] = &[
        Self::OneReleases,
        Self::CaptureBonus,
        Self::HomeBonus,
        Self::ThreeSixesForfeit,
        Self::UnplayableSixRollsAgain,
        Self::SafeSquares,
        Self::Blockades,
        Self::ThreeTries,
        Self::HeadStart,
    ];

    pub const fn name(self) -> &'static str {
        self.widen().name()
    }
}

mirror_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    Finish { Places, FirstByProgress, FirstByHome }
}

impl Finish {
    pub const ALL: &[Self] = &[Self::Places, Self::FirstByProgress, Self::FirstByHome];

    pub const fn name(self) -> &'static str {
        self.widen().name()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Rules(pub(super) engine::Rules);

impl Rules {
    pub const fn new(preset: Preset) -> Self {
        Self(engine::Rules::new(preset.widen()))
    }

    pub fn with(self, switch: Switch, on: bool) -> Result<Self, RulesError> {
        self.0.with(switch.widen(), on).map(Self)
    }

    pub fn with_pieces(self, count: usize) -> Result<Self, RulesError> {
        self.0.with_pieces(count).map(Self)
    }

    pub fn with_finish(self, finish: Finish) -> Result<Self, RulesError> {
        self.0.with_finish(finish.widen()).map(Self)
    }

    pub const fn preset(self) -> Preset {
        Preset::narrow(self.0.preset())
    }

    pub const fn has(self, switch: Switch) -> bool {
        self.0.has(switch.widen())
    }

    pub const fn pieces(self) -> usize {
        self.0.pieces()
    }

    pub const fn finish(self) -> Finish {
        Finish::narrow(self.0.finish())
    }

    pub const fn board(self) -> Board {
        Board::narrow(self.0.board(4))
    }

    pub fn partner(self, seat: Seat) -> Option<Seat> {
        self.0.partner(seat.widen()).map(Seat::narrow)
    }

    pub fn are_rivals(self, seat: Seat, other: Seat) -> bool {
        self.0.are_rivals(seat.widen(), other.widen())
    }

    pub const fn is_safe(self, step: Step) -> bool {
        self.0.is_safe(self.0.board(4), step.widen())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vocabulary::FIRST.deserialize(deserializer).map(Self)
    }
}
