//! The options: house rules that are on or off, and the ways to finish.

/// A house rule that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Switch {
    /// A one also brings a piece out. It gives no extra roll.
    OneReleases,
    /// A capture gives another roll.
    CaptureBonus,
    /// Bringing a piece home gives another roll.
    HomeBonus,
    /// The third six in a row is not played, and ends the turn.
    ThreeSixesForfeit,
    /// A six that no piece can use gives another roll. It counts toward three sixes.
    UnplayableSixRollsAgain,
    /// Nobody is captured on a start or a star.
    SafeSquares,
    /// Two pieces of one colour on a square that is not safe stop rivals landing or passing.
    Blockades,
    /// A player with every piece in base or home has three rolls to find a move.
    ThreeTries,
    /// Each player's first piece begins on the start.
    HeadStart,
    /// If any legal move captures, only those that do are legal.
    MustCapture,
    /// No move ends on a piece of its own colour, on a track square that is not safe.
    NoStacking,
    /// Two or more pieces of one colour on a square cannot be captured.
    SafePairs,
    /// Until a colour has captured, its pieces pass their lane and go round again.
    CaptureToGoHome,
    /// In the German game, a piece may pass another in the goal.
    GoalJumping,
    /// In the Nigerian game for two, red also plays green, and yellow also plays blue.
    TwoColours,
}

impl Switch {
    /// Every switch. A new one goes at the end, as training goes by this order.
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
        Self::MustCapture,
        Self::NoStacking,
        Self::SafePairs,
        Self::CaptureToGoHome,
        Self::GoalJumping,
        Self::TwoColours,
    ];

    /// The option's name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneReleases => "one_releases",
            Self::CaptureBonus => "capture_bonus",
            Self::HomeBonus => "home_bonus",
            Self::ThreeSixesForfeit => "three_sixes_forfeit",
            Self::UnplayableSixRollsAgain => "unplayable_six_rolls_again",
            Self::SafeSquares => "safe_squares",
            Self::Blockades => "blockades",
            Self::ThreeTries => "three_tries",
            Self::HeadStart => "head_start",
            Self::MustCapture => "must_capture",
            Self::NoStacking => "no_stacking",
            Self::SafePairs => "safe_pairs",
            Self::CaptureToGoHome => "capture_to_go_home",
            Self::GoalJumping => "goal_jumping",
            Self::TwoColours => "two_colours",
        }
    }
}

/// The switches that are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Switches(u32);

impl Switches {
    pub(crate) const fn of(switches: &[Switch]) -> Self {
        match *switches {
            [] => Self(0),
            [first, ref rest @ ..] => Self::of(rest).with(first, true),
        }
    }

    #[inline]
    pub(crate) const fn with(self, switch: Switch, on: bool) -> Self {
        Self(self.0 & !(1 << switch as u32) | (on as u32) << switch as u32)
    }

    #[inline]
    pub(crate) const fn has(self, switch: Switch) -> bool {
        self.0 >> switch as u32 & 1 == 1
    }

    #[inline]
    pub(crate) const fn are_all_among(self, others: Self) -> bool {
        self.0 & !others.0 == 0
    }
}

/// One option, as it is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseRule {
    /// A switch that is on.
    Switch(Switch),
    /// The way to finish.
    Finish(Finish),
}

/// When a game ends, and how the other players are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// Play goes on until one player is left.
    Places,
    /// The first player home ends it. The others rank by progress.
    FirstByProgress,
    /// The first player home ends it. The others rank by pieces home, then progress.
    FirstByHome,
    /// The first piece home ends it, and its owner wins. The others rank by progress.
    FirstPiece,
}

impl Finish {
    /// Every way to finish.
    pub const ALL: &[Self] =
        &[Self::Places, Self::FirstByProgress, Self::FirstByHome, Self::FirstPiece];

    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Places => "places",
            Self::FirstByProgress => "first_by_progress",
            Self::FirstByHome => "first_by_home",
            Self::FirstPiece => "first_piece",
        }
    }
}
