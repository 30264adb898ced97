//! Export and import, for a new phone.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Rules};
use serde_json::{Value, json};

use crate::phone::*;

const EXPORT_1: &str = include_str!("../data/export-1.json");

fn import(phone: &mut Phone, text: &str) -> Option<Notice> {
    phone.send(Intent::Import(text.into())).view.notice
}

fn added(games: u32, rule_sets: u32, left_out: u32) -> Option<Notice> {
    Some(Notice::Imported(Imported { games, rule_sets, left_out, has_newer: false }))
}

#[test]
fn a_new_phone_gets_the_games_scores_and_rules_once_and_no_secret_of_a_running_game() {
    let (mut old, mut new) = (Phone::new(), Phone::new());
    old.send(Intent::SaveRules(Name::new("Ours").unwrap(), Rules::new(Preset::Quick)));
    old.start(Preset::Quick, &[("Ana", None), ("Omar", None)]).finish();
    old.start(Preset::Classic, &[("Ana", None), ("Omar", None)]);
    let file = old.send(Intent::Export).client.saved_file.clone().unwrap();
    assert!(!file.contains("sealed"));

    assert_eq!(import(&mut new, &file), added(1, 1, 0));
    assert_eq!(import(&mut new, &file), added(0, 0, 0));
    assert_eq!(import(&mut old, &file), added(0, 0, 0));
    assert_eq!(Phone::launch(&new.memory).scores(), old.scores());
}

#[test]
fn an_export_of_version_1_opens_whole_however_it_was_saved() {
    let pretty = format!("{:#}", EXPORT_1.parse::<Value>().unwrap());
    for text in [EXPORT_1, &pretty.replace('\n', "\r\n")] {
        let mut phone = Phone::new();
        assert_eq!(import(&mut phone, text), added(3, 1, 0));
        assert_eq!(phone.scores().past.len(), 3);
    }
}

#[test]
fn what_is_damaged_or_in_the_way_is_counted_and_costs_nothing_else() {
    let (mut phone, mut file) = (Phone::new(), EXPORT_1.parse::<Value>().unwrap());
    let name = Name::new(file["rule_sets"][0]["name"].as_str().unwrap()).unwrap();
    phone.send(Intent::SaveRules(name, Rules::new(Preset::Duel)));
    let own = phone.memory.lock().saves["rule-sets"].clone();
    file["games"][0]["actions"][0] = json!({"move": 3});
    assert_eq!(import(&mut phone, &file.to_string()), added(2, 0, 2));
    assert_eq!(phone.memory.lock().saves["rule-sets"], own);

    phone.memory.refuse(Some(StoreError::Full));
    assert_eq!(import(&mut phone, EXPORT_1), added(0, 0, 2));
    assert_eq!(phone.scores().past.len(), 2);
}

#[test]
fn another_kind_of_file_is_named_and_changes_nothing() {
    let mut phone = Phone::new();
    for (text, fault) in [
        ("", ImportFault::Foreign),
        (&EXPORT_1[..500], ImportFault::Foreign),
        (r#"{"format": 1}"#, ImportFault::Foreign),
        (r#"{"ludo_export": 2}"#, ImportFault::Newer),
        (&" ".repeat(MAX_IMPORT_BYTES + 1), ImportFault::TooLarge),
    ] {
        assert_eq!(import(&mut phone, text), Some(Notice::NotImported(fault)));
    }
    assert!(phone.memory.lock().saves.is_empty());
}

#[test]
fn a_game_whose_players_cannot_be_read_is_left_out_and_does_not_keep_the_true_one_out() {
    let (mut phone, mut file) = (Phone::new(), EXPORT_1.parse::<Value>().unwrap());
    file["games"][0]["players"][0]["name"] = json!("W".repeat(25));
    assert_eq!(import(&mut phone, &file.to_string()), added(2, 1, 1));
    assert_eq!(import(&mut phone, EXPORT_1), added(1, 0, 0));
}

#[test]
fn the_result_of_an_imported_game_with_a_wrong_secret_says_so() {
    let (mut phone, mut file) = (Phone::new(), EXPORT_1.parse::<Value>().unwrap());
    file["games"][0]["secret"] = json!("ab".repeat(32));
    import(&mut phone, &file["games"][0].to_string());
    let id = phone.scores().past[0].id;
    let on_result = phone.open(Place::Game(id)).result().finding;
    assert_eq!(on_result, Some(phone.open(Place::DiceCheck(id)).dice_check().finding));
    assert_ne!(on_result, Some(Finding::Checked));
}
