//! The faces that people go by.

use serde::{Deserialize, Deserializer, Serialize};

/// One of the pictures that the app draws for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Fox,
    Unicorn,
    Tiger,
    Turtle,
    Panda,
    Dog,
    Cat,
    Frog,
    Lion,
    Rabbit,
    Owl,
    Bear,
    Monkey,
    Penguin,
    Octopus,
    Koala,
    Chick,
    Elephant,
    Butterfly,
    Mouse,
    Whale,
    Sunflower,
    Pig,
    Rocket,
}

/// Each face with its name in JSON and its emoji, in the order of the variants.
const FACES: [(Face, &str, &str); 24] = [
    (Face::Fox, "fox", "🦊"),
    (Face::Unicorn, "unicorn", "🦄"),
    (Face::Tiger, "tiger", "🐯"),
    (Face::Turtle, "turtle", "🐢"),
    (Face::Panda, "panda", "🐼"),
    (Face::Dog, "dog", "🐶"),
    (Face::Cat, "cat", "🐱"),
    (Face::Frog, "frog", "🐸"),
    (Face::Lion, "lion", "🦁"),
    (Face::Rabbit, "rabbit", "🐰"),
    (Face::Owl, "owl", "🦉"),
    (Face::Bear, "bear", "🐻"),
    (Face::Monkey, "monkey", "🐵"),
    (Face::Penguin, "penguin", "🐧"),
    (Face::Octopus, "octopus", "🐙"),
    (Face::Koala, "koala", "🐨"),
    (Face::Chick, "chick", "🐥"),
    (Face::Elephant, "elephant", "🐘"),
    (Face::Butterfly, "butterfly", "🦋"),
    (Face::Mouse, "mouse", "🐭"),
    (Face::Whale, "whale", "🐳"),
    (Face::Sunflower, "sunflower", "🌻"),
    (Face::Pig, "pig", "🐷"),
    (Face::Rocket, "rocket", "🚀"),
];

impl Face {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        FACES.iter().map(|&(face, ..)| face)
    }

    pub fn name(self) -> &'static str {
        FACES[self as usize].1
    }

    /// It stands for the face where only text will do.
    pub fn emoji(self) -> &'static str {
        FACES[self as usize].2
    }
}

/// A later server may know faces that this version does not.
pub(crate) fn if_known<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Face>, D::Error> {
    let name = Option::<String>::deserialize(deserializer)?;
    Ok(Face::all().find(|face| Some(face.name()) == name.as_deref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_variants() {
        for face in Face::all() {
            assert_eq!(serde_json::json!(face), face.name());
        }
    }
}
