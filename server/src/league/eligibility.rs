//! Whether a table counts, by all that can be told from the table alone.

use ludo_api::Ineligible::{self, *};
use ludo_core::engine::{Verdict, Witness};
use ludo_rooms::room::{Room, SeatHolder};

use super::table_store::{AccountStatus, PendingTable};

/// `room` is none if its rows do not replay.
pub fn check<'a>(table: &PendingTable, room: Option<&'a Room>) -> Result<&'a Room, Ineligible> {
    let room = room.ok_or(InvalidRecord)?;
    let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
    let holders = room.state.seats.present().map(|(_, holder)| holder);
    let mut people = holders.clone().filter_map(SeatHolder::person);
    let account_status = table.seats.iter().flat_map(|seat| seat.account_status);

    require(people.clone().count() == 4, NotFourPeople)?;
    require(room.state.places.is_some(), NotFinished)?;
    room.state.repeat_limit.map_or(Ok(()), Err)?;
    require(account_status.clone().all(|status| status != AccountStatus::NoAccount), NoAccount)?;
    require(account_status.clone().all(|status| status == AccountStatus::Current), OldTerms)?;
    require(!holders.clone().any(|holder| matches!(holder, SeatHolder::Left(_))), SomeoneLeft)?;
    require(!people.any(|person| person.conduct.was_played_for), ComputerPlayed)?;

    // The commitment was stored apart from the room when the four were matched.
    let checked = table.commitment.zip(room.record().ok());
    let witness = |commitment| Witness::of(commitment).with_opening(room.state.first_position());
    let verdict = checked.map(|(commitment, record)| record.check(&witness(commitment)));
    require(verdict == Some(Verdict::Checked), InvalidRecord).map(|()| room)
}
