//! Scores by week and month, a person's page, and the looks.

use ludo_client::TableIntent::LetComputersFinish;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Seat};

use crate::phone::*;

const HOUR: u64 = 3_600_000;
/// A Friday.
const NEW_YEAR_2027: u64 = 20_819 * 24 * HOUR;

/// Plays until the first of them has won one game at that time, and deletes the others.
fn win(phone: &mut Phone, at: u64, [winner, loser]: [&str; 2]) -> ResultView {
    phone.memory.set_clock(at);
    let loser = (loser, if loser.is_empty() { EASY } else { PERSON });
    loop {
        let result =
            phone.start(Preset::Quick, &[(winner, PERSON), loser]).tap(LetComputersFinish).result();
        if result.game.winners().eq([Seat::Red]) {
            return result;
        }
        phone.send(Intent::Forget(result.game.id));
    }
}

fn ranks(phone: &Phone, scores: &[Score]) -> Vec<(String, usize, u32)> {
    let name = |id| phone.view.people.find(id).unwrap().online_name().unwrap().to_string();
    scores
        .iter()
        .filter(|own| own.rank.is_some())
        .filter_map(|own| Some((name(own.person), own.rank?, own.with_people.wins)))
        .collect()
}

#[test]
fn weeks_and_months_are_the_devices_and_only_games_between_people_rank() {
    let mut memory = Memory::default();
    memory.utc_offset_seconds = 2 * 3600;
    let mut phone = Phone::launch(&memory);
    // Sunday the 27th, Monday the 28th, and either side of the device's midnight.
    win(&mut phone, NEW_YEAR_2027 - 99 * HOUR, ["Ana", "Rui"]);
    win(&mut phone, NEW_YEAR_2027 - 97 * HOUR, ["Ana", "Rui"]);
    win(&mut phone, NEW_YEAR_2027 - 3 * HOUR, ["Rui", "Ana"]);
    win(&mut phone, NEW_YEAR_2027 - HOUR, ["Rui", "Ana"]);
    assert_eq!(win(&mut phone, NEW_YEAR_2027, ["Ana", ""]).wins_this_month, None);
    assert_eq!(win(&mut phone, NEW_YEAR_2027 + HOUR, ["Rui", "Ana"]).wins_this_month, Some(2));

    let scores = phone.scores();
    assert_eq!(ranks(&phone, &scores.month), [("Rui".into(), 1, 2)]);
    assert_eq!(ranks(&phone, &scores.week), [("Rui".into(), 1, 3), ("Ana".into(), 2, 1)]);
    assert_eq!(ranks(&phone, &scores.all_time), [("Rui".into(), 1, 3), ("Ana".into(), 2, 2)]);
    let [ana, rui] = ["Ana", "Rui"].map(|name| phone.add(name).id);
    assert_eq!(
        scores.champions,
        [Champions { month: Day(20_819 - 31), people: vec![ana], wins: 2 }]
    );

    let page = phone.page("Ana");
    assert_eq!(
        (page.wins_in_a_row, page.most_wins_in_a_row, page.with_people),
        (0, 2, Tally { games: 5, wins: 2 })
    );
    assert_eq!(page.head_to_heads, [HeadToHead { other: rui, ahead: 2, behind: 3 }]);
}

#[test]
fn home_and_scores_play_a_game_again_with_the_same_people() {
    let mut phone = Phone::new();
    let first = phone
        .start(Preset::Quick, &[("Ana", PERSON), ("", EASY), ("Rui", PERSON)])
        .tap(LetComputersFinish)
        .result()
        .game;
    let table = phone.open(Place::Home).send(Intent::PlayAgain).table();
    assert_eq!(
        (&table.players, table.rules, table.turn.as_ref().unwrap().seat),
        (&first.players, first.rules, Seat::Green)
    );
    phone.start(Preset::Classic, &[("Eva", PERSON), ("", EASY)]);
    let table = phone.open(Place::Scores).send(Intent::Rematch(first.id)).table();
    assert_eq!((&table.players, table.rules), (&first.players, first.rules));
}

#[test]
fn a_look_comes_with_its_milestone_is_told_once_and_stays() {
    let mut phone = Phone::new();
    let gold = Intent::Change(Setting::Look(Look::Gold));
    assert_eq!(phone.send(gold.clone()).view.settings.die, Look::Ivory);
    assert_eq!(
        phone.send(Intent::Change(Setting::Look(Look::Garden))).view.settings.board,
        Look::Garden
    );
    let results = [1, 2, 3, 4, 5, 6].map(|hour| win(&mut phone, hour * HOUR, ["Ana", "Rui"]));
    assert_eq!(
        results.each_ref().map(|own| own.new_looks == [Look::Gold]),
        [false, false, false, false, true, false]
    );
    for result in results {
        phone.send(Intent::Forget(result.game.id));
    }
    assert_eq!(phone.send(gold).view.settings.die, Look::Gold);
}
