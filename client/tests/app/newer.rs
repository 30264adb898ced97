//! Saves that a later version wrote, with a rule that this one does not know. Their version says so.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Level, Preset, Rules};

use crate::phone::*;

const TWO: [(&str, Option<Level>); 2] = [("Ana", PERSON), ("Rui", PERSON)];
const FUTURES: [&str; 2] = [r#""preset":"quick","flying_sixes":true"#, r#""preset":"moon""#];

/// A game of Quick with the future's rules, which a record of the next format holds.
fn from_the_future(text: &str, future: &str) -> String {
    let quick = r#""preset":"quick""#;
    text.replace(
        &format!(r#""format":2,"rules":{{{quick}"#),
        &format!(r#""format":99,"rules":{{{quick}"#),
    )
    .replace(quick, future)
}

/// Gives Quick's rules in this save the future's, and returns the save.
fn rewrite(memory: &Memory, key: &str, future: &str) -> String {
    let text = from_the_future(&memory.lock().saves[key], future);
    assert!(text.contains(future));
    memory.lock().saves.insert(key.into(), text.clone());
    text
}

#[test]
fn a_running_game_asks_for_an_update_stays_untouched_and_costs_no_other() {
    for future in FUTURES {
        let mut phone = Phone::new();
        phone.start(Preset::Classic, &TWO);
        let id = phone.start(Preset::Quick, &TWO).table().id;
        let key = format!("game-{id}");
        let save = rewrite(&phone.memory, &key, future);

        for _ in 0..2 {
            let mut phone = Phone::launch(&phone.memory);
            assert_eq!(phone.view.notice, Some(Notice::Newer(SaveKind::Game)));
            assert_eq!(phone.running().len(), 1);
            phone.open(Place::Game(id)).send(Intent::Forget(id)).start(Preset::Duel, &TWO);
            phone.tap(TableIntent::GiveUp);
            assert_eq!(phone.memory.lock().saves[&key], save);
        }
    }
}

#[test]
fn a_past_game_asks_for_an_update_stays_untouched_and_costs_no_other() {
    for future in FUTURES {
        let mut phone = Phone::new();
        phone.start(Preset::Classic, &TWO).tap(TableIntent::GiveUp);
        let id = phone.start(Preset::Quick, &TWO).tap(TableIntent::GiveUp).result().game.id;
        let archive = phone.memory.archive();
        for prefix in ["past", "summary"] {
            rewrite(&archive, &format!("{prefix}-{id}"), future);
        }
        let before = archive.lock().saves.clone();

        let mut phone = Phone::launch(&phone.memory);
        assert_eq!(phone.scores().past.len(), 1);
        assert_eq!(phone.view.notice, Some(Notice::Newer(SaveKind::Game)));
        assert!(phone.export().contains(future));
        assert_eq!(archive.lock().saves, before);
    }
}

#[test]
fn named_rules_that_cannot_be_read_stay_beside_those_that_are_saved_later() {
    let mut phone = Phone::new();
    let save = |name, preset| Intent::SaveRules(Name::new(name).unwrap(), Rules::new(preset));
    phone.send(save("Old", Preset::Classic)).send(save("Future", Preset::Quick));
    rewrite(&phone.memory, "rule-sets", FUTURES[0]);

    let mut phone = Phone::launch(&phone.memory);
    phone.send(save("New", Preset::Duel)).open(Place::Setup(LocalMode::Couch));
    let Screen::Setup(setup) = &phone.view.screen else { panic!() };
    assert_eq!(
        (setup.rule_sets.len(), phone.view.notice),
        (2, Some(Notice::Damaged(SaveKind::RuleSets)))
    );
    assert!(phone.memory.lock().saves["rule-sets"].contains(FUTURES[0]));
}

#[test]
fn an_import_takes_what_it_can_read_and_says_that_the_rest_needs_an_update() {
    let mut old = Phone::new();
    for preset in [Preset::Classic, Preset::Quick] {
        old.start(preset, &TWO).tap(TableIntent::GiveUp);
    }
    let file = old.export();
    let file = from_the_future(&file, FUTURES[0]);
    // The last set-up has that rule too, under a version that does not say so.
    let imported = Imported {
        people: 2,
        games: 1,
        left_out: LeftOut { newer: 1, damaged: 1, ..LeftOut::default() },
        ..Imported::default()
    };
    assert_eq!(
        Phone::new().send(Intent::Import(file)).view.notice,
        Some(Notice::Imported(imported))
    );
}
