//! The name of a game on this device.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use ludo_core::engine::Commitment;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// It is in the game's address and in the key of its save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

impl GameId {
    /// The start of the game's commitment, which is as good as random.
    pub(crate) fn of(commitment: Commitment) -> Self {
        Self(u64::from_be_bytes(std::array::from_fn(|i| commitment.as_bytes()[i])))
    }

    /// For a game that no commitment tells from every other.
    pub(crate) fn of_text(text: &str) -> Self {
        let hash = Sha256::digest(text);
        Self(u64::from_be_bytes(std::array::from_fn(|i| hash[i])))
    }

    /// None if the key is not this prefix and an id.
    pub(crate) fn in_key(key: &str, prefix: &str) -> Option<Self> {
        key.strip_prefix(prefix)?.parse().ok()
    }

    pub(crate) fn key(self, prefix: &str) -> String {
        format!("{prefix}{self}")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> String {
        id.to_string()
    }
}
