//! A record of format 1.

use std::str::FromStr;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{
    Action, Commitment, End, Event, Mismatch, Places, Position, RecordError, Rules, Salts, Secret,
    Setup,
};
use crate::engine;
use crate::engine::record::{read_bytes, read_text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    pub format: u32,
    pub rules: Rules,
    pub position: Setup,
    pub actions: Vec<Action>,
    pub end: Option<End>,
    pub places: Option<Places>,
    pub commitment: Commitment,
    pub secret: Option<Secret>,
    pub salts: Salts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    pub events: Vec<Event>,
    pub position: Position,
}

impl Record {
    /// The only version of the format that this type holds.
    pub const FORMAT: u32 = 1;
    pub const MAX_BYTES: usize = engine::Record::MAX_BYTES;

    pub fn new(rules: Rules, position: Setup, commitment: Commitment, salts: Salts) -> Self {
        let (format, actions) = (Self::FORMAT, Vec::new());
        Self {
            format,
            rules,
            position,
            actions,
            end: None,
            places: None,
            commitment,
            secret: None,
            salts,
        }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::from_json_with::<IgnoredAny>(bytes).map(|(record, _)| record)
    }

    pub fn from_json_with<T: DeserializeOwned>(
        bytes: &[u8],
    ) -> Result<(Self, Option<T>), RecordError> {
        read_bytes(bytes, Self::FORMAT).map_err(RecordError::narrow)
    }

    pub fn to_json(&self) -> String {
        self.widen().to_json()
    }

    pub fn replay(&self) -> Result<Replay, Mismatch> {
        let wide = self.widen().replay().map_err(Mismatch::narrow)?;
        let events = wide.events.into_iter().map(Event::narrow).collect();
        Ok(Replay { events, position: Position::narrow(wide.position) })
    }

    pub(super) fn widen(&self) -> engine::Record {
        engine::Record {
            format: self.format,
            rules: self.rules.0,
            position: self.position.widen(),
            actions: self.actions.clone(),
            end: self.end,
            places: self.places.map(|places| places.0.into()),
            commitment: self.commitment,
            secret: self.secret,
            salts: self.salts.0.into(),
        }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        read_text(text, Self::FORMAT).map_err(RecordError::narrow)
    }
}
