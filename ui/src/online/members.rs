//! How a standing table's members are called and drawn.

use ludo_api::{Face, Member, Name};
use ludo_client::Players;
use ludo_client::presentation::{Cast, words};
use ludo_client::view::{LobbyView, has_room};
use ludo_core::engine::Seat;

use crate::parts::Likeness;

/// One who has only a face goes by its emoji on the server.
pub fn called(name: &Name, face: Option<Face>) -> String {
    match face.filter(|face| face.emoji() == name.to_string()) {
        Some(face) => words::face(face),
        None => words::typed(name),
    }
}

/// Members of one name are numbered, from the longest-standing.
fn numbered(view: &LobbyView, member: &Member) -> Option<String> {
    let key = member.name.key();
    let namesakes = Vec::from_iter(view.members().iter().filter(|other| other.name.key() == key));
    let at = namesakes.iter().position(|other| other.id == member.id)?;
    let name = called(&member.name, member.face);
    (namesakes.len() > 1).then(|| t!("namesake", name = name, nth = at + 1))
}

pub fn member_name(view: &LobbyView, member: &Member) -> String {
    numbered(view, member).unwrap_or_else(|| called(&member.name, member.face))
}

/// Whoever has this seat, as the list of members calls them.
pub fn seat_name(view: &LobbyView, seat: Seat) -> String {
    name_in(view, cast_as_drawn(view), seat)
}

pub fn brief_seat_name(view: &LobbyView, seat: Seat) -> String {
    name_in(view, cast_as_drawn(view).brief(), seat)
}

fn name_in(view: &LobbyView, cast: Cast, seat: Seat) -> String {
    let member = view.members().iter().find(|member| member.seat == Some(seat));
    member.and_then(|member| numbered(view, member)).unwrap_or_else(|| cast.name(view.corner(seat)))
}

/// A name may hold a colour, which has to be that of the corner where its player is drawn.
fn cast_as_drawn(view: &LobbyView) -> Cast {
    let mut players = Players::from_fn(view.players.arms(), |_| None);
    for (seat, player) in view.players.present() {
        players[view.corner(seat)] = Some(player.clone());
    }
    Cast::new(view.room.rules, &players)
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
