//! The device's people, one person's page, and the looks that they earn.

use ludo_core::engine::Level;
use serde::{Deserialize, Serialize};

use super::Tally;
use crate::{Accuracy, Look, Person, PersonId};

/// Everyone whom the device knows, in the order in which they came.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeopleView {
    pub all: Vec<Person>,
    pub me: Option<PersonId>,
}

impl PeopleView {
    pub fn find(&self, id: PersonId) -> Option<&Person> {
        self.all.iter().find(|person| person.has_id(id))
    }

    pub fn me(&self) -> Option<&Person> {
        self.find(self.me?)
    }

    /// Those who have a name or a face.
    pub fn introduced(&self) -> impl Iterator<Item = &Person> + Clone {
        self.all.iter().filter(|person| person.is_introduced())
    }
}

/// One of the device's people and one of a file's, who may be the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Namesakes {
    pub own: Person,
    pub theirs: Person,
    /// Another question follows, if these two are the same.
    pub has_more: bool,
}

/// A person's page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PersonView {
    pub person: Person,
    pub with_people: Tally,
    /// Against people, up to their latest game and at best.
    pub wins_in_a_row: u32,
    pub most_wins_in_a_row: u32,
    /// The most games first.
    pub head_to_heads: Vec<HeadToHead>,
    /// By the strongest computer in each game.
    pub with_computers: Vec<(Level, Tally)>,
    /// In the order of [`AwardKind::ALL`](crate::AwardKind::ALL).
    pub awards: [u32; 3],
    /// Of their latest games, the oldest first.
    pub accuracy: Vec<Accuracy>,
    pub daily_streak: u32,
    pub rivals_beaten: usize,
    /// Those who have sat in a game with them, and so cannot be merged with them.
    pub has_met: Vec<PersonId>,
    /// They are in a game that has not ended, and so cannot be removed.
    pub is_playing: bool,
}

impl PersonView {
    pub(crate) fn of(person: Person) -> Self {
        Self {
            person,
            with_people: Tally::default(),
            wins_in_a_row: 0,
            most_wins_in_a_row: 0,
            head_to_heads: Vec::new(),
            with_computers: Vec::new(),
            awards: [0; 3],
            accuracy: Vec::new(),
            daily_streak: 0,
            rivals_beaten: 0,
            has_met: Vec::new(),
            is_playing: false,
        }
    }
}

/// How often a person has finished ahead of another, and how often behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadToHead {
    pub other: PersonId,
    pub ahead: u32,
    pub behind: u32,
}

impl HeadToHead {
    pub(crate) fn with(other: PersonId) -> Self {
        Self { other, ahead: 0, behind: 0 }
    }
}

/// A look, and how near its milestone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LookState {
    pub look: Look,
    pub is_earned: bool,
    /// It was not earned when the looks were last worked out.
    pub is_new: bool,
    /// The count of whoever is nearest.
    pub so_far: u32,
}
