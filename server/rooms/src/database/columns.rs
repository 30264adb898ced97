//! Values as their columns hold them.

use ludo_api::Code;
use sha2::{Digest, Sha256};

use super::StoreError;

pub fn code(text: &str) -> Result<Code, StoreError> {
    text.parse().map_err(|_| StoreError::Unreadable(text.into()))
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only text keys")
}

pub fn codes(rows: Vec<String>) -> Result<Vec<Code>, StoreError> {
    rows.iter().map(|text| code(text)).collect()
}

/// What is stored in place of a token or another secret.
pub fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
