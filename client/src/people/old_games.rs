//! Whose the seats are in a game that was saved before there were people. Each gets an id that is
//! made from its name, so the save itself never has to be written again.

use ludo_core::engine::{Seat, Seats};

use super::person_id::PersonId;
use crate::saves::game_info::GameInfo;

pub fn give_ids(info: &mut GameInfo) {
    let seats = || info.players.present().map(|(seat, _)| seat);
    let people_at = |at: usize| -> Seats {
        seats().filter(|&seat| info.level_at(seat, at).is_none()).collect()
    };
    let taken_over = info.handovers.iter().filter(|change| change.level.is_none());
    let people: Seats = people_at(0).iter().chain(taken_over.map(|change| change.seat)).collect();
    let owner = info.owner.as_ref().map(|owner| owner.seat);
    let (sure, unsure) = match info.dealt {
        None => (people, Seats::default()),
        Some(dealt) if dealt.was_watched => return,
        Some(dealt) if dealt.seat.is_some() => (dealt.seat.into_iter().collect(), Seats::default()),
        // Several shared this device, so two people are all of them.
        Some(_) if owner.is_some() && people.len() == 2 => (people, Seats::default()),
        Some(_) => (owner.into_iter().collect(), people),
    };
    let only_person = |people: Seats| people.iter().next().filter(|_| people.len() == 1);
    let you: Option<Seat> = only_person(people_at(0)).or(only_person(people_at(usize::MAX)));

    let mut names = Vec::new();
    for seat in people.iter().filter(|&seat| sure.contains(seat) || unsure.contains(seat)) {
        let Some(player) = &mut info.players[seat] else { continue };
        player.person = match &player.name {
            Some(name) => {
                let spelling = name.to_string().to_lowercase();
                let nth = names.iter().filter(|&other| *other == spelling).count();
                names.push(spelling);
                Some(PersonId::of_old_name(name, nth, sure.contains(seat)))
            }
            // Online, a seat has no name only once it has been erased.
            None => (you == Some(seat) && info.dealt.is_none()).then_some(PersonId::YOU),
        };
    }
}
