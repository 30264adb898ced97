//! How to play.

use ludo_core::engine::{Die, Rules};
use serde::{Deserialize, Serialize};

use super::{Choice, Pieces};

/// The rules that are being explained.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HelpView {
    pub rules: Rules,
    /// Those of the game that it was opened from, or else the last chosen.
    pub own_rules: Rules,
    /// No game has been chosen yet, so that of the device's region can come first.
    pub is_first: bool,
    pub lessons: Vec<Lesson>,
}

/// A rule, shown by what the engine does with a small scene under the rules as now set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub topic: LessonTopic,
    pub pieces: Pieces,
    pub dice: Vec<Die>,
    /// What the scene's first piece can do with its first die, or for two dice as a topic with any.
    /// There are none if it cannot move.
    pub landings: Vec<Choice>,
}

/// What a lesson is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LessonTopic {
    ComingOut,
    Capturing,
    Stars,
    Blockades,
    SafePairs,
    GoingRound,
    Partners,
    Home,
    DuelThrow,
    DuelCapturing,
    DuelOwnPieces,
    DuelHome,
    ParchisComingOut,
    ParchisCounting,
    ParchisSafe,
    ParchisBarriers,
    GermanCapturing,
    GermanStart,
    GermanGoal,
    TwoDice,
    AmericanComingOut,
    AmericanSafe,
    TwoDiceComingOut,
    NigerianComingOut,
    NigerianCapturing,
}
