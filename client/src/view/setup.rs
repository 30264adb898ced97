//! The set-up of a game on this device.

use serde::{Deserialize, Serialize};

use crate::{LocalMode, Plan, RuleSet};

/// What the form starts with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetupView {
    pub mode: LocalMode,
    pub plan: Plan,
    /// Nothing has been chosen here yet, so the game of the device's region can come first.
    pub is_first: bool,
    pub rule_sets: Vec<RuleSet>,
}
