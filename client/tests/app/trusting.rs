//! The app vouches only for what it saw and stored.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Rules};
use serde_json::{Value, json};

use crate::phone::*;

/// Of one game, and one set of rules.
fn export() -> Value {
    let mut phone = Phone::new();
    phone
        .start(Preset::Quick, &[("Ana", PERSON), ("Omar", PERSON)])
        .tap(TableIntent::LetComputersFinish);
    phone.send(Intent::SaveRules(Name::new("Ours").unwrap(), Rules::default()));
    phone.export().parse().unwrap()
}

#[test]
fn no_verdict_and_no_earnings_are_taken_from_a_file() {
    let vouched = json!({"finding": "checked", "was_watched": false});
    for (secret, dealt, finding) in [
        (None, Value::Null, Finding::FromFile),
        (None, vouched, Finding::FromFile),
        (
            Some("1".repeat(64)),
            json!({"finding": "wrong_result", "was_watched": false}),
            Finding::WrongSeal,
        ),
    ] {
        let mut file = export();
        let game = &mut file["games"][0];
        game["secret"] = secret.map_or(game["secret"].clone(), Value::from);
        (game["dealt"], game["earnings"], game["is_from_file"]) =
            (dealt, json!({"state": "pending"}), json!(false));
        let mut phone = Phone::new();
        let id = phone.send(Intent::Import(file.to_string())).scores().past[0].id;
        assert_eq!(phone.open(Place::DiceCheck(id)).dice_check().finding, finding);
        let result = phone.open(Place::Game(id)).result();
        assert_eq!((result.finding.unwrap_or(finding), result.earnings), (finding, None));
    }
}

#[test]
fn an_import_counts_only_what_was_stored() {
    let mut phone = Phone::new();
    phone.memory.refuse(Some(StoreError::Full));
    let notice = phone.send(Intent::Import(export().to_string())).view.notice;
    assert_eq!(
        notice,
        Some(Notice::Imported(Imported {
            left_out: LeftOut { no_room: 5, ..LeftOut::default() },
            ..Imported::default()
        }))
    );
}

#[test]
fn a_notice_of_a_limit_goes_once_there_is_room() {
    let (mut phone, name) = (Phone::new(), |n: usize| Name::new(&n.to_string()).unwrap());
    for n in 0..=MAX_RULE_SETS {
        phone.send(Intent::SaveRules(name(n), Rules::default()));
    }
    assert_eq!(phone.view.notice, Some(Notice::TooManyRuleSets));
    assert_eq!(phone.send(Intent::DeleteRules(name(0))).view.notice, None);

    phone.memory.refuse(Some(StoreError::Full));
    assert_eq!(
        phone.send(Intent::Change(Setting::Hints(true))).view.notice,
        Some(Notice::StoreFull)
    );
    phone.memory.refuse(None);
    assert_eq!(phone.send(Intent::Refresh).view.notice, None);

    for _ in 0..=MAX_RUNNING_GAMES {
        phone.start(Preset::Quick, &[("", PERSON), ("", PERSON)]);
    }
    assert_eq!(phone.view.notice, Some(Notice::TooManyGames));
    let id = phone.running()[0].id;
    assert_eq!(phone.open(Place::Game(id)).tap(TableIntent::GiveUp).view.notice, None);
}

#[test]
fn a_file_on_the_wrong_screen_opens_or_is_pointed_on_and_a_record_keeps_its_names() {
    let (file, mut phone) = (export(), Phone::new());
    phone.open(Place::RecordCheck).send(Intent::CheckRecord(file.to_string()));
    assert!(matches!(phone.view.screen, Screen::OpenRecord { fault: Some(FileFault::Export), .. }));

    let saved_again =
        phone.send(Intent::CheckRecord(file["games"][0].to_string())).dice_check().record;
    let notice = phone.send(Intent::Import(saved_again)).view.notice;
    assert_eq!(notice, Some(Notice::Imported(Imported { games: 1, ..Imported::default() })));
    assert_eq!(
        phone.scores().past[0].players.as_slice()[0].as_ref().unwrap().name,
        Name::new("Ana").ok()
    );
}
