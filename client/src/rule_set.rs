//! Named rules.

use ludo_core::engine::{Preset, Rules, Switch};
use serde::{Deserialize, Serialize};

use crate::Name;

const INDIAN: [Switch; 2] = [Switch::CaptureToGoHome, Switch::SafePairs];

/// A family's own rules, under their name for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleSet {
    pub name: Name,
    pub rules: Rules,
}

impl RuleSet {
    /// The ready-made set: Classic as most of India plays it.
    pub fn indian() -> Rules {
        let with = |rules: Rules, switch| rules.with(switch, true).expect("Classic takes it");
        INDIAN.into_iter().fold(Rules::default(), with)
    }

    /// Whether these rules are that set, or a change of it.
    pub fn is_indian(rules: Rules) -> bool {
        rules.preset() == Preset::Classic && INDIAN.iter().all(|&switch| rules.has(switch))
    }

    /// The rules without what follows from the number of players, which is no house rule.
    pub fn as_chosen(rules: Rules) -> Rules {
        rules.with(Switch::TwoColours, false).unwrap_or(rules)
    }

    /// The game that these rules are a change of: the Indian set, or else their preset.
    pub fn plain(rules: Rules) -> Rules {
        if Self::is_indian(rules) { Self::indian() } else { Rules::new(rules.preset()) }
    }

    /// The set with these rules and this name. Failing that, house rules go by the last set that
    /// has them, and a plain preset or the ready-made set by its own name.
    pub fn chosen<'a>(sets: &'a [Self], rules: Rules, name: Option<&Name>) -> Option<&'a Self> {
        let rules = Self::as_chosen(rules);
        let mut alike = sets.iter().filter(|set| set.rules == rules);
        let named = alike.clone().find(|set| Some(&set.name) == name);
        named.or_else(|| alike.next_back().filter(|_| rules != Self::plain(rules)))
    }
}
