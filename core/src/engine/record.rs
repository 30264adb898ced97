//! The record of a game, and how it is read.

use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::{
    Action, Commitment, Event, Family, Mismatch, Places, Position, Rules, Salts, Secret, Setup,
};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum End {
    /// It was played until everyone had a place.
    Finished,
    /// It was given up, and nobody has a place.
    Abandoned,
}

/// Everything needed to replay a game and check its dice, not yet checked.
///
/// Fields of its JSON that are not listed here, such as names and times, are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The version of the format.
    pub format: u32,
    /// The rules that were played.
    pub rules: Rules,
    /// The opening position.
    pub position: Setup,
    /// Every action, oldest first.
    pub actions: Vec<Action>,
    /// How the game ended. None while it is running.
    pub end: Option<End>,
    /// The places, if it was finished.
    pub places: Option<Places>,
    /// The seal that was shown before the first roll. None if the game was played with real dice.
    pub commitment: Option<Commitment>,
    /// The secret. None until the dealer has shown it.
    pub secret: Option<Secret>,
    /// Each seat's salt.
    pub salts: Salts,
}

/// A record's actions, played by the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// What each action did.
    pub events: Vec<Event>,
    /// Where they lead.
    pub position: Position,
}

/// Why some bytes are not a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// There are more than [`Record::MAX_BYTES`].
    #[error("the record is larger than the limit of {} MiB", Record::MAX_BYTES >> 20)]
    TooLarge,
    /// They are not UTF-8, or UTF-16 with a byte-order mark.
    #[error("the record is not UTF-8 or UTF-16 text")]
    NotText,
    /// The JSON stops before it is complete.
    #[error("the record is empty or cut off before its end")]
    CutOff,
    /// A later version of the format.
    #[error("the record has format {0}, and this version reads only up to format {max}", max = Record::NEWEST_FORMAT)]
    Newer(u32),
    /// The JSON is broken, or a field is missing or wrong. The text says which, and where.
    #[error("this is not a record: {0}")]
    Malformed(String),
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            Self::CutOff
        } else {
            Self::Malformed(format!("{:.300}", error.to_string()))
        }
    }
}

impl Record {
    /// The latest version of the format that this library reads. A game with two dice is written in it.
    pub const NEWEST_FORMAT: u32 = 4;
    /// The version of a game with one sealed die.
    pub const SEALED_FORMAT: u32 = 2;
    /// The largest file that is read. A whole game takes about 11 KB.
    pub const MAX_BYTES: usize = 4 << 20;

    /// The record of a game in which nothing has happened yet.
    pub fn new(rules: Rules, position: Setup, commitment: Commitment, salts: Salts) -> Self {
        Self {
            format: Self::format_of_game(rules, true),
            rules,
            position,
            actions: Vec::new(),
            end: None,
            places: None,
            commitment: Some(commitment),
            secret: None,
            salts,
        }
    }

    /// The version in which such a game is written. It is the oldest that holds it, so that older
    /// readers open all that they can.
    pub const fn format_of_game(rules: Rules, is_sealed: bool) -> u32 {
        match (rules.has_two_dice(), is_sealed) {
            (true, _) => 4,
            (false, false) => 3,
            (false, true) => Self::SEALED_FORMAT,
        }
    }

    /// Reads a record's file, whatever its byte-order mark, line ends and indentation.
    ///
    /// # Errors
    /// If it does not have the form of a record. Whether it is true is for [`check`](Self::check).
    pub fn from_json(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::from_json_with::<serde::de::IgnoredAny>(bytes).map(|(record, _)| record)
    }

    /// Like [`from_json`](Self::from_json), and also reads a program's own fields from the same
    /// object, where they are there and have the form of `T`.
    ///
    /// # Errors
    /// If it does not have the form of a record.
    pub fn from_json_with<T: DeserializeOwned>(
        bytes: &[u8],
    ) -> Result<(Self, Option<T>), RecordError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        // Notepad and PowerShell write byte-order marks, and UTF-16 too. Only a name can hold
        // anything but ASCII, so an old code page must not cost the record.
        let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
        Ok((parse(&text)?, serde_json::from_str(&text).ok()))
    }

    /// The record as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record has only text keys and whole numbers")
    }

    /// Plays the actions by the rules and tells what each did. The dice are taken on trust.
    ///
    /// # Errors
    /// The first thing in the record that the rules contradict.
    pub fn replay(&self) -> Result<Replay, Mismatch> {
        self.check_salts()?;
        let mut position = Position::new(self.rules, &self.position)?;
        let play =
            |(at, &action)| position.apply(action).map_err(|why| Mismatch::Action { at, why });
        let events = self.actions.iter().enumerate().map(play).collect::<Result<_, _>>()?;
        self.check_ending(&position)?;
        Ok(Replay { events, position })
    }

    /// Whether the game began as any game of these rules and seats does, whoever rolled first.
    pub fn has_usual_opening(&self) -> bool {
        let mut usual = Setup::opening(self.rules, self.position.seats());
        // A rematch passes the start on, but in Duel white always has it.
        if self.rules.family() != Family::Duel {
            usual.turn = self.position.turn;
        }
        self.position == usual
    }

    pub(crate) fn check_salts(&self) -> Result<(), Mismatch> {
        let (salts, arms) = (self.salts.arms(), self.position.pieces.arms());
        if salts == arms { Ok(()) } else { Err(Mismatch::SaltCount { salts, arms }) }
    }

    pub(crate) fn check_ending(&self, last: &Position) -> Result<(), Mismatch> {
        match (self.end == Some(End::Finished), last.places()) {
            (true, None) => Err(Mismatch::Unfinished),
            (false, Some(_)) => Err(Mismatch::Finished),
            (_, places) if places != self.places => Err(Mismatch::Places),
            _ => Ok(()),
        }
    }
}

/// Reads a record's JSON, where it is text already.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        parse(text)
    }
}

fn parse(text: &str) -> Result<Record, RecordError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a format")]
    struct Header {
        format: u32,
    }

    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    // Half a character is what a cut leaves of UTF-16.
    let text = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
    // serde_json calls a number that ends at its sign invalid, not cut off.
    if text.starts_with('{') && text.ends_with('-') {
        return Err(RecordError::CutOff);
    }
    // The format is read alone first, as a later one may change any other field.
    let record: Record = match serde_json::from_str::<Header>(text)?.format {
        0 => return Err(RecordError::Malformed("there is no format 0".into())),
        1..=Record::NEWEST_FORMAT => serde_json::from_str(text)?,
        newer => return Err(RecordError::Newer(newer)),
    };
    match (record.commitment, record.secret) {
        (None, _) if record.format <= Record::SEALED_FORMAT => {
            Err(RecordError::Malformed("missing field `commitment`".into()))
        }
        (None, Some(_)) => Err(RecordError::Malformed("it has a secret but no commitment".into())),
        _ => Ok(record),
    }
}
