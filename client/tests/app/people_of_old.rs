//! Saves and exports from before there were people.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Seat};
use serde_json::{Value, json};

use crate::phone::*;

fn lines<const N: usize>(lines: [(&str, u32, u32); N]) -> Vec<(String, u32, u32)> {
    lines.map(|(name, games, wins)| (name.into(), games, wins)).into()
}

/// A save of version 2, with a summary of version 1, in which the first of two has won.
fn old_game(number: u64, players: [Value; 2], dealt: Value) -> (GameId, Value) {
    let mut source = Phone::new();
    source.memory.set_clock(number * 1000);
    loop {
        let game = source
            .start(Preset::Quick, &[("", PERSON); 2])
            .tap(TableIntent::LetComputersFinish)
            .result()
            .game;
        if game.winners().eq([Seat::Red]) {
            let mut save: Value =
                source.open(Place::DiceCheck(game.id)).dice_check().record.parse().unwrap();
            (save["save"], save["dealt"]) = (json!(2), dealt);
            save["players"] = json!([players[0], null, players[1], null]);
            return (game.id, save);
        }
    }
}

fn named(name: &str) -> Value {
    json!({"name": Some(name).filter(|name| !name.is_empty()), "level": null})
}

fn old_games() -> Vec<(GameId, Value)> {
    let computer = || json!({"name": null, "level": "easy"});
    let online = |seat: Value, was_watched| json!({"finding": "checked", "was_watched": was_watched, "seat": seat});
    let games = [
        ([named("Tim"), named("Hi\u{1ebf}u")], Value::Null),
        ([named("Hi\u{ea}\u{301}u"), named("🐶 Tim")], Value::Null),
        ([named(""), computer()], Value::Null),
        ([named(""), named("")], Value::Null),
        ([named("Eva"), named("🐱 Eva")], Value::Null),
        ([named("🦄"), computer()], Value::Null),
        ([named("Far friend"), named("tim")], online(json!(2), false)),
        ([named("Tim"), named("Stranger")], online(Value::Null, false)),
        ([named("Tim"), named("Watched")], online(Value::Null, true)),
    ];
    (1..).zip(games).map(|(number, (players, dealt))| old_game(number, players, dealt)).collect()
}

fn expected() -> Vec<(String, u32, u32)> {
    lines([
        ("", 1, 1),
        ("Eva", 1, 0),
        ("Eva 2", 1, 1),
        ("Hi\u{ea}\u{301}u", 2, 1),
        ("Tim", 4, 2),
        ("🦄", 1, 1),
    ])
}

#[test]
fn old_saves_become_people_with_every_game_and_win() {
    let memory = Memory::default();
    let summary = include_str!("../data/archive-1/summary-38df89b71e6aa2b3.json");
    for (id, save) in old_games() {
        let saves =
            [(format!("past-{id}"), save.to_string()), (format!("summary-{id}"), summary.into())];
        memory.archive().lock().saves.extend(saves);
    }
    let games = |memory: &Memory| {
        memory
            .archive()
            .lock()
            .saves
            .clone()
            .into_iter()
            .filter(|(key, _)| key.starts_with("past-"))
            .collect::<Vec<_>>()
    };
    let before = games(&memory);
    let mut phone = Phone::launch(&memory);
    assert_eq!(phone.totals(), expected());
    assert_eq!(["Tim", "Eva"].map(|name| phone.add(name).face), [Some(Face::Dog), Some(Face::Cat)]);
    assert_eq!((Phone::launch(&memory).totals(), games(&memory)), (expected(), before));

    let mut next = Phone::new();
    assert_eq!(next.import(&phone.export()).left_out, LeftOut::default());
    assert_eq!(next.totals(), expected());
}

#[test]
fn an_old_export_joins_by_name_with_no_question_and_a_second_time_adds_nothing() {
    let games: Vec<Value> = old_games().into_iter().map(|(_, save)| save).collect();
    let file = json!({"ludo_export": 2, "games": games, "rule_sets": []}).to_string();
    let mut phone = Phone::new();
    phone.add("Tim");
    assert_eq!((phone.import(&file).people, phone.totals()), (4, expected()));
    let tim = phone.add("Tim").id;
    phone.change(PeopleIntent::Edit(tim, draft("Timothy")));
    assert_eq!(phone.import(&file), Imported::default());
}

#[test]
fn the_exports_of_both_releases_have_every_win_under_the_right_person() {
    for (file, totals) in [
        (include_str!("../data/export-1.json"), lines([("Ana", 2, 0), ("Rui", 1, 1)])),
        (include_str!("../data/export-2.json"), lines([("", 1, 0)])),
    ] {
        let mut phone = Phone::new();
        phone.import(file);
        assert_eq!(phone.totals(), totals);
    }
}
