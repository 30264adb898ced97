//! What a result tells beside the places: how close it was, and the awards.

use ludo_core::engine::{BySeat, Event, Places, Position, Seat};

use crate::Sixes;
use crate::saves::games::PastGame;
use crate::view::{self, Award, Story};

/// Less than these is no feat, and no misfortune.
const LEAST_CAPTURES: u32 = 2;
const LEAST_COMEBACK: u32 = 20;
const LEAST_ROLLS: u32 = 12;

/// None for a game with no places.
pub fn of(past: &PastGame) -> Option<Story> {
    let (rules, places, events) = (past.record.rules, past.record.places?, &past.replay.events);
    let mut position = Position::new(rules, &past.record.position).ok()?;
    let players = past.info.players_credited(events);
    let (mut captures, mut deficits) = (BySeat::<u32>::default(), BySeat::<u32>::default());
    // Nobody has an award for what a computer did for them.
    let (mut own_events, mut was_played_for) = (Vec::new(), BySeat::<bool>::default());
    let mut squares_short = None;
    for (at, &event) in events.iter().enumerate() {
        position.apply(event.action()).ok()?;
        let seat = event.seat();
        let is_own = past.info.is_own_action(seat, at, players[seat].as_ref()?.level);
        own_events.extend(is_own.then_some(event));
        let Event::Moved { play, .. } = event else { continue };
        if is_own {
            captures[seat] += play.captures().count() as u32;
        } else {
            was_played_for[seat] = true;
        }
        let pieces = view::pieces_of(&position);
        let left = BySeat::from_fn(pieces.arms(), |seat| {
            view::side_squares_left(rules, position.board(), &pieces, seat)
        });
        note_deficits(&mut deficits, left, places);
        if position.seats().iter().any(|seat| position.place(seat) == Some(1)) {
            squares_short.get_or_insert(left);
        }
    }
    for seat in position.seats().iter() {
        // Partners come back together, and the first of them stands for both.
        let partner = rules.partner(seat);
        if was_played_for[seat]
            || partner.is_some_and(|other| other < seat || was_played_for[other])
        {
            deficits[seat] = 0;
        }
    }

    let awards = [
        only_most(captures, LEAST_CAPTURES)
            .map(|(seat, captures)| Award::MostCaptures { seat, captures }),
        only_most(deficits, LEAST_COMEBACK)
            .map(|(seat, squares)| Award::Comeback { seat, squares }),
        // On the Parchís board it is a five that brings a piece out.
        unluckiest(Sixes::by_seat(&own_events)).filter(|_| !rules.has_barriers()),
    ];
    Some(Story {
        squares_short: squares_short?,
        captures,
        sixes: Sixes::by_seat(&own_events),
        awards: awards.into_iter().flatten().collect(),
    })
}

/// Keeps each seat's greatest distance behind anyone whom it was to beat. Third place is no comeback.
fn note_deficits(deficits: &mut BySeat<u32>, left: BySeat<u32>, places: Places) {
    for (seat, place) in places.present().filter(|(_, place)| **place <= 2) {
        for (beaten, _) in places.present().filter(|(_, other)| *other > place) {
            deficits[seat] = deficits[seat].max(left[seat].saturating_sub(left[beaten]));
        }
    }
}

/// A tie has no winner.
fn only_most(counts: BySeat<u32>, least: u32) -> Option<(Seat, u32)> {
    let (seat, &most) = counts.iter().max_by_key(|(_, count)| **count)?;
    let is_alone = counts.iter().all(|(other, &count)| other == seat || count < most);
    (is_alone && most >= least).then_some((seat, most))
}

fn unluckiest(all: BySeat<Sixes>) -> Option<Award> {
    let has_fewer = |a: Sixes, b: Sixes| a.sixes * b.rolls < b.sixes * a.rolls;
    let (seat, &sixes) = all.iter().find(|&(seat, &own)| {
        own.rolls >= LEAST_ROLLS
            && has_fewer(own, Sixes { sixes: 1, rolls: 8 })
            && all.iter().all(|(other, &theirs)| {
                other == seat || theirs.rolls == 0 || has_fewer(own, theirs)
            })
    })?;
    Some(Award::Unluckiest { seat, sixes })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_or_a_small_count_earns_no_award() {
        assert_eq!(only_most(BySeat::from([1, 4, 3, 0]), 2), Some((Seat::Green, 4)));
        assert_eq!(only_most(BySeat::from([4, 4, 3, 0]), 2), None);
        assert_eq!(only_most(BySeat::from([1, 0, 0, 0]), 2), None);
    }

    #[test]
    fn the_unluckiest_has_the_smallest_share_of_sixes_and_under_one_in_eight() {
        let seat = |counts: [(u32, u32); 4]| match unluckiest(BySeat::from(
            counts.map(|(sixes, rolls)| Sixes { sixes, rolls }),
        ))? {
            Award::Unluckiest { seat, .. } => Some(seat),
            _ => None,
        };
        assert_eq!(seat([(5, 40), (0, 0), (6, 60), (0, 0)]), Some(Seat::Yellow));
        assert_eq!(seat([(4, 40), (0, 0), (6, 60), (0, 0)]), None);
        assert_eq!(seat([(9, 40), (0, 0), (8, 60), (0, 0)]), None);
    }
}
