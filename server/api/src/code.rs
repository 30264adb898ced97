//! The eight characters that name a room, an offer or a coupon.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::typing;

/// Crockford's base 32: no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A room's code. It is read however a person may type it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; 8]);

/// What was typed is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code has 8 letters and digits")]
pub struct BadCode;

impl Code {
    pub fn from_random(bytes: [u8; 8]) -> Self {
        Self(bytes.map(|byte| ALPHABET[usize::from(byte % 32)]))
    }

    /// As it is shown: `7K3M-9QXA`.
    pub fn grouped(self) -> String {
        let mut text = self.to_string();
        text.insert(4, '-');
        text
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(typed: &str) -> Result<Self, BadCode> {
        // Keyboards and chat apps swap in their own dashes, and add invisible marks.
        let is_filler =
            |c: char| c.is_whitespace() || typing::is_dash(c) || typing::is_invisible(c);
        let digit = |c: char| match typing::to_ascii(c).to_ascii_uppercase() {
            'O' => Some(b'0'),
            'I' | 'L' => Some(b'1'),
            c => u8::try_from(c).ok().filter(|byte| ALPHABET.contains(byte)),
        };
        let digits: Option<Vec<u8>> = typed.chars().filter(|&c| !is_filler(c)).map(digit).collect();
        digits.and_then(|digits| digits.try_into().ok()).map(Self).ok_or(BadCode)
    }
}

impl TryFrom<String> for Code {
    type Error = BadCode;

    fn try_from(typed: String) -> Result<Self, BadCode> {
        typed.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.to_string()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&digit| f.write_char(digit.into()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
