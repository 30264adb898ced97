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

/// What a lobby calls its seats and its members. Members of one name are numbered, from the longest-standing.
pub struct Names<'a> {
    view: &'a LobbyView,
    cast: Cast,
    /// The number of each member who has a namesake, by their id.
    numbers: Vec<(u32, usize)>,
}

impl<'a> Names<'a> {
    pub fn of(view: &'a LobbyView) -> Self {
        let keys = Vec::from_iter(view.members().iter().map(|member| member.name.key()));
        let mut numbers = Vec::new();
        for (at, member) in view.members().iter().enumerate() {
            let count_in = |some: &[_]| some.iter().filter(|&key| *key == keys[at]).count();
            if count_in(&keys) > 1 {
                numbers.push((member.id, count_in(&keys[..=at])));
            }
        }
        Self { view, cast: cast_as_drawn(view), numbers }
    }

    /// With the seats' long names cut short.
    pub fn brief(self) -> Self {
        Self { cast: self.cast.brief(), ..self }
    }

    pub fn member(&self, member: &Member) -> String {
        self.numbered(member).unwrap_or_else(|| called(&member.name, member.face))
    }

    /// Whoever has this seat, as the list of members calls them.
    pub fn seat(&self, seat: Seat) -> String {
        let member = self.view.members().iter().find(|member| member.seat == Some(seat));
        let numbered = member.and_then(|member| self.numbered(member));
        numbered.unwrap_or_else(|| self.cast.name(self.view.corner(seat)))
    }

    /// Empty if there is none.
    pub fn host(&self) -> String {
        self.view.room.host.map(|seat| self.seat(seat)).unwrap_or_default()
    }

    fn numbered(&self, member: &Member) -> Option<String> {
        let &(_, nth) = self.numbers.iter().find(|(id, _)| *id == member.id)?;
        Some(t!("namesake", name = called(&member.name, member.face), nth = nth))
    }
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

/// Whether there is a seat for this member, which they are not in. The reader is not missed.
pub fn is_missed(view: &LobbyView, member: &Member) -> bool {
    let is_reader = view.room.your_member_id() == Some(member.id);
    let has_place = member.seat.is_some() || has_room(&view.room) || view.room.held_seats() > 0;
    !member.is_here && !is_reader && has_place
}

/// Why a member would not play if the game began now. One with no seat may well be looking on, so
/// only those with a seat are said not to be here.
pub fn absence(view: &LobbyView, member: &Member) -> Option<String> {
    match member.seat {
        Some(_) => is_missed(view, member).then(|| t!("table-not-here")),
        None => Some(t!("table-not-seated")),
    }
}
