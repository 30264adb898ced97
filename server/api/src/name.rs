//! Names as people type them.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};
use unicase::UniCase;
use unicode_segmentation::UnicodeSegmentation;

use crate::typing::is_invisible;

/// To Unicode it is a symbol like any other, so people paste it to have no name.
const BLANK_BRAILLE: char = '\u{2800}';

/// What a player or a set of rules is called: one line, in any script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why what was typed is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name has at most {} characters", Name::MAX_CHARACTERS)]
    TooLong,
}

impl Name {
    /// Characters as a person counts them: a family emoji is one.
    pub const MAX_CHARACTERS: usize = 24;
    /// Room for 24 of the longest emoji. It stops one letter under a tower of accents.
    const MAX_BYTES: usize = 1024;

    /// Tidies what was typed, and refuses what would show as nothing.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name = Self::tidy(typed)?;
        if name.0.chars().all(|c| matches!(c, ' ' | BLANK_BRAILLE) || is_invisible(c)) {
            return Err(NameError::Empty);
        }
        Ok(name)
    }

    /// What a player is called who has given no name yet, or whose name has been deleted.
    pub fn nobody() -> Self {
        Self("—".into())
    }

    /// Stray spaces, line breaks and direction overrides go.
    fn tidy(typed: &str) -> Result<Self, NameError> {
        let is_override = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let plain: String = typed.chars().filter(|c| !is_override(c)).collect();
        let words = plain.split(|c: char| c.is_whitespace() || c.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");

        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.len() > Self::MAX_BYTES
            || name.graphemes(true).count() > Self::MAX_CHARACTERS
        {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// Equal for names that look alike: "Ana", "ANA" and "Ａna". Accents still differ.
    pub fn key(&self) -> String {
        let visible: String = self.0.chars().filter(|&c| !is_invisible(c)).collect();
        let folded = nfkc(&UniCase::new(nfkc(&visible)).to_folded_case());
        folded.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn nfkc(text: &str) -> String {
    icu_normalizer::ComposingNormalizerBorrowed::new_nfkc().normalize(text).into()
}

/// A browser has Unicode's tables already.
#[cfg(target_arch = "wasm32")]
fn nfkc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

/// Reads a request's name as one that was typed.
pub(crate) fn typed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
    Name::new(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

pub fn typed_if_any<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Name>, D::Error> {
    let typed = Option::<String>::deserialize(deserializer)?;
    typed.map(|typed| Name::new(&typed).map_err(serde::de::Error::custom)).transpose()
}

/// For a name that was stored. A save or a database may hold a blank one.
impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(stored: String) -> Result<Self, NameError> {
        Self::tidy(&stored)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_are_counted_as_a_person_counts_them() {
        let family = "👨‍👩‍👧‍👦";
        assert_eq!(Name::new(&family.repeat(24)).unwrap().0, family.repeat(24));
        assert_eq!(Name::new(&family.repeat(25)), Err(NameError::TooLong));
        assert_eq!(Name::new(&format!("a{}", "\u{301}".repeat(600))), Err(NameError::TooLong));
    }

    #[test]
    fn a_name_is_one_tidy_line_of_what_was_typed() {
        assert_eq!(Name::new("  Ana \n\u{202e}Maria\0 ").unwrap().0, "Ana Maria");
        assert_eq!(Name::new("<b>ليلى</b>").unwrap().0, "<b>ليلى</b>");
        assert_eq!(Name::new(" \u{200b} "), Err(NameError::Empty));
    }

    #[test]
    fn names_that_look_alike_have_one_key() {
        let key = |typed| Name::new(typed).unwrap().key();
        for [a, b] in [
            ["Hi\u{1ebf}u", "HI\u{ca}\u{301}U"],
            ["Ｔim", "t\u{200b}im \u{ad}"],
            ["Strauß", "STRAUSS"],
            ["Νίκος", "ΝΊΚΟΣ"],
        ] {
            assert_eq!(key(a), key(b));
        }
        assert_ne!(key("José"), key("Jose"));
    }

    #[test]
    fn a_blank_name_cannot_be_typed_but_a_stored_one_is_read() {
        for blank in ["\u{3164}", "\u{2800} \u{ffa0}", "\u{ad}\u{200b}"] {
            assert_eq!(Name::new(blank), Err(NameError::Empty));
            assert_eq!(Name::try_from(blank.to_owned()).unwrap().0, blank);
        }
        assert_eq!(Name::new("❤\u{fe0f}").unwrap().0, "❤\u{fe0f}");
    }
}
