//! How a standing table's members are called and drawn.

use ludo_api::{Face, Member, Name};
use ludo_client::presentation::words;
use ludo_client::view::{LobbyView, has_room};

use crate::parts::Likeness;

/// One who has only a face goes by its emoji on the server.
pub fn called(name: &Name, face: Option<Face>) -> String {
    match face.filter(|face| face.emoji() == name.to_string()) {
        Some(face) => words::face(face),
        None => words::typed(name),
    }
}

/// Members of one name are numbered, from the longest-standing.
pub fn member_name(view: &LobbyView, member: &Member) -> String {
    let name = called(&member.name, member.face);
    let key = member.name.key();
    let namesakes = Vec::from_iter(view.members().iter().filter(|other| other.name.key() == key));
    match namesakes.iter().position(|other| other.id == member.id) {
        Some(at) if namesakes.len() > 1 => t!("namesake", name = name, nth = at + 1),
        _ => name,
    }
}

pub fn likeness(face: Option<Face>) -> Likeness {
    face.map_or(Likeness::Stranger, Likeness::Person)
}

/// Only those with a seat are known to be here, and a full room has none for the others. The reader is here.
pub fn is_missed(view: &LobbyView, member: &Member) -> bool {
    let you = view.room.table.as_ref().and_then(|table| table.you);
    !member.is_here && you != Some(member.id) && (member.seat.is_some() || has_room(&view.room))
}

/// Why a member would not play if the game began now.
pub fn absence(view: &LobbyView, member: &Member) -> Option<String> {
    match is_missed(view, member) {
        true => Some(t!("table-not-here")),
        false => member.seat.is_none().then(|| t!("table-no-seat")),
    }
}
