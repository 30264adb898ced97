//! Whether a table counts, by all that can be told from the table alone.

use ludo_api::Ineligible::{self, *};
use ludo_core::{Verdict, Witness};

use crate::room::{Room, Sitter};
use crate::store::{Paperwork, PendingTable};

/// `room` is none if its rows do not replay.
pub fn check<'a>(table: &PendingTable, room: Option<&'a Room>) -> Result<&'a Room, Ineligible> {
    let room = room.ok_or(InvalidRecord)?;
    let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
    let sitters = room.state.seats.present().map(|(_, sitter)| sitter);
    let mut people = sitters.clone().filter_map(Sitter::person);
    let paperwork = table.seats.iter().flat_map(|seat| seat.paperwork);

    require(people.clone().count() == 4, NotFourPeople)?;
    require(room.state.places.is_some(), NotFinished)?;
    require(paperwork.clone().all(|papers| papers != Paperwork::NoAccount), NoAccount)?;
    require(paperwork.clone().all(|papers| papers == Paperwork::Current), OldTerms)?;
    require(!sitters.clone().any(|sitter| matches!(sitter, Sitter::Left(_))), SomeoneLeft)?;
    require(!people.any(|person| person.conduct.was_played_for), ComputerPlayed)?;

    // The commitment was stored apart from the room when the four were matched.
    let checked = table.commitment.zip(room.record().ok());
    let verdict = checked.map(|(commitment, record)| record.check(&Witness::of(commitment)));
    require(verdict == Some(Verdict::Checked), InvalidRecord).map(|()| room)
}
