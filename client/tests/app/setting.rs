//! The device's settings and a seat's own, and the games that follow from them.

use ludo_client::pace::{Timing, sample_lengths, usual_minutes};
use ludo_client::*;
use ludo_core::engine::{Level, Preset, Rules, Seat};

use crate::phone::*;

fn settings_from(save: &str) -> Settings {
    let memory = Memory::default();
    memory.lock().saves.insert("settings".into(), save.into());
    let phone = Phone::launch(&memory);
    assert_eq!(phone.view.notice, None);
    phone.view.settings
}

#[test]
fn a_new_player_gets_the_brisk_speed_and_a_saved_choice_stands() {
    let pace = |settings: Settings| (settings.speed, settings.move_for_me);
    assert_eq!(pace(Phone::new().view.settings), (Speed::Brisk, true));
    for (save, meaning) in [
        (r#"{"save":1,"theme":"dark"}"#, (Speed::Relaxed, false)),
        (r#"{"save":1,"fast_computers":false,"move_for_me":true}"#, (Speed::Relaxed, true)),
        (r#"{"save":1,"fast_computers":true,"move_for_me":false}"#, (Speed::Fast, false)),
    ] {
        assert_eq!(pace(settings_from(save)), meaning, "{save}");
    }
}

#[test]
fn version_2_settings_open_whole() {
    let all = Settings {
        speed: Speed::Fast,
        roll_for_me: true,
        move_for_me: false,
        hints: true,
        is_flat: true,
        big_pieces: true,
        speaks_turns: true,
        is_silent: true,
        mutes_strangers: false,
        has_no_vibration: true,
        theme: Theme::Dark,
        board: Look::Wood,
        die: Look::Ivory,
        language: "pt".to_owned().try_into().ok(),
    };
    assert_eq!(settings_from(include_str!("../data/save-2/settings.json")), all);
}

#[test]
fn a_seats_own_setting_is_saved_and_leaves_the_others_alone() {
    let mut phone = Phone::new();
    phone.start(Preset::Quick, &[("Ana", PERSON), ("Rui", PERSON)]);
    let own = Help { roll_for_me: Some(true), move_for_me: Some(false), ..Help::default() };
    phone.tap(TableIntent::SetHelp(Seat::Red, own));

    let mut phone = Phone::launch(&phone.memory);
    for _ in 0..40 {
        let turn = phone.turn();
        let is_automatic = match turn.choices.len() {
            0 => turn.seat == Seat::Red,
            1 => turn.seat != Seat::Red,
            _ => false,
        };
        assert_eq!(turn.is_automatic, is_automatic, "{turn:?}");
        phone.step();
    }
}

#[test]
fn the_quick_game_is_for_me_and_keeps_the_level_of_the_last_set_up_and_does_not_change_it() {
    let mut phone = Phone::new();
    let mut plan = phone.change(PeopleIntent::Introduce(draft("Ana"))).plan(LocalMode::Computer);
    plan.remove(Seat::Blue);
    plan.remove(Seat::Green);
    plan.change(Seat::Yellow, |player| player.level = EASY);
    phone.send(Intent::Start(plan.clone()));

    let table = phone.open(Place::Home).send(Intent::QuickGame).table();
    let players: Vec<_> =
        table.players.present().map(|(_, player)| (player.name.clone(), player.level)).collect();
    assert_eq!(table.rules, Rules::new(Preset::Quick));
    assert_eq!(
        players,
        [(Name::new("Ana").ok(), PERSON), (None, EASY), (None, EASY), (None, EASY)]
    );
    assert_eq!(phone.plan(LocalMode::Computer), plan);
}

#[test]
fn the_time_that_is_told_follows_the_speed_and_allows_for_the_player() {
    let players = Players::from_fn(4, |seat| {
        Some(Player { level: (seat != Seat::Red).then_some(Level::Medium), ..Player::default() })
    });
    let [relaxed, brisk, fast] = Speed::ALL.map(|speed| {
        let settings = Settings { speed, ..Settings::default() };
        let told = usual_minutes(sample_lengths(Rules::default(), &players, settings)).unwrap();
        let played = (100..120)
            .map(|seed| Timing::of_game(Rules::default(), &players, settings, seed).unwrap().ms);
        let by_the_timers = played.sum::<u32>() / 20 / 60_000;
        assert!(
            (by_the_timers + 1..=by_the_timers + 6).contains(&told),
            "{told} for {by_the_timers}"
        );
        told
    });
    assert!(relaxed > brisk && brisk > fast);
}
