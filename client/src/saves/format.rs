//! The versions of saves. Each kind has its own, in its `save` field.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::json::{self, ReadError};
use crate::view::SaveKind;

/// One kind of save.
pub struct Format {
    /// What a notice calls it.
    pub kind: SaveKind,
    /// Each step turns a save into one of the next version, the first from version 1 to 2. To
    /// change the format, add a step here and a fixture to the tests.
    pub upgrades: &'static [Upgrade],
}

/// None where the next version only adds to the last, which is then read as it is.
pub type Upgrade = Option<fn(&mut Value)>;

#[derive(Deserialize)]
struct Header {
    save: usize,
}

#[derive(Serialize)]
struct Versioned<T> {
    save: usize,
    #[serde(flatten)]
    value: T,
}

impl Format {
    pub fn version(&self) -> usize {
        self.upgrades.len() + 1
    }

    pub fn version_of(text: &str) -> Option<usize> {
        json::parse::<Header>(text).ok().map(|header| header.save)
    }

    pub fn write(&self, value: &impl Serialize) -> String {
        json::to_text(&Versioned { save: self.version(), value })
    }

    /// A save's text, in the version that this app writes.
    pub fn upgrade<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, ReadError> {
        match json::parse::<Header>(text)?.save {
            0 => Err(ReadError::Damaged("there is no version 0".into())),
            version if version > self.version() => Err(ReadError::Newer),
            version if self.upgrades[version - 1..].iter().all(Option::is_none) => Ok(text.into()),
            version => {
                let mut value: Value = json::parse(text)?;
                self.upgrades[version - 1..].iter().flatten().for_each(|step| step(&mut value));
                Ok(value.to_string().into())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_takes_each_step_from_its_own_version_on() {
        let format = Format {
            kind: SaveKind::Settings,
            upgrades: &[
                Some(|save| save["b"] = save["a"].take()),
                Some(|save| save["c"] = save["b"].take()),
            ],
        };
        for save in [r#"{"save":1,"a":7}"#, r#"{"save":2,"b":7}"#, r#"{"save":3,"c":7}"#] {
            assert_eq!(format.upgrade(save).unwrap().parse::<Value>().unwrap()["c"], 7);
        }
        assert_eq!(format.upgrade(r#"{"save":4}"#), Err(ReadError::Newer));
        assert_eq!(format.write(&serde_json::json!({"c": 7})), r#"{"save":3,"c":7}"#);
    }
}
