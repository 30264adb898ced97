//! What the player can set.

use serde::{Deserialize, Serialize};

/// What the Settings screen sets.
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

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Device,
    Light,
    Dark,
}

/// A change to one of the settings.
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
