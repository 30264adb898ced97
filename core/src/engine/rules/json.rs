//! Rules as JSON.

use serde::de::Error as _;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::{Finish, Preset, Rules, RulesError, Switch};

fn read(fields: &Map<String, Value>) -> Result<Rules, RulesError> {
    let mut rules = Rules::new(one_of("preset", fields.get("preset"), Preset::ALL, Preset::name)?);
    for (name, value) in fields {
        rules = match name.as_str() {
            "preset" => rules,
            "pieces" => {
                rules.with_pieces(value.as_u64().and_then(|n| n.try_into().ok()).unwrap_or(0))?
            }
            "finish" => {
                rules.with_finish(one_of("finish", Some(value), Finish::ALL, Finish::name)?)?
            }
            _ => {
                let unknown = || RulesError::UnknownOption(name.chars().take(60).collect());
                let switch =
                    *Switch::ALL.iter().find(|switch| switch.name() == name).ok_or_else(unknown)?;
                let not_a_bool =
                    || RulesError::Value { name: switch.name(), expected: "true or false".into() };
                rules.with(switch, value.as_bool().ok_or_else(not_a_bool)?)?
            }
        };
    }
    Ok(rules)
}

fn one_of<T: Copy>(
    name: &'static str,
    value: Option<&Value>,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, RulesError> {
    let given = value.and_then(Value::as_str);
    all.iter().copied().find(|&choice| Some(name_of(choice)) == given).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name_of).collect();
        let found = given.map(|given| format!(", not \"{given:.60}\"")).unwrap_or_default();
        RulesError::Value { name, expected: format!("one of {}{found}", names.join(", ")) }
    })
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plain = Self::new(self.preset);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("preset", self.preset.name())?;
        for &switch in Switch::ALL {
            if self.has(switch) != plain.has(switch) {
                map.serialize_entry(switch.name(), &self.has(switch))?;
            }
        }
        if self.pieces != plain.pieces {
            map.serialize_entry("pieces", &self.pieces)?;
        }
        if self.finish != plain.finish {
            map.serialize_entry("finish", self.finish.name())?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(&Map::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
