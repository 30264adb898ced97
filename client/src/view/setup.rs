//! The set-up of a game on this device.

use ludo_core::engine::Rules;
use serde::{Deserialize, Serialize};

use crate::{LocalMode, Name, Plan, RuleSet};

/// What the form starts with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetupView {
    pub mode: LocalMode,
    pub plan: Plan,
    /// The rules that were chosen here last time, with the family's name for them. With none, the
    /// game of the device's region comes first.
    pub last_rules: Option<(Rules, Option<Name>)>,
    /// The plan has the rules that the player has just chosen elsewhere, or is playing by.
    pub keeps_rules: bool,
    pub rule_sets: Vec<RuleSet>,
}
