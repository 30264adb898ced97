//! The Scores screen: who has won most in a week, in a month and ever.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ludo_core::engine::{Family, Seat};

use super::played::{Games, Played};
use crate::saves::past_games::Summaries;
use crate::saves::save_store::SaveStore;
use crate::saves::summary;
use crate::view::{Champions, DuelScore, EndedGame, Score, ScoresView};
use crate::{Day, Sixes};

/// The latest games, with their players as they are called now.
pub fn past_games(games: Games, most: usize) -> Vec<EndedGame> {
    games.newest_first().into_iter().take(most).map(|summary| games.line(summary)).collect()
}

/// `listed` is how many past games to list.
pub fn scores(games: Games, listed: usize) -> ScoresView {
    let today = Day::today(games.device);
    let blank: Vec<Score> = games.people.all.iter().map(|person| Score::of(person.id)).collect();
    let (mut week, mut all_time) = (blank.clone(), blank.clone());
    let (mut months, mut duel) = (BTreeMap::<Day, Vec<Score>>::new(), DuelScore::default());
    for played in games.played() {
        count(&mut all_time, &played);
        if let Some(day) = games.day(&played) {
            count(months.entry(day.month()).or_insert_with(|| blank.clone()), &played);
            if day.week() == today.week() {
                count(&mut week, &played);
            }
        }
        if played.summary.game.rules.family() == Family::Duel {
            match played.summary.game.winners().next() {
                Some(Seat::WHITE) => duel.white += 1,
                Some(_) => duel.black += 1,
                None => duel.draws += 1,
            }
        }
    }
    let month = months.remove(&today.month()).unwrap_or(blank);
    let past_months = months.into_iter().rev().filter(|(month, _)| *month < today);
    ScoresView {
        today,
        week: ranked(week),
        month: ranked(month),
        all_time: ranked(all_time),
        champions: past_months.filter_map(|(month, scores)| champions(month, scores)).collect(),
        duel,
        past: past_games(games, listed),
        past_count: games.summaries.len(),
    }
}

fn count(scores: &mut [Score], played: &Played) {
    for (seat, &person) in played.people.present() {
        let Score { with_people, with_computers, .. } = &mut scores[person];
        let tally = if played.is_between_people(seat) { with_people } else { with_computers };
        tally.add(played.has_won(seat));
    }
}

/// The most wins come first. Equal wins share a rank, and are listed from the fewest games.
fn ranked(mut scores: Vec<Score>) -> Vec<Score> {
    scores.sort_by_cached_key(|Score { with_people, with_computers, .. }| {
        let games =
            if with_people.games > 0 { !with_people.games } else { with_computers.games.min(1) };
        Reverse(u64::from(with_people.wins) << 32 | u64::from(games))
    });
    let wins: Vec<u32> = scores.iter().map(|score| score.with_people.wins).collect();
    for score in scores.iter_mut().filter(|score| score.with_people.wins > 0) {
        score.rank = Some(1 + wins.iter().filter(|&&other| other > score.with_people.wins).count());
    }
    scores
}

fn champions(month: Day, scores: Vec<Score>) -> Option<Champions> {
    let mut first = ranked(scores);
    first.retain(|score| score.rank == Some(1));
    let wins = first.first()?.with_people.wins;
    Some(Champions { month, wins, people: first.iter().map(|score| score.person).collect() })
}

/// The sixes of people and of computers, over every past and running game with sealed dice.
pub fn sixes(summaries: &Summaries, saves: &mut SaveStore) -> [Sixes; 2] {
    let mut running = saves.running_games();
    running.retain(|(_, local)| !local.game.has_real_dice());
    let running = running.iter().map(|(_, local)| summary::sixes(local.game.events(), &local.info));
    let mut totals = [Sixes::default(); 2];
    for game in summaries.values().map(|summary| summary.sixes).chain(running) {
        for (total, side) in totals.iter_mut().zip(game) {
            total.sixes += side.sixes;
            total.rolls += side.rolls;
        }
    }
    totals
}
