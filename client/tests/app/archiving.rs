//! Past games, on their way from the store to the archive.

use ludo_client::view::*;
use ludo_client::*;

use crate::phone::*;

const PAST_1: &str = include_str!("../data/save-1/past-38df89b71e6aa2b3.json");
const SUMMARY_1: &str = include_str!("../data/archive-1/summary-38df89b71e6aa2b3.json");
const ID: &str = "38df89b71e6aa2b3";

/// A store as the first release left it.
fn released_store(games: u64) -> Memory {
    let memory = Memory::default();
    memory.lock().saves.extend((0..games).map(|id| (format!("past-{id:016x}"), PAST_1.into())));
    memory
}

fn past_games_in(memory: &Memory) -> Vec<String> {
    let saves = &memory.lock().saves;
    saves.iter().filter(|(key, _)| key.starts_with("past-")).map(|(_, text)| text.clone()).collect()
}

#[test]
fn the_first_releases_past_games_move_to_the_archive_unchanged() {
    let memory = released_store(45);
    for _ in 0..2 {
        assert_eq!(Phone::launch(&memory).scores().past.len(), 45);
        assert!(past_games_in(&memory).is_empty());
        assert_eq!(past_games_in(&memory.archive()), [PAST_1; 45]);
    }
}

#[test]
fn while_the_archive_refuses_them_they_stay_in_the_store_and_in_the_scores() {
    let memory = released_store(45);
    memory.archive().lock().refuses = Some(StoreError::Full);
    let mut phone = Phone::launch(&memory);
    assert_eq!((phone.scores().past.len(), past_games_in(&memory).len()), (45, 45));

    memory.refuse(None);
    assert_eq!((phone.running().len(), phone.scores().past.len()), (0, 45));
    assert!(past_games_in(&memory).is_empty());
}

#[test]
fn a_kill_half_way_through_a_move_counts_each_game_once() {
    let memory = released_store(3);
    memory.archive().lock().saves.insert(format!("past-{:016x}", 1), PAST_1.into());
    assert_eq!(Phone::launch(&memory).scores().past.len(), 3);
    assert_eq!(past_games_in(&memory.archive()).len(), 3);
}

#[test]
fn a_summary_of_version_1_or_a_damaged_one_is_made_again_and_kept() {
    let moved = Memory::default();
    moved.lock().saves.insert(format!("past-{ID}"), PAST_1.into());
    // Each device gives its people ids of its own.
    let listed = |phone: &mut Phone| {
        let mut past = phone.scores().past;
        past[0].players.change_each(|player| player.person = None);
        past
    };
    let past = listed(&mut Phone::launch(&moved));
    for summary in [SUMMARY_1, &SUMMARY_1[..40]] {
        let memory = Memory::default();
        let entries =
            [(format!("summary-{ID}"), summary.into()), (format!("past-{ID}"), PAST_1.into())];
        memory.archive().lock().saves.extend(entries);
        let mut phone = Phone::launch(&memory);
        assert_eq!((listed(&mut phone), phone.view.notice), (past.clone(), None));
        memory.archive().lock().saves.insert(format!("past-{ID}"), "never read".into());
        assert_eq!(listed(&mut Phone::launch(&memory)), past);
    }
}

#[test]
fn a_damaged_game_in_the_archive_is_set_aside_whole() {
    let memory = released_store(2);
    let mut phone = Phone::launch(&memory);
    let (key, archive) = (format!("past-{:016x}", 1), memory.archive());
    archive.lock().saves.insert(key.clone(), PAST_1[..300].into());
    phone.open(Place::Game("1".parse().unwrap()));
    assert_eq!(phone.view.notice, Some(Notice::Damaged(SaveKind::Game)));
    assert_eq!(phone.scores().past.len(), 1);
    assert_eq!(archive.lock().saves[&format!("damaged-1-{key}")], PAST_1[..300]);
}

#[test]
fn a_game_that_one_tab_deletes_leaves_anothers_scores_and_result() {
    let memory = released_store(2);
    let (mut first, mut second) = (Phone::launch(&memory), Phone::launch(&memory));
    assert_eq!(first.scores().past.len(), 2);
    let (mut third, id) = (Phone::launch(&memory), "1".parse().unwrap());
    third.open(Place::Game(id));
    second.send(Intent::Forget(id));
    assert_eq!(third.send(Intent::Refresh).view.notice, Some(Notice::NoSuchGame));
    let Screen::Scores(scores) = &first.send(Intent::Refresh).view.screen else { panic!() };
    assert_eq!(scores.past.len(), 1);
}
