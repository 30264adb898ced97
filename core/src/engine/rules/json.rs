//! Rules as JSON, and the names that each format of a record knows.

use serde::de::Error as _;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::{Finish, Preset, Rules, RulesError, Switch};

/// The presets and options that a reader knows.
pub struct Vocabulary {
    presets: &'static [Preset],
    /// In the order of [`Switch::ALL`].
    pub switches: &'static [Switch],
    /// In the order of [`Finish::ALL`].
    pub finishes: &'static [Finish],
}

impl Vocabulary {
    const ALL: Self = Self { presets: Preset::ALL, switches: Switch::ALL, finishes: Finish::ALL };
    /// That of format 1. The lists only ever grow at their ends.
    pub const FIRST: Self = Self {
        presets: Preset::ALL.split_at(5).0,
        switches: Switch::ALL.split_at(9).0,
        finishes: Finish::ALL.split_at(3).0,
    };

    /// Whether these rules can be written in it.
    pub(crate) fn covers(&self, rules: Rules) -> bool {
        let is_known = |switch: &Switch| self.switches.contains(switch) || !rules.has(*switch);
        self.presets.contains(&rules.preset)
            && self.finishes.contains(&rules.finish)
            && Switch::ALL.iter().all(is_known)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        &self,
        from: D,
    ) -> Result<Rules, D::Error> {
        self.read(&Map::deserialize(from)?).map_err(D::Error::custom)
    }

    fn read(&self, fields: &Map<String, Value>) -> Result<Rules, RulesError> {
        let preset = one_of("preset", fields.get("preset"), self.presets, Preset::name)?;
        fields.iter().try_fold(Rules::new(preset), |rules, (name, value)| match name.as_str() {
            "preset" => Ok(rules),
            "pieces" => {
                rules.with_pieces(value.as_u64().and_then(|n| n.try_into().ok()).unwrap_or(0))
            }
            "finish" => {
                rules.with_finish(one_of("finish", Some(value), self.finishes, Finish::name)?)
            }
            _ => {
                let switch =
                    *self.switches.iter().find(|switch| switch.name() == name).ok_or_else(
                        || RulesError::UnknownOption(name.chars().take(60).collect()),
                    )?;
                let not_a_bool =
                    || RulesError::Value { name: switch.name(), expected: "true or false".into() };
                rules.with(switch, value.as_bool().ok_or_else(not_a_bool)?)
            }
        })
    }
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
        Vocabulary::ALL.deserialize(deserializer)
    }
}
