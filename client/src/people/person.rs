//! One person, and what they are known by.

use ludo_core::engine::Seat;
use serde::{Deserialize, Serialize};

use super::person_id::PersonId;
use crate::{Face, Help, Name, NameError};

/// Someone who plays on this device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// The other ids that games hold for them, from merges, imports and old names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) former_ids: Vec<PersonId>,
    /// With none, they go by their face.
    pub name: Option<Name>,
    /// None only for a "me" who has yet to say who they are.
    pub face: Option<Face>,
    /// The seat of their favourite colour.
    pub colour: Option<Seat>,
    #[serde(default)]
    pub help: Help,
}

/// A person as the form has them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonDraft {
    /// As typed.
    pub name: String,
    pub face: Face,
    pub colour: Option<Seat>,
}

/// Why a change to the people was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PersonError {
    NameTooLong,
    NameTaken,
    /// Another person goes by this face alone.
    FaceTaken,
    TooMany,
    /// The two have sat in one game, so they are not one person.
    HaveMet,
    IsPlaying,
}

impl Person {
    pub(crate) fn unnamed(id: PersonId) -> Self {
        Self {
            id,
            former_ids: Vec::new(),
            name: None,
            face: None,
            colour: None,
            help: Help::default(),
        }
    }

    pub fn is_introduced(&self) -> bool {
        self.name.is_some() || self.face.is_some()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = PersonId> {
        [self.id].into_iter().chain(self.former_ids.iter().copied())
    }

    pub fn has_id(&self, id: PersonId) -> bool {
        self.id == id || self.former_ids.contains(&id)
    }

    /// No two people have the same.
    pub(crate) fn key(&self) -> Option<String> {
        key(self.name.as_ref(), self.face)
    }

    /// A server needs a name, so one who has only a face goes by its emoji there.
    pub fn online_name(&self) -> Option<Name> {
        self.name.clone().or_else(|| Name::new(self.face?.emoji()).ok())
    }

    /// Whether this is their name, with or without a picture.
    pub fn is_called(&self, name: &Name) -> bool {
        let (name, picture) = split_picture(name);
        self.key() == key(name.as_ref(), picture)
    }
}

impl PersonDraft {
    /// Its name and face, unless one of the `others` has them.
    pub fn check<'a>(
        &self,
        mut others: impl Iterator<Item = &'a Person>,
    ) -> Result<(Option<Name>, Face), PersonError> {
        let (name, picture) = match Name::new(&self.name) {
            Ok(name) => split_picture(&name),
            Err(NameError::Empty) => (None, None),
            Err(NameError::TooLong) => return Err(PersonError::NameTooLong),
        };
        let face = picture.unwrap_or(self.face);
        let own = key(name.as_ref(), Some(face));
        match others.any(|other| other.key() == own) {
            true if name.is_some() => Err(PersonError::NameTaken),
            true => Err(PersonError::FaceTaken),
            false => Ok((name, face)),
        }
    }
}

pub(crate) fn key(name: Option<&Name>, face: Option<Face>) -> Option<String> {
    name.map(Name::key).or_else(|| Some(face?.emoji().into()))
}

/// "🐶 Tim" is Tim with the dog's face.
pub(crate) fn split_picture(name: &Name) -> (Option<Name>, Option<Face>) {
    let text = name.to_string();
    for face in Face::all() {
        if let Some(rest) = text.strip_prefix(face.emoji()).or(text.strip_suffix(face.emoji())) {
            return (Name::new(rest.trim_start_matches('\u{fe0f}')).ok(), Some(face));
        }
    }
    (Some(name.clone()), None)
}

/// The first face that the fewest of these people have.
pub fn spare_face(people: &[Person]) -> Face {
    let wearers = |face: &Face| people.iter().filter(|person| person.face == Some(*face)).count();
    Face::all().min_by_key(wearers).expect("there are faces")
}
