//! Reading JSON that may be damaged, or may come from a later version of Ludo.

use ludo_core::engine::Record;
use serde::de::DeserializeOwned;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

/// Why a save or a response cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("it comes from a newer version of Ludo")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl ReadError {
    /// The error for a text that a parser has refused. A record and a room each name their format.
    pub fn of(text: &str, error: &dyn std::fmt::Display) -> Self {
        #[derive(Deserialize)]
        struct Header {
            format: u64,
        }
        match serde_json::from_str(text) {
            Ok(Header { format }) if format > Record::NEWEST_FORMAT.into() => Self::Newer,
            _ => Self::Damaged(error.to_string()),
        }
    }
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| ReadError::of(text, &error))
}

pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what the client writes has only text keys")
}

/// A list that is read item by item. One that cannot be read costs no other, and is written back
/// as it was.
#[derive(Clone)]
pub struct List<T> {
    pub items: Vec<T>,
    pub unread: Vec<(Box<RawValue>, ReadError)>,
}

impl<T> List<T> {
    pub fn first_error(&self) -> Option<&ReadError> {
        self.unread.first().map(|(_, error)| error)
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: Vec::new(), unread: Vec::new() }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut list = Self::default();
        for raw in Vec::<Box<RawValue>>::deserialize(deserializer)? {
            match parse(raw.get()) {
                Ok(item) => list.items.push(item),
                Err(error) => list.unread.push((raw, error)),
            }
        }
        Ok(list)
    }
}

impl<T: Serialize> Serialize for List<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for (raw, _) in &self.unread {
            list.serialize_element(raw)?;
        }
        for item in &self.items {
            list.serialize_element(item)?;
        }
        list.end()
    }
}
