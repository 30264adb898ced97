//! Which of the device's people sit in a room. Their ids stay here: a server hears only a name and
//! a face.

use ludo_api::{Kind, Room};
use ludo_core::engine::Seat;

use super::online_save::OnlineSave;
use crate::context::Context;
use crate::people::person::split_picture;
use crate::people::roster::People;
use crate::{Help, Person, Players};

/// The person of that seat's name. Under any other name, the player's own seat is "me".
pub fn person_at<'a>(room: &Room, seat: Seat, people: &'a People) -> Option<&'a Person> {
    let called = |seat: Seat| {
        let occupant = room.seats[seat]
            .as_ref()
            .filter(|own| own.kind == Kind::Human && room.is_yours(seat))?;
        people.called(&occupant.name)
    };
    let is_free = |me: &&Person| room.seats.present().all(|(other, _)| called(other) != Some(me));
    called(seat)
        .or_else(|| people.find(people.me.filter(|_| room.you == Some(seat))?).filter(is_free))
}

pub fn help_at(room: &Room, seat: Seat, people: &People) -> Help {
    person_at(room, seat, people).map(|person| person.help.without_advantage()).unwrap_or_default()
}

/// For a game that is about to be kept. A companion who is nobody here yet becomes a person, and so
/// does the next one who signs in on this device. `account` is the id of the one that played.
pub fn give_people(room: &Room, account: Option<String>, players: &mut Players, cx: &mut Context) {
    if room.you.is_some() {
        cx.ensure_me();
    }
    let is_next_person = account.filter(|_| room.you.is_some()).is_some_and(|id| {
        cx.saves
            .update(|online: &mut OnlineSave| *online.first_account.get_or_insert(id.clone()) != id)
    });
    for (seat, occupant) in room.seats.present().filter(|&(seat, _)| room.is_yours(seat)) {
        let is_theirs = |own: &&Person| !is_next_person || own.is_called(&occupant.name);
        let mut id = person_at(room, seat, &cx.people).filter(is_theirs).map(|person| person.id);
        if id.is_none() && occupant.kind == Kind::Human {
            let (name, picture) = split_picture(&occupant.name);
            let new = Person::unnamed(cx.people.new_id(&mut *cx.device));
            let new = Person { name, face: occupant.face.or(picture), colour: Some(seat), ..new };
            id = Some(new.id).filter(|_| cx.change_people(|people| people.add_unasked(new)));
        }
        if let Some(player) = &mut players[seat] {
            player.person = id;
        }
    }
}
