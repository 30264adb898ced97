//! The small things that are remembered. Each has a key of its own, and is read again before it
//! is changed, so that one tab never undoes another's choice.

use ludo_core::Rules;
use serde::{Deserialize, Serialize};

use crate::shelf::Preference;
use crate::view::{Kept, Turn};
use crate::{GameId, Name, Plan};

pub const MAX_RULE_SETS: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub roll_for_me: bool,
    pub move_for_me: bool,
    pub fast_computers: bool,
    pub hints: bool,
    pub is_silent: bool,
    pub is_still: bool,
    pub theme: Theme,
    /// None for the device's.
    pub language: Option<LanguageTag>,
}

/// Two or three letters, such as `pt`. Which languages there are is the UI's to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LanguageTag([u8; 3]);

impl TryFrom<String> for LanguageTag {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        match *tag.as_bytes() {
            [a, b] => Ok(Self([a, b, b' '])),
            [a, b, c] => Ok(Self([a, b, c])),
            _ => Err("not a language"),
        }
    }
}

impl From<LanguageTag> for String {
    fn from(tag: LanguageTag) -> String {
        String::from_utf8_lossy(tag.0.trim_ascii_end()).into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Device,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    RollForMe(bool),
    MoveForMe(bool),
    FastComputers(bool),
    Hints(bool),
    Sound(bool),
    Vibration(bool),
    Theme(Theme),
    Language(Option<LanguageTag>),
}

impl Settings {
    /// Whether "roll for me" or "move for me" takes this turn's next action.
    pub(crate) fn plays(self, turn: &Turn) -> bool {
        match turn.choices.len() {
            0 => self.roll_for_me,
            1 => self.move_for_me,
            _ => false,
        }
    }

    pub(crate) fn change(&mut self, setting: Setting) {
        match setting {
            Setting::RollForMe(on) => self.roll_for_me = on,
            Setting::MoveForMe(on) => self.move_for_me = on,
            Setting::FastComputers(on) => self.fast_computers = on,
            Setting::Hints(on) => self.hints = on,
            Setting::Sound(on) => self.is_silent = !on,
            Setting::Vibration(on) => self.is_still = !on,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = language,
        }
    }
}

impl Preference for Settings {
    const KEY: &str = "settings";
    const KIND: Kept = Kept::Settings;
}

/// What was last started from each of Home's two buttons.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastChoices {
    pub computer: Option<Plan>,
    pub couch: Option<Plan>,
    pub rules: Rules,
}

impl Preference for LastChoices {
    const KEY: &str = "choices";
    const KIND: Kept = Kept::Settings;
}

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

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct RuleSets {
    pub sets: Vec<RuleSet>,
}

impl RuleSets {
    /// Adds a set, in place of any with its name. False if there is no room.
    pub fn put(&mut self, set: RuleSet) -> bool {
        self.remove(&set.name);
        let has_room = self.sets.len() < MAX_RULE_SETS;
        if has_room {
            self.sets.push(set);
        }
        has_room
    }

    pub fn has(&self, name: &Name) -> bool {
        self.sets.iter().any(|set| set.name.key() == name.key())
    }

    /// The name of the set that these rules were chosen as.
    pub fn chosen(self, rules: Rules, name: Option<&Name>) -> Option<Name> {
        RuleSet::chosen(&self.sets, rules, name).map(|set| set.name.clone())
    }

    pub fn remove(&mut self, name: &Name) {
        self.sets.retain(|set| set.name.key() != name.key());
    }
}

impl Preference for RuleSets {
    const KEY: &str = "rule-sets";
    const KIND: Kept = Kept::RuleSets;
}

/// The table that was on the screen, for an app that is killed and started again.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub table: Option<GameId>,
    pub room: Option<ludo_api::Code>,
}

impl Preference for Bookmark {
    const KEY: &str = "bookmark";
    const KIND: Kept = Kept::Settings;
}
