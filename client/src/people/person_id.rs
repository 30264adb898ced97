//! What a seat holds to say whose it was.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Name;

/// Marks an id that stands for a name in a game from before there were people.
const FROM_NAME: u64 = 1 << 63;
/// Marks such an id where the seat may have been played on another device.
const UNSURE: u64 = 1 << 62;

/// A person's id. It is in saves and exports, and never goes to a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PersonId(u64);

impl PersonId {
    /// Stands for whoever played the computers alone and gave no name.
    pub(crate) const YOU: Self = Self(FROM_NAME);

    pub(crate) fn from_random(number: u64) -> Self {
        Self(number & !FROM_NAME)
    }

    /// `nth` counts the earlier seats of its game with that name. Saves hold these ids, so the way
    /// that they are made can never change.
    pub(crate) fn of_old_name(name: &Name, nth: usize, is_sure: bool) -> Self {
        let hash = Sha256::digest(format!("{nth} {}", name.to_string().to_lowercase()));
        let number = u64::from_be_bytes(std::array::from_fn(|i| hash[i])) & !UNSURE;
        Self(number | FROM_NAME | if is_sure { 0 } else { UNSURE })
    }

    /// Such an id is the same on every device, so it does not tell two people of one name apart.
    pub(crate) fn is_from_name(self) -> bool {
        self.0 & FROM_NAME != 0
    }

    pub(crate) fn is_unsure(self) -> bool {
        self.is_from_name() && self.0 & UNSURE != 0
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for PersonId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl TryFrom<String> for PersonId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse()
    }
}

impl From<PersonId> for String {
    fn from(id: PersonId) -> String {
        id.to_string()
    }
}
