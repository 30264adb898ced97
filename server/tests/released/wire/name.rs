use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name has at most {} characters", Name::MAX_CHARACTERS)]
    TooLong,
}

impl Name {
    pub const MAX_CHARACTERS: usize = 24;
    const MAX_BYTES: usize = 1024;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        let is_override = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let plain: String = typed.chars().filter(|c| !is_override(c)).collect();
        let words = plain.split(|c: char| c.is_whitespace() || c.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");

        let is_invisible = |c| matches!(c, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
        if name.chars().all(is_invisible) {
            Err(NameError::Empty)
        } else if name.len() > Self::MAX_BYTES
            || name.graphemes(true).count() > Self::MAX_CHARACTERS
        {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(typed: String) -> Result<Self, NameError> {
        Self::new(&typed)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
