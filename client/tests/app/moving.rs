//! Export and import, for a new phone.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Level, Preset, Rules};
use serde_json::{Value, json};

use crate::phone::*;

const EXPORT_1: &str = include_str!("../data/export-1.json");

const TWO: [(&str, Option<Level>); 2] = [("Ana", PERSON), ("Omar", PERSON)];

fn added(games: u32, rule_sets: u32, left_out: LeftOut) -> Imported {
    Imported { games, rule_sets, left_out, ..Imported::default() }
}

fn none() -> LeftOut {
    LeftOut::default()
}

#[test]
fn a_running_game_moves_with_its_dice_and_is_partly_checked_afterwards() {
    let (mut old, mut new) = (Phone::new(), Phone::new());
    let id = old.start(Preset::Quick, &TWO).step().table().id;
    let imported = Imported { people: 2, running_games: 1, set_ups: 1, ..Imported::default() };
    assert_eq!(new.import(&old.export()), imported);
    let [here, there] = [&mut old, &mut new].map(|phone| phone.open(Place::Game(id)).finish());
    assert_eq!((here.game.places, here.story), (there.game.places, there.story));
    assert_eq!((here.finding, there.finding), (None, None));
    assert_eq!(new.open(Place::DiceCheck(id)).dice_check().finding, Finding::FromFile);
}

#[test]
fn an_import_takes_a_game_further_and_never_back() {
    let (mut old, mut new) = (Phone::new(), Phone::new());
    let id = old.start(Preset::Quick, &TWO).table().id;
    let [first, second] = [(); 2].map(|()| old.step().step().export());
    let log = old.table().log.clone();
    let given_up = {
        let mut third = Phone::new();
        third.import(&second);
        third.open(Place::Game(id)).tap(TableIntent::GiveUp).export()
    };
    for (file, running_games) in [(&first, 1), (&second, 1), (&first, 0)] {
        assert_eq!(new.import(file).running_games, running_games);
    }
    assert_eq!(new.import(&given_up).left_out, LeftOut { own_kept: 1, ..none() });
    assert_eq!(new.open(Place::Game(id)).table().log, log);

    old.finish();
    assert_eq!(new.open(Place::Settings).import(&old.export()).games, 1);
    assert_eq!(new.import(&second), Imported::default());
    assert_eq!((new.running().len(), new.scores().past.len()), (0, 1));
}

#[test]
fn an_export_that_is_too_large_for_one_file_comes_in_several() {
    let mut old = Phone::new();
    old.start(Preset::Quick, &TWO).tap(TableIntent::GiveUp);
    let newer = json!({"save": 99, "filling": "x".repeat(1 << 19)}).to_string();
    old.memory
        .archive()
        .lock()
        .saves
        .extend((0..130).map(|id| (format!("past-{id:016x}"), newer.clone())));
    assert_eq!(old.send(Intent::Export).view.notice, Some(Notice::ExportedInParts(2)));
    let mut new = Phone::new();
    let parts = old.client.saved_files.iter().map(|file| new.import(file));
    assert_eq!(parts.map(|part| part.games + part.left_out.newer).sum::<u32>(), 131);
}

#[test]
fn a_failed_read_gives_no_file_and_lets_no_import_replace_a_game() {
    let mut phone = Phone::new();
    let file = phone.start(Preset::Quick, &TWO).tap(TableIntent::GiveUp).export();
    for unreadable in [phone.memory.clone(), phone.memory.archive()] {
        let mut phone = Phone::launch(&phone.memory);
        unreadable.lock().is_unreadable = true;
        assert_eq!(phone.send(Intent::Export).view.notice, Some(Notice::NotExported));
        assert!(phone.client.saved_files.is_empty());
        unreadable.lock().is_unreadable = false;
    }
    let mut phone = Phone::launch(&phone.memory);
    phone.memory.archive().lock().is_unreadable = true;
    let notice = phone.send(Intent::Import(file)).view.notice;
    assert_eq!(notice, Some(Notice::NotImported(ImportFault::ArchiveBlocked)));
}

#[test]
fn an_export_of_version_2_opens_whole() {
    let imported = Phone::new().import(include_str!("../data/export-2.json"));
    let all = Imported {
        people: 2,
        games: 2,
        running_games: 2,
        rule_sets: 1,
        set_ups: 2,
        days: 1,
        rivals: 0,
        left_out: none(),
    };
    assert_eq!(imported, all);
}

#[test]
fn an_export_of_version_1_opens_whole_however_it_was_saved() {
    let pretty = format!("{:#}", EXPORT_1.parse::<Value>().unwrap());
    for text in [EXPORT_1, &pretty.replace('\n', "\r\n")] {
        let mut phone = Phone::new();
        assert_eq!(phone.import(text), Imported { people: 2, ..added(3, 1, none()) });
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
    assert_eq!(
        phone.import(&file.to_string()),
        Imported { people: 2, ..added(2, 0, LeftOut { damaged: 1, own_kept: 1, ..none() }) }
    );
    assert_eq!(phone.memory.lock().saves["rule-sets"], own);

    phone.memory.refuse(Some(StoreError::Full));
    assert_eq!(phone.import(EXPORT_1), added(0, 0, LeftOut { no_room: 1, own_kept: 1, ..none() }));
    assert_eq!(phone.scores().past.len(), 2);
}

#[test]
fn another_kind_of_file_is_named_and_changes_nothing() {
    let mut phone = Phone::new();
    for (text, fault) in [
        ("", ImportFault::Foreign),
        (&EXPORT_1[..500], ImportFault::Foreign),
        (r#"{"format": 1}"#, ImportFault::Foreign),
        (r#"{"ludo_export": 99}"#, ImportFault::Newer),
        (&" ".repeat(MAX_IMPORT_BYTES + 1), ImportFault::TooLarge),
    ] {
        assert_eq!(
            phone.send(Intent::Import(text.into())).view.notice,
            Some(Notice::NotImported(fault))
        );
    }
    assert!(phone.memory.lock().saves.is_empty());
}

#[test]
fn a_game_whose_players_cannot_be_read_is_left_out_and_does_not_keep_the_true_one_out() {
    let (mut phone, mut file) = (Phone::new(), EXPORT_1.parse::<Value>().unwrap());
    file["games"][0]["players"][0]["name"] = json!("W".repeat(25));
    assert_eq!(
        phone.import(&file.to_string()),
        Imported { people: 2, ..added(2, 1, LeftOut { damaged: 1, ..none() }) }
    );
    assert_eq!(phone.import(EXPORT_1), added(1, 0, none()));
}

#[test]
fn a_record_with_a_wrong_secret_is_left_out_and_one_that_a_server_dealt_so_does_not_count() {
    let mut old = Phone::new();
    let mut file: Value = old
        .start(Preset::Quick, &TWO)
        .tap(TableIntent::LetComputersFinish)
        .export()
        .parse()
        .unwrap();
    let (mut phone, mut game) = (Phone::new(), file["games"][0].take());
    game["secret"] = json!("ab".repeat(32));
    for dealt in [Value::Null, json!({"finding": "checked", "was_watched": false})] {
        game["dealt"] = dealt;
        assert_eq!(phone.import(&game.to_string()), added(0, 0, LeftOut { mismatch: 1, ..none() }));
    }
    game["dealt"]["finding"] = json!("wrong_seal");
    assert_eq!(phone.import(&game.to_string()).games, 1);
    let scores = phone.scores();
    assert_eq!(phone.totals(), []);
    assert_eq!(
        phone.open(Place::Game(scores.past[0].id)).result().finding,
        Some(Finding::WrongSeal)
    );
}

#[test]
fn a_record_from_an_unusual_opening_says_so() {
    let pieces = json!([[55, 56, 56, 56], null, [0, -1, -1, -1], null]);
    let mut phone = Phone::late_in(json!({"preset": "classic"}), pieces, [PERSON; 4], &[]);
    let id = phone.finish().game.id;
    let record = phone.open(Place::DiceCheck(id)).dice_check().record;
    let check = phone.open(Place::RecordCheck).send(Intent::CheckRecord(record)).dice_check();
    assert_eq!(check.finding, Finding::UnusualOpening);
}
