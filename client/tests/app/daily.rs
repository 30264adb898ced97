//! Today's game, and its streak.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::Seat;

use crate::phone::*;

const HOUR: u64 = 3_600_000;
/// 29 December 2026.
const DAY: u64 = 20_816;

/// Home's card at noon on this day.
fn card(phone: &mut Phone, day: u64) -> DailyGame {
    phone.memory.set_clock((24 * day + 12) * HOUR);
    let Screen::Home(home) = &phone.open(Place::Home).view.screen else { panic!() };
    home.today
}

/// Gives the streak afterwards.
fn play(phone: &mut Phone, day: u64) -> u32 {
    assert_eq!(card(phone, day).state, DailyState::New);
    phone.send(Intent::PlayToday).finish().daily.unwrap().streak
}

#[test]
fn two_devices_with_one_date_play_the_same_game_in_any_time_zone() {
    let play_at = |hours_in_utc: u64, utc_offset_hours: i32| {
        let mut memory = Memory::default();
        memory.utc_offset_seconds = 3600 * utc_offset_hours;
        memory.set_clock(hours_in_utc * HOUR);
        let mut phone = Phone::launch(&memory);
        let result = phone.send(Intent::PlayToday).finish();
        let check = phone.open(Place::DiceCheck(result.game.id)).dice_check();
        assert!(check.are_public && check.finding == Finding::Checked);
        (
            DailyGame { game: "0".parse().unwrap(), ..result.daily.unwrap() },
            check.record.parse::<serde_json::Value>().unwrap()["actions"].take(),
        )
    };
    let (east, west) = (play_at(24 * DAY - 7, 8), play_at(24 * DAY + 29, -6));
    assert_eq!(east, west);
    assert_eq!((east.0.day, east.0.streak), (Day(DAY as i32), 1));
    assert!(matches!(east.0.state, DailyState::Ended { place: Some(_), accuracy: Some(_) }));
    assert_ne!(play_at(24 * DAY + 29, 0).1, west.1);
}

#[test]
fn the_dice_of_a_date_never_change() {
    let mut phone = Phone::new();
    card(&mut phone, DAY);
    assert!(
        phone
            .send(Intent::PlayToday)
            .table()
            .commitment
            .to_string()
            .starts_with("dcd7c3eac6502443")
    );
}

#[test]
fn a_reload_goes_on_with_the_one_try_and_nothing_gives_a_second() {
    let mut phone = Phone::new();
    card(&mut phone, DAY);
    phone.send(Intent::Change(Setting::Hints(true))).send(Intent::PlayToday).step_to_a_move();
    let log = phone.table().log.clone();
    phone.tap(TableIntent::HandOver(Seat::Red, HARD)).tap(TableIntent::LetComputersFinish);
    phone.tap(TableIntent::HandOver(Seat::Green, EASY)).tap(TableIntent::Hint);
    assert_eq!((&phone.table().hint, phone.table().offers_hint), (&None, false));

    let mut phone = Phone::launch(&phone.memory);
    assert_eq!((card(&mut phone, DAY).state, phone.running().len()), (DailyState::Running, 0));
    assert_eq!(phone.send(Intent::PlayToday).table().log, log);
    assert_eq!(phone.table().players[Seat::Green].as_ref().unwrap().level, HARD);
    let result = phone.finish();
    let again = phone.send(Intent::Rematch(result.game.id)).table();
    assert_eq!(again.challenge, None, "it has other dice");
    assert_eq!(Some(card(&mut phone, DAY)), result.daily);
    assert_eq!(phone.send(Intent::PlayToday).result().game, result.game);

    let is_deleted = |phone: &mut Phone| matches!(&phone.open(Place::Home).view.screen, Screen::Home(home) if home.is_today_deleted);
    assert!(!is_deleted(&mut phone));
    phone.send(Intent::Forget(result.game.id));
    assert!(is_deleted(&mut phone), "so no review is offered");
    assert_eq!(Some(card(&mut phone, DAY)), result.daily);
    assert_eq!(phone.send(Intent::PlayToday).view.place, Place::Home);
}

#[test]
fn a_day_that_is_missed_or_given_up_ends_the_streak() {
    let mut phone = Phone::new();
    assert_eq!([DAY, DAY + 1].map(|day| play(&mut phone, day)), [1, 2]);
    assert_eq!([DAY + 2, DAY + 3].map(|day| card(&mut phone, day).streak), [2, 0]);
    assert_eq!(play(&mut phone, DAY + 3), 1);
    card(&mut phone, DAY + 4);
    phone.send(Intent::PlayToday).tap(TableIntent::GiveUp);
    let DailyGame { state, streak, .. } = card(&mut phone, DAY + 4);
    assert_eq!((state, streak), (DailyState::Ended { place: None, accuracy: None }, 0));
}

#[test]
fn a_game_that_runs_past_midnight_counts_for_its_own_day() {
    let mut phone = Phone::new();
    card(&mut phone, DAY);
    let id = phone.send(Intent::PlayToday).table().id;
    assert_eq!(play(&mut phone, DAY + 1), 1);
    assert!(matches!(phone.running()[0].challenge, Some(Challenge::Daily(_))));
    phone.open(Place::Game(id)).finish();
    assert_eq!(card(&mut phone, DAY + 1).streak, 2);
}

#[test]
fn a_clock_set_back_makes_up_for_no_missed_day() {
    let mut phone = Phone::new();
    play(&mut phone, DAY);
    card(&mut phone, DAY + 3);
    assert!(matches!(card(&mut phone, DAY).state, DailyState::Ended { .. }));
    assert!(!card(&mut phone, DAY + 1).counts);
    assert_eq!([DAY + 1, DAY + 2, DAY + 3].map(|day| play(&mut phone, day)), [0, 0, 1]);
}

#[test]
fn a_look_at_home_in_the_wrong_year_costs_nothing() {
    let mut phone = Phone::new();
    play(&mut phone, DAY);
    card(&mut phone, DAY + 365);
    assert_eq!(play(&mut phone, DAY + 1), 2);
}

#[test]
fn after_a_clock_that_was_years_ahead_the_games_count_again() {
    let mut phone = Phone::new();
    play(&mut phone, DAY + 1000);
    assert_eq!([DAY, DAY + 1, DAY + 2].map(|day| play(&mut phone, day)), [0, 1, 2]);
}

#[test]
fn the_streak_moves_to_a_new_phone_and_an_import_adds_nothing_twice() {
    let (mut old, mut new) = (Phone::new(), Phone::new());
    for day in [DAY, DAY + 1] {
        play(&mut old, day);
    }
    assert_eq!(play(&mut new, DAY + 2), 1);
    let file = old.export();
    // Each phone has a "me" with games and no name, so only the player knows that they are one.
    let theirs = new.send(Intent::Import(file.clone())).view.namesakes.clone().unwrap().theirs.id;
    new.send(Intent::AnswerNamesakes { theirs, is_same: true, is_for_all: false }).import(&file);
    assert_eq!(card(&mut new, DAY + 2).streak, 3);
    assert_eq!(card(&mut new, DAY + 1), card(&mut old, DAY + 1));
}

#[test]
fn an_export_with_progress_of_version_1_opens_whole() {
    let mut phone = Phone::new();
    phone.send(Intent::Import(include_str!("../data/export-1-progress.json").into()));
    let DailyGame { state, streak, .. } = card(&mut phone, DAY + 1);
    assert!(
        matches!(state, DailyState::Ended { place: Some(_), accuracy: Some(_) }) && streak == 2
    );
    assert_eq!(phone.open(Place::Ladder).view.screen, Screen::Ladder { beaten: 1 });
    phone.holds_answers = true;
    let scores = phone.scores();
    assert_eq!(scores.past.iter().filter(|game| game.day.is_some()).count(), 2);
    assert_eq!(phone.totals(), [(String::new(), 3, 1)]);
    assert_eq!(phone.page("").accuracy.len(), scores.past.len());
}

#[test]
fn todays_game_goes_on_on_a_new_phone_and_a_finished_try_replaces_an_unfinished_one() {
    let mut old = Phone::new();
    play(&mut old, DAY);
    let running = card(&mut old, DAY + 1);
    let midway = old.send(Intent::PlayToday).step().export();
    let mut first_version: serde_json::Value = midway.parse().unwrap();
    first_version.as_object_mut().unwrap().remove("running_games");
    old.finish();
    let (finished, done) = (old.export(), card(&mut old, DAY + 1));

    for (file, state) in
        [(first_version.to_string(), DailyState::New), (midway, DailyState::Running)]
    {
        for gives_up in [false, true] {
            let mut new = Phone::new();
            new.import(&file);
            assert_eq!(card(&mut new, DAY + 1), DailyGame { state, ..running });
            assert_eq!(new.send(Intent::PlayToday).table().streak, 1, "the streak at stake");
            if gives_up {
                new.tap(TableIntent::GiveUp);
            }
            assert_eq!(new.open(Place::Settings).import(&finished).days, 1);
            assert_eq!(card(&mut new, DAY + 1), done);
            assert_eq!(new.scores(), old.scores());
        }
    }
}

#[test]
fn a_friends_record_of_todays_game_does_not_end_the_players_own() {
    let (mut friend, mut own) = (Phone::new(), Phone::new());
    play(&mut friend, DAY);
    let id = card(&mut friend, DAY).game;
    let record = friend.open(Place::DiceCheck(id)).dice_check().record;
    card(&mut own, DAY);
    assert_eq!((own.send(Intent::PlayToday).import(&record).games, own.totals()), (1, Vec::new()));
    assert_eq!(card(&mut own, DAY).state, DailyState::Running);
}

#[test]
fn a_review_stores_the_accuracy_that_the_result_had_no_time_for() {
    let mut phone = Phone::new();
    card(&mut phone, DAY);
    phone.send(Intent::PlayToday);
    while phone.table().turn.is_some() {
        phone.step();
    }
    assert!(matches!(card(&mut phone, DAY).state, DailyState::Ended { accuracy: None, .. }));
    let id = card(&mut phone, DAY).game;
    phone.open(Place::Review(id));
    assert!(matches!(card(&mut phone, DAY).state, DailyState::Ended { accuracy: Some(_), .. }));
}

#[test]
fn home_says_when_the_next_day_begins_in_the_devices_time_zone() {
    let mut memory = Memory::default();
    memory.utc_offset_seconds = -5 * 3600;
    memory.set_clock((24 * DAY + 12) * HOUR);
    let Screen::Home(home) = Phone::launch(&memory).view.screen else { panic!() };
    assert_eq!(home.tomorrow_at, (24 * (DAY + 1) + 5) * HOUR);
}

#[test]
fn a_finished_try_from_another_phone_ends_the_one_that_runs_here() {
    let (mut old, mut new) = (Phone::new(), Phone::new());
    play(&mut old, DAY);
    play(&mut new, DAY - 1);
    card(&mut new, DAY);
    new.send(Intent::PlayToday).step().open(Place::Settings);
    let theirs = new.send(Intent::Import(old.export())).view.namesakes.clone().unwrap().theirs.id;
    new.send(Intent::AnswerNamesakes { theirs, is_same: true, is_for_all: false });
    assert_eq!(card(&mut new, DAY).game, card(&mut old, DAY).game);
    let Screen::Home(home) = &new.view.screen else { panic!() };
    assert_eq!(home.games, []);
}
