//! What became of a player's pieces while they were not looking.

use ludo_api::Room;
use ludo_core::engine::{Event, Landing, Seat};

use super::room_connection::RoomConnection;
use crate::view::Missed;

/// The actions of an absence that the player has not been told about.
pub fn untold_absence(connection: &RoomConnection) -> Option<[usize; 2]> {
    let room = connection.room.as_ref()?;
    let own = room.seats.present().filter(|&(seat, _)| room.is_yours(seat));
    let missed = own.filter_map(|(_, occupant)| occupant.missed).max_by_key(|&[_, until]| until);
    missed.filter(|&[from, until]| until > from.max(connection.save.told_until))
}

/// In such an absence, or else since the last visit to a slow room if there is anything to tell.
pub fn missed(connection: &RoomConnection) -> Option<Missed> {
    let (room, events) = (connection.room.as_ref()?, &connection.table.confirmed.as_ref()?.events);
    if let Some([from, until]) = untold_absence(connection) {
        let is_played_for = |seat: Seat, at: usize| {
            let mut runs = room.seats[seat].iter().flat_map(|occupant| &occupant.played_for);
            runs.any(|&[from, until]| (from..until).contains(&at))
        };
        return count(events, [from, until], room, is_played_for);
    }
    // A move of the player's own makes all before it seen, so each of these was made for them.
    let missed = count(events, connection.table.skipped?, room, |_, _| true)?;
    let missed = Missed { is_between_visits: true, ..missed };
    (missed.lost > 0 || room.autoplay && missed.moves > 0).then_some(missed)
}

fn count(
    events: &[Event],
    [from, until]: [usize; 2],
    room: &Room,
    is_played_for: impl Fn(Seat, usize) -> bool,
) -> Option<Missed> {
    let mut missed = Missed::default();
    for (at, event) in (from..).zip(events.get(from..until)?) {
        if let Event::Moved { seat, play, .. } = *event {
            if room.is_yours(seat) && is_played_for(seat, at) {
                missed.moves += 1;
                missed.captured += play.captures().count();
                missed.home += usize::from(play.landing == Landing::Home);
            }
            missed.lost += play
                .captures()
                .filter(|&(victim, _)| room.is_yours(room.rules.player_of(victim)))
                .count();
        }
    }
    Some(missed)
}
