//! What the player can set.

use serde::{Deserialize, Serialize};

use crate::Look;

/// What the Settings screen sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub speed: Speed,
    pub roll_for_me: bool,
    pub move_for_me: bool,
    pub hints: bool,
    /// The device lies between the players, who each play from their own corner.
    pub is_flat: bool,
    pub big_pieces: bool,
    pub speaks_turns: bool,
    pub is_silent: bool,
    #[serde(rename = "is_still")]
    pub has_no_vibration: bool,
    /// At public tables, the reactions of others are not shown.
    pub mutes_strangers: bool,
    pub theme: Theme,
    pub board: Look,
    pub die: Look,
    /// None for the device's.
    pub language: Option<LanguageTag>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::Brisk,
            roll_for_me: false,
            move_for_me: true,
            hints: false,
            is_flat: false,
            big_pieces: false,
            speaks_turns: false,
            is_silent: false,
            has_no_vibration: false,
            mutes_strangers: false,
            theme: Theme::Device,
            board: Look::Wood,
            die: Look::Ivory,
            language: None,
        }
    }
}

/// How quickly the table shows what happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Relaxed,
    Brisk,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Relaxed, Self::Brisk, Self::Fast];
}

/// How one player is helped. None of it touches the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    /// With none, these two follow the device's settings.
    pub roll_for_me: Option<bool>,
    pub move_for_me: Option<bool>,
    /// A first tap shows a move, and a second plays it.
    pub confirms_moves: bool,
    /// Offline, the piece that Hard would move bobs.
    pub shows_best: bool,
    /// Offline, how many of their pieces begin at home.
    pub start: u8,
}

impl Help {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// What is left of it in a room, in today's game and on the ladder.
    pub fn without_advantage(self) -> Self {
        Self { shows_best: false, start: 0, ..self }
    }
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
    Speed(Speed),
    Hints(bool),
    Flat(bool),
    BigPieces(bool),
    SpeakTurns(bool),
    Sound(bool),
    Vibration(bool),
    MuteStrangers(bool),
    Theme(Theme),
    Look(Look),
    Language(Option<LanguageTag>),
}

impl Settings {
    pub fn with_help(self, help: Help) -> Self {
        Self {
            roll_for_me: help.roll_for_me.unwrap_or(self.roll_for_me),
            move_for_me: help.move_for_me.unwrap_or(self.move_for_me),
            ..self
        }
    }

    pub(crate) fn change(&mut self, setting: Setting) {
        match setting {
            Setting::RollForMe(on) => self.roll_for_me = on,
            Setting::MoveForMe(on) => self.move_for_me = on,
            Setting::Speed(speed) => self.speed = speed,
            Setting::Flat(on) => self.is_flat = on,
            Setting::BigPieces(on) => self.big_pieces = on,
            Setting::SpeakTurns(on) => self.speaks_turns = on,
            Setting::Hints(on) => self.hints = on,
            Setting::Sound(on) => self.is_silent = !on,
            Setting::Vibration(on) => self.has_no_vibration = !on,
            Setting::MuteStrangers(on) => self.mutes_strangers = on,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Look(look) if look.is_die() => self.die = look,
            Setting::Look(look) => self.board = look,
            Setting::Language(language) => self.language = language,
        }
    }
}
