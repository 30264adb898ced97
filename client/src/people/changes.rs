//! Carries out what the player asks for their people, on any screen.

use std::task::Poll;

use ludo_api::Status;

use super::person::{Person, PersonDraft, PersonError};
use super::person_id::PersonId;
use super::roster::{MAX_PEOPLE, People};
use crate::PeopleIntent;
use crate::context::Context;
use crate::online::room_list;
use crate::saves::name_changes::NameChange;
use crate::saves::preferences::LastChoices;
use crate::saves::progress::AllProgress;
use crate::view::Notice;

/// What has to wait until the past games have been read.
#[derive(Default)]
pub struct PeopleChanges {
    merge: Option<[PersonId; 2]>,
    /// Old games are looked for once at each launch, so that a blocked archive does not nag.
    has_looked: bool,
}

impl PeopleChanges {
    pub fn handle(&mut self, intent: PeopleIntent, cx: &mut Context) {
        cx.notices.remove_person_errors();
        let outcome = match intent {
            PeopleIntent::Add(draft) => {
                let id = cx.people.new_id(&mut *cx.device);
                cx.change_people(|people| add(people, id, &draft))
            }
            PeopleIntent::Edit(id, draft) => cx.change_people(|people| edit(people, id, &draft)),
            PeopleIntent::Introduce(draft) => {
                let me = cx.ensure_me().id;
                cx.change_people(|people| edit(people, me, &draft))
            }
            PeopleIntent::Remove(id) => remove(id, cx),
            PeopleIntent::Merge { from, into } => return self.merge = Some([from, into]),
            PeopleIntent::SetHelp(id, help) => return cx.set_help(id, help),
            PeopleIntent::PlayAs(id) => return cx.change_people(|people| play_as(people, id)),
            PeopleIntent::Decline => return cx.change_people(|people| people.has_declined = true),
        };
        if let Err(error) = outcome {
            cx.notices.push(Notice::Person(error));
        }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        self.has_looked = self.has_looked || !cx.has_unread_old_games();
        if self.merge.is_none() && self.has_looked {
            return;
        }
        let running = if self.merge.is_some() { cx.saves.running_games() } else { Vec::new() };
        let Poll::Ready(games) = cx.read_games() else { return };
        self.has_looked = true;
        let Some([from, into]) = self.merge.take() else { return };
        let past = games.summaries.values().map(|summary| &summary.game.players);
        let mut all = past.chain(running.iter().map(|(_, local)| &local.info.players));
        // A second tap finds the two merged already.
        let are_two = games.people.index_of(from) != games.people.index_of(into);
        if are_two
            && all.any(|seats| games.people.sat_in(from, seats) && games.people.sat_in(into, seats))
        {
            cx.notices.push(Notice::Person(PersonError::HaveMet));
        } else if !games.is_whole {
            cx.notices.push(Notice::ArchiveBlocked);
        } else {
            cx.change_people(|people| people.merge(from, into));
        }
    }
}

fn add(people: &mut People, id: PersonId, draft: &PersonDraft) -> Result<(), PersonError> {
    if people.all.iter().filter(|person| person.is_introduced()).count() >= MAX_PEOPLE {
        return Err(PersonError::TooMany);
    }
    let (name, face) = draft.check(people.all.iter())?;
    people.all.push(Person { name, face: Some(face), colour: draft.colour, ..Person::unnamed(id) });
    Ok(())
}

fn edit(people: &mut People, id: PersonId, draft: &PersonDraft) -> Result<(), PersonError> {
    let (name, face) = draft.check(people.all.iter().filter(|other| !other.has_id(id)))?;
    if let Some(person) = people.find_mut(id) {
        (person.name, person.face, person.colour) = (name, Some(face), draft.colour);
    }
    Ok(())
}

fn play_as(people: &mut People, id: PersonId) {
    let (mut last, Some(next)) = (people.me(), people.find(id).map(|next| next.id)) else { return };
    // Only "me" can be called "You", so whoever that was needs a face now.
    if let Some(index) = people.index_of(last.id).filter(|_| last.id != next) {
        people.make_distinct(&mut last);
        people.all[index] = last;
    }
    people.me = Some(next);
}

/// Whether they have a seat in a game that has not ended, here or in a room.
pub fn is_playing(id: PersonId, cx: &mut Context) -> bool {
    let mut rooms = room_list::saved_games(cx);
    rooms.retain(|room| room.status == Status::Playing);
    let is_in_room = rooms.iter().any(|room| {
        let name = room.players[room.you].as_ref().and_then(|player| player.name.as_ref());
        name.and_then(|name| cx.people.called(name)).unwrap_or(&cx.people.me()).has_id(id)
    });
    let running = cx.saves.running_games();
    is_in_room || running.iter().any(|(_, local)| cx.people.sat_in(id, &local.info.players))
}

fn remove(id: PersonId, cx: &mut Context) -> Result<(), PersonError> {
    let Some(person) = cx.people.find(id).cloned() else { return Ok(()) };
    if is_playing(id, cx) {
        return Err(PersonError::IsPlaying);
    }
    NameChange::RemovePerson { ids: person.ids().collect() }.start(cx);
    cx.change_people(|people| people.remove(id));
    cx.saves.update(|progress: &mut AllProgress| progress.remove(&person));
    cx.saves
        .update(|last: &mut LastChoices| last.plans().for_each(|plan| plan.remove_person(&person)));
    Ok(())
}
