//! The `people` save.

use serde::{Deserialize, Serialize};

use super::person::{Person, spare_face};
use super::person_id::PersonId;
use crate::device::random_number;
use crate::saves::format::Format;
use crate::saves::save_store::KeyedSave;
use crate::view::SaveKind;
use crate::{Device, Name, Player, Players};

/// How many can be added by hand.
pub const MAX_PEOPLE: usize = 30;
/// Old games and imports may bring more, up to this many.
pub const MOST_KEPT: usize = 500;

/// Everyone whom the device knows.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct People {
    pub all: Vec<Person>,
    /// Who plays the one-tap game, today's game and the ladder, and sits down online.
    pub me: Option<PersonId>,
    /// All the ids of each person who has been removed, so that an import can bring them back whole.
    pub(super) removed: Vec<Vec<PersonId>>,
    /// The games from before there were people have been read.
    pub knows_old_games: bool,
    /// "Me" was asked who they are, and would rather not say.
    pub has_declined: bool,
}

impl KeyedSave for People {
    const KEY: &str = "people";
    const FORMAT: Format = Format { kind: SaveKind::People, upgrades: &[] };
}

impl People {
    pub fn index_of(&self, id: PersonId) -> Option<usize> {
        self.all.iter().position(|person| person.has_id(id))
    }

    pub fn find(&self, id: PersonId) -> Option<&Person> {
        Some(&self.all[self.index_of(id)?])
    }

    pub fn find_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.all.iter_mut().find(|person| person.has_id(id))
    }

    pub fn called(&self, name: &Name) -> Option<&Person> {
        self.all.iter().find(|person| person.is_called(name))
    }

    pub(super) fn knows(&self, id: PersonId) -> bool {
        self.index_of(id).is_some() || self.removed.iter().any(|ids| ids.contains(&id))
    }

    /// Until there is a "me", it is whoever had the streak and the ladder before there were people.
    pub fn me(&self) -> Person {
        self.me.and_then(|id| self.find(id)).cloned().unwrap_or(Person::unnamed(PersonId::YOU))
    }

    /// Makes "me", if there is none yet.
    pub fn ensure_me(&mut self, device: &mut dyn Device) {
        if self.me.and_then(|id| self.find(id)).is_none() {
            let mut me = Person::unnamed(self.new_id(device));
            me.former_ids.extend((!self.knows(PersonId::YOU)).then_some(PersonId::YOU));
            self.me = Some(me.id);
            self.all.insert(0, me);
        }
    }

    pub fn new_id(&self, device: &mut dyn Device) -> PersonId {
        let mut number = random_number(device);
        // With no secure generator the number is the time, which may repeat.
        while self.knows(PersonId::from_random(number)) {
            number = number.wrapping_add(1);
        }
        PersonId::from_random(number)
    }

    /// Adds someone whom nobody typed in. If their name is taken it gets a number. False if there
    /// is no room.
    pub fn add_unasked(&mut self, mut person: Person) -> bool {
        if self.all.len() >= MOST_KEPT {
            return false;
        }
        self.make_distinct(&mut person);
        self.all.push(person);
        true
    }

    pub(super) fn make_distinct(&self, person: &mut Person) {
        const ROOM_FOR_A_NUMBER: usize = Name::MAX_CHARACTERS - 4;
        person.face.get_or_insert_with(|| spare_face(&self.all));
        let stem = person.name.as_ref().map(Name::to_string).unwrap_or_default();
        let stem: String = stem.chars().take(ROOM_FOR_A_NUMBER).collect();
        let mut number = 1;
        while self.all.iter().any(|other| other.id != person.id && other.key() == person.key()) {
            number += 1;
            person.name = Name::new(&format!("{stem} {number}")).ok();
        }
    }

    /// `from`'s games, streak and ladder become `into`'s, and so does their help if `into` has none.
    pub fn merge(&mut self, from: PersonId, into: PersonId) {
        let (Some(from), Some(into)) = (self.index_of(from), self.index_of(into)) else { return };
        if from != into {
            let (ids, kept) = (self.all[from].ids().collect::<Vec<_>>(), self.all[into].id);
            self.me = self.me.map(|me| if ids.contains(&me) { kept } else { me });
            self.all[into].former_ids.extend(ids);
            if self.all[into].help.is_empty() {
                self.all[into].help = self.all[from].help;
            }
            self.all.remove(from);
        }
    }

    pub fn remove(&mut self, id: PersonId) {
        if let Some(index) = self.index_of(id) {
            let person = self.all.remove(index);
            if self.me.take_if(|me| person.has_id(*me)).is_some() {
                self.has_declined = false;
            }
            self.removed.push(person.ids().collect());
        }
    }

    /// Gives a seat the name, face and help that its person has now.
    pub fn refresh(&self, player: &mut Player) {
        let Some(id) = player.person else { return };
        if let Some(person) = self.find(id) {
            (player.person, player.face, player.help) = (Some(person.id), person.face, person.help);
            // A "me" who has yet to say who they are keeps the name that they typed online.
            if person.is_introduced() {
                player.name.clone_from(&person.name);
            }
        } else if let Some(ids) = self.removed.iter().find(|ids| ids.contains(&id)) {
            (player.person, player.name, player.face) = (ids.first().copied(), None, None);
        }
    }

    pub fn refresh_all(&self, players: &mut Players) {
        players.change_each(|player| self.refresh(player));
    }

    pub fn refreshed(&self, mut players: Players) -> Players {
        self.refresh_all(&mut players);
        players
    }

    /// Whether this person had one of these seats.
    pub fn sat_in(&self, id: PersonId, players: &Players) -> bool {
        let has_id = |own| self.find(id).map_or(own == id, |person| person.has_id(own));
        players.present().any(|(_, player)| player.person.is_some_and(has_id))
    }

    /// Without what means something on this device alone.
    pub fn for_export(&self) -> Self {
        let mut all = self.all.clone();
        for person in &mut all {
            person.former_ids.retain(|id| !id.is_from_name());
        }
        Self { all, me: self.me, ..Self::default() }
    }
}
