//! One person's page.

use std::cmp::Reverse;

use ludo_core::engine::{Level, Seat};

use super::played::{Games, Played};
use crate::view::{HeadToHead, PersonView, Tally};
use crate::{AwardKind, GameId, Person};

const CHARTED_GAMES: usize = 30;

/// All that follows from the past games. `index` is the person's among the people.
pub fn person(games: Games, index: usize) -> PersonView {
    let all = &games.people.all;
    let mut view = PersonView::of(all[index].clone());
    let mut rivals: Vec<HeadToHead> = all.iter().map(|other| HeadToHead::with(other.id)).collect();
    let mut computers = [Tally::default(); Level::ALL.len()];
    let own = own_games(games, index);
    for (played, seat) in own.iter().rev() {
        let (seat, has_won) = (*seat, played.has_won(*seat));
        match played.computer_level(seat) {
            Some(level) => computers[level as usize].add(has_won),
            None => {
                view.with_people.add(has_won);
                view.wins_in_a_row = if has_won { view.wins_in_a_row + 1 } else { 0 };
                view.most_wins_in_a_row = view.most_wins_in_a_row.max(view.wins_in_a_row);
            }
        }
        for (other, &rival) in played.people.present() {
            rivals[rival].ahead += u32::from(played.place(seat) < played.place(other));
            rivals[rival].behind += u32::from(played.place(seat) > played.place(other));
        }
        for (kind, count) in AwardKind::ALL.into_iter().zip(&mut view.awards) {
            *count += u32::from(played.summary.awards.contains(&(seat, kind)));
        }
    }
    rivals.retain(|rival| rival.ahead + rival.behind > 0);
    rivals.sort_by_cached_key(|rival| Reverse(u64::from(rival.ahead + rival.behind)));
    view.head_to_heads = rivals;
    view.with_computers =
        Level::ALL.iter().copied().zip(computers).filter(|(_, own)| own.games > 0).collect();
    for (played, seat) in charted(&own) {
        let rated = played.summary.accuracy.iter().flatten().find(|rated| rated.seat == *seat);
        view.accuracy.splice(0..0, rated.copied());
    }
    let met: Vec<_> = games
        .summaries
        .values()
        .filter(|own| games.people.sat_in(all[index].id, &own.game.players))
        .collect();
    let has_met =
        |other: &&Person| met.iter().any(|own| games.people.sat_in(other.id, &own.game.players));
    view.has_met = all.iter().filter(has_met).map(|other| other.id).collect();
    view
}

/// The games that their chart of accuracy still lacks, the newest last.
pub fn unrated(games: Games, index: usize) -> Vec<GameId> {
    let own = own_games(games, index);
    let lacking = charted(&own).filter(|(played, _)| played.summary.accuracy.is_none());
    let mut ids: Vec<GameId> = lacking.map(|(played, _)| played.summary.game.id).collect();
    ids.reverse();
    ids
}

/// The newest first, each with their seat.
fn own_games(games: Games<'_>, index: usize) -> Vec<(Played<'_>, Seat)> {
    let with_seat = |played| Played::seat_of(&played, index).map(|seat| (played, seat));
    games.played().into_iter().filter_map(with_seat).collect()
}

fn charted<'a>(own: &'a [(Played<'a>, Seat)]) -> impl Iterator<Item = &'a (Played<'a>, Seat)> {
    let is_unaided = |(played, seat): &&(Played, Seat)| {
        played.summary.game.players[*seat]
            .as_ref()
            .is_some_and(|player| !player.has_had_advantage())
    };
    own.iter().filter(is_unaided).take(CHARTED_GAMES)
}
