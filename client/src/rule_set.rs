//! Named rules.

use ludo_core::Rules;
use serde::{Deserialize, Serialize};

use crate::Name;

/// A family's own rules, under their name for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleSet {
    pub name: Name,
    pub rules: Rules,
}

impl RuleSet {
    /// The set with these rules and this name. Failing that, house rules go by the last set that
    /// has them, and a plain preset by its own name.
    pub fn chosen<'a>(sets: &'a [Self], rules: Rules, name: Option<&Name>) -> Option<&'a Self> {
        let mut alike = sets.iter().filter(|set| set.rules == rules);
        let named = alike.clone().find(|set| Some(&set.name) == name);
        named.or_else(|| alike.next_back().filter(|_| rules != Rules::new(rules.preset())))
    }
}
