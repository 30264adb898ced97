//! Joins the people of an imported file to this device's: by id, and else by name, once the player
//! has said that the two are one.

use super::person::Person;
use super::person_id::PersonId;
use super::roster::People;
use crate::Players;
use crate::view::Namesakes;

/// A file's people, and what has been decided about them.
#[derive(Clone)]
pub struct Joining {
    theirs: People,
    /// One game's record may be a friend's, so it brings nobody new.
    adds_people: bool,
    /// Each one's id, with who they are here. None for someone new.
    decided: Vec<(PersonId, Option<PersonId>)>,
    /// What the player has said for every question that is left.
    is_always_same: bool,
}

/// For each id in a file, the one that its games get here.
#[derive(Default)]
pub struct NewIds {
    pairs: Vec<(PersonId, PersonId)>,
    keeps_unknown: bool,
    pub added: u32,
    pub without_room: u32,
}

impl Joining {
    pub fn new(theirs: People, adds_people: bool) -> Self {
        Self { theirs, adds_people, decided: Vec::new(), is_always_same: false }
    }

    /// Decides all that it can, up to the first two whom only the player can tell apart.
    /// `has_me_played` is whether this device's "me" has any game.
    pub fn next_question(&mut self, own: &People, has_me_played: bool) -> Option<Namesakes> {
        let asked = self.decide_until_unsure(own, has_me_played)?;
        let mut ahead = self.clone();
        ahead.answer(&asked, true, false);
        Some(Namesakes {
            has_more: ahead.decide_until_unsure(own, has_me_played).is_some(),
            ..asked
        })
    }

    fn decide_until_unsure(&mut self, own: &People, has_me_played: bool) -> Option<Namesakes> {
        let mut theirs = self.theirs.all.clone();
        // A match by name comes before that of one "me" with the other.
        theirs.sort_by_cached_key(|person| u64::from(Some(person.id) == self.theirs.me));
        for person in &theirs {
            let same = person.ids().find_map(|id| own.find(id));
            // Two old names that sat in one game are two people, whatever they are here.
            let is_free =
                |same: &&Person| !is_old(person) || !person.is_introduced() || !self.is_taken(same);
            if let Some(same) = same.filter(is_free).filter(|_| !self.is_decided(person)) {
                self.decided.push((person.id, Some(same.id)));
            }
        }
        let me = own.me();
        for person in theirs {
            if self.is_decided(&person) {
                continue;
            }
            let namesake =
                own.all.iter().find(|other| person.is_introduced() && other.key() == person.key());
            let may_be_me = Some(person.id) == self.theirs.me
                && !(person.is_introduced() && me.is_introduced());
            let candidate =
                namesake.or(may_be_me.then_some(&me)).filter(|&other| !self.is_taken(other));
            let is_new_device = candidate == Some(&me) && !me.is_introduced() && !has_me_played;
            match candidate {
                Some(other) if !(is_old(&person) || is_new_device || self.is_always_same) => {
                    return Some(Namesakes { own: other.clone(), theirs: person, has_more: false });
                }
                _ => self.decided.push((person.id, candidate.map(|other| other.id))),
            }
        }
        None
    }

    pub fn answer(&mut self, asked: &Namesakes, is_same: bool, is_for_all: bool) {
        self.decided.push((asked.theirs.id, is_same.then_some(asked.own.id)));
        self.is_always_same |= is_same && is_for_all;
    }

    /// Once there is no question left.
    pub fn finish(self, own: &mut People) -> NewIds {
        let mut new = NewIds { keeps_unknown: self.adds_people, ..NewIds::default() };
        for (id, same) in self.decided {
            let Some(theirs) = self.theirs.find(id) else { continue };
            let same = same.and_then(|same| own.find(same)).map(|same| same.id);
            if same.is_none() && !self.adds_people {
                continue;
            }
            let mut id = same.unwrap_or(theirs.id);
            let newcomer = Person { former_ids: Vec::new(), ..theirs.clone() };
            match own.index_of(id) {
                // On a new phone, "me" becomes the old phone's, id and all.
                Some(index)
                    if !own.all[index].is_introduced() && self.adds_people && !is_old(theirs) =>
                {
                    let former_ids = own.all[index].ids().filter(|&old| old != theirs.id).collect();
                    let mut me = Person { former_ids, ..newcomer };
                    if me.is_introduced() {
                        own.make_distinct(&mut me);
                        new.added += 1;
                    }
                    (id, own.me) = (me.id, Some(me.id));
                    own.all[index] = me;
                }
                Some(_) => {}
                None if own.add_unasked(newcomer) => new.added += 1,
                None => {
                    new.without_room += 1;
                    continue;
                }
            }
            take_ids(own, id, theirs);
            new.pairs.extend(theirs.ids().map(|old| (old, id)));
        }
        new
    }

    fn is_decided(&self, theirs: &Person) -> bool {
        self.decided.iter().any(|&(id, _)| id == theirs.id)
    }

    /// An old file's "You" never sat with another person, so it stands in nobody's way.
    fn is_taken(&self, own: &Person) -> bool {
        let is_you = |id| self.theirs.find(id).is_some_and(|theirs| theirs.has_id(PersonId::YOU));
        self.decided.iter().any(|&(id, same)| same == Some(own.id) && !is_you(id))
    }
}

/// They come from a file of before there were people, where a name was all that anyone had.
fn is_old(person: &Person) -> bool {
    person.ids().any(PersonId::is_from_name)
}

/// Gives a person those ids of `theirs` that nobody else has. Someone who was removed gets all of
/// their games back.
fn take_ids(own: &mut People, id: PersonId, theirs: &Person) {
    // An old file's person has a new id at each reading, which no game holds.
    let mut ids: Vec<PersonId> =
        theirs.ids().filter(|&other| other != theirs.id || !is_old(theirs)).collect();
    let is_theirs = |&id: &PersonId| id != PersonId::YOU && theirs.has_id(id);
    let returning = own.removed.extract_if(.., |removed| removed.iter().any(is_theirs));
    ids.extend(returning.flatten());
    for other in ids {
        if !own.knows(other)
            && let Some(person) = own.find_mut(id)
        {
            person.former_ids.push(other);
        }
    }
}

impl NewIds {
    pub fn of(&self, id: PersonId) -> Option<PersonId> {
        let new = self.pairs.iter().find(|&&(old, _)| old == id).map(|&(_, new)| new);
        new.or((self.keeps_unknown || id.is_unsure()).then_some(id))
    }

    pub fn give_to(&self, players: &mut Players) {
        players.change_each(|player| player.person = player.person.and_then(|id| self.of(id)));
    }
}
