//! Records: both formats, tampering, and files as people save them.

use ludo_core::engine::*;
use serde_json::{Value, json};

const FORMAT_1: &str = include_str!("data/record-1.json");
const SIX_PLAYERS: &str = include_str!("data/record-2.json");

fn kept() -> Witness {
    Witness::of(Secret::new([7; 32]).commitment())
}

fn verdict_after(change: impl FnOnce(&mut Value)) -> Verdict {
    let mut record = serde_json::from_str(FORMAT_1).unwrap();
    change(&mut record);
    Record::from_json(record.to_string().as_bytes()).unwrap().check(&kept())
}

#[test]
fn format_1_opens_and_is_written_back_the_same() {
    let record = Record::from_json(FORMAT_1.as_bytes()).unwrap();
    assert_eq!(record.check(&kept()), Verdict::Checked);
    assert_eq!(record.check(&Witness::default()), Verdict::Partly(Gap::NoCommitment));
    assert_eq!(record.to_json(), FORMAT_1.trim_end());
}

#[test]
fn each_kind_of_tampering_is_named() {
    let other = Secret::new([8; 32]);
    let mismatch = Verdict::Mismatch;
    assert_eq!(verdict_after(|r| r["secret"] = json!(other)), mismatch(Mismatch::Secret));
    let resealed =
        |r: &mut Value| (r["secret"], r["commitment"]) = (json!(other), json!(other.commitment()));
    assert_eq!(verdict_after(resealed), mismatch(Mismatch::Commitment));
    assert_eq!(
        verdict_after(|r| r["places"] = json!([1, null, 1, null])),
        mismatch(Mismatch::Places)
    );
    assert_eq!(verdict_after(|r| r["end"] = json!("abandoned")), mismatch(Mismatch::Finished));
    let cut_short = |r: &mut Value| drop(r["actions"].as_array_mut().unwrap().pop());
    assert_eq!(verdict_after(cut_short), mismatch(Mismatch::Unfinished));
    assert_eq!(
        verdict_after(|r| r["actions"][0] = json!({"move": 0})),
        mismatch(Mismatch::Action { at: 0, why: IllegalAction::MustRoll })
    );
    assert_eq!(
        verdict_after(|r| r["position"]["turn"] = json!(1)),
        mismatch(Mismatch::Position(PositionError::Turn(Seat::Green)))
    );
    let other_die = |r: &mut Value| {
        r["actions"][0]["roll"] = json!(r["actions"][0]["roll"].as_u64().unwrap() % 6 + 1)
    };
    assert!(matches!(verdict_after(other_die), Verdict::Mismatch(Mismatch::Die { at: 0, .. })));
    let salted = verdict_after(|r| r["salts"][1] = json!("f".repeat(32)));
    assert!(matches!(salted, Verdict::Mismatch(Mismatch::Die { .. })));
    assert_eq!(verdict_after(|r| r["secret"] = Value::Null), Verdict::Partly(Gap::NoSecret));
}

#[test]
fn a_record_saved_again_by_an_editor_is_the_same_record() {
    let record = Record::from_json(FORMAT_1.as_bytes()).unwrap();
    let pretty = serde_json::to_string_pretty(&record).unwrap();
    let marked = format!("\u{feff}{}", pretty.replace('\n', "\r\n"));
    for bytes in [
        pretty.replace("  ", "\t").replace('\n', "\r").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        [b"{\"names\":[\"Jo\xe3o\"],", &FORMAT_1.as_bytes()[1..]].concat(),
    ] {
        assert_eq!(Record::from_json(&bytes).as_ref(), Ok(&record));
    }
}

#[test]
fn a_record_cut_off_anywhere_says_so() {
    let whole = FORMAT_1.trim_end().as_bytes();
    for end in 0..whole.len() {
        assert_eq!(Record::from_json(&whole[..end]), Err(RecordError::CutOff), "at {end}");
    }
}

#[test]
fn other_files_are_refused_with_their_cause() {
    assert_eq!(Record::from_json(br#"{"format":99,"actions":"?"}"#), Err(RecordError::Newer(99)));
    assert_eq!(Record::from_json(b"\x89PNG\0\0"), Err(RecordError::NotText));
    assert_eq!(Record::from_json(&vec![b' '; Record::MAX_BYTES + 1]), Err(RecordError::TooLarge));
    let error = Record::from_json(FORMAT_1.replace("commitment", "seal").as_bytes()).unwrap_err();
    assert!(error.to_string().contains("missing field `commitment`"), "{error}");
}

#[test]
fn the_secret_is_in_no_record_until_the_game_ends() {
    let (rules, secret) = (Rules::default(), Secret::new([7; 32]));
    let dice = Dice::new(secret, Salts::default());
    let mut game = Game::new(rules, &Setup::opening(rules, Seats::first(4)), dice).unwrap();
    game.roll().unwrap();
    assert!(!game.record().to_json().contains(&secret.to_string()));

    game.abandon();
    let record = game.record();
    assert_eq!(
        (record.end, record.places, record.secret),
        (Some(End::Abandoned), None, Some(secret))
    );
    assert_eq!(record.check(&kept()), Verdict::Checked);
    assert_eq!(game.skip(), Err(IllegalAction::GameOver));
}

#[test]
fn a_follower_holds_the_record_against_what_it_saw() {
    let record = Record::from_json(FORMAT_1.as_bytes()).unwrap();
    let own = Some((Seat::Red, record.salts[Seat::Red]));
    let verdict = |salt, change: fn(&mut Record)| {
        let mut seen = record.clone();
        change(&mut seen);
        record.check(&Witness::following(seen, salt))
    };
    assert_eq!(verdict(own, |seen| seen.actions.truncate(9)), Verdict::Checked);
    assert_eq!(verdict(None, |_| {}), Verdict::Partly(Gap::SaltNotUsed));
    let late = Witness::following(record.clone(), own).late();
    assert_eq!(record.check(&late), Verdict::Partly(Gap::MissedStart));

    let end = record.actions.len();
    for (found, expected) in [
        (verdict(Some((Seat::Red, Salt::new([1; 16]))), |_| {}), Mismatch::Salts),
        (verdict(own, |seen| seen.salts[Seat::Blue] = Salt::new([1; 16])), Mismatch::Salts),
        (verdict(own, |seen| seen.rules = Rules::default()), Mismatch::Opening),
        (verdict(own, |seen| seen.actions[4] = Action::Skip), Mismatch::Rewritten { at: 4 }),
        (verdict(own, |seen| seen.actions.push(Action::Skip)), Mismatch::Rewritten { at: end }),
    ] {
        assert_eq!(found, Verdict::Mismatch(expected));
    }
}

#[test]
fn format_2_opens_and_is_written_back_the_same() {
    for text in [SIX_PLAYERS, include_str!("data/record-2-parchis.json")] {
        let record: Record = text.parse().unwrap();
        assert_eq!(record.check(&Witness::of(record.commitment.unwrap())), Verdict::Checked);
        let game = Game::resume(&record, record.secret.unwrap()).unwrap();
        assert_eq!(game.record().to_json(), text.trim_end());
    }
}

#[test]
fn a_game_that_was_read_from_format_1_is_written_as_format_2() {
    let record: Record = FORMAT_1.parse().unwrap();
    let game = Game::resume(&record, record.secret.unwrap()).unwrap();
    assert_eq!(
        game.record().to_json(),
        FORMAT_1.trim_end().replace("\"format\":1", "\"format\":2")
    );
}

#[test]
fn an_unusual_opening_is_checked_only_by_someone_who_saw_it() {
    let rules = Rules::default();
    let usual = Setup::opening(rules, Seats::first(2));
    let mut forged = usual.clone();
    forged.pieces[Seat::Green] = Some(vec![Step::START; 4]);
    let mut game =
        Game::new(rules, &forged, Dice::new(Secret::new([7; 32]), Salts::default())).unwrap();
    game.abandon();
    let record = game.record();
    for witness in [Witness::default(), kept()] {
        assert_eq!(record.check(&witness), Verdict::Partly(Gap::UnusualOpening));
    }
    assert_eq!(record.check(&kept().with_opening(forged)), Verdict::Checked);
    assert_eq!(record.check(&kept().with_opening(usual)), Verdict::Mismatch(Mismatch::Opening));
}

#[test]
fn a_missing_salt_is_named() {
    let mut record: Record = SIX_PLAYERS.parse().unwrap();
    record.salts = Salts::from_fn(5, |seat| record.salts[seat]);
    let mismatch = Mismatch::SaltCount { salts: 5, arms: 6 };
    assert_eq!(record.check(&Witness::default()), Verdict::Mismatch(mismatch));
}

#[test]
fn real_dice_leave_a_record_of_format_3_with_no_seal() {
    use ludo_core::engine::{Dice, Die, Game, Gap, IllegalAction, Mismatch, Rules, Seats, Setup};

    let (secret, opening) =
        (Secret::new([7; 32]), Setup::opening(Rules::default(), Seats::first(4)));
    let mut game =
        Game::new(Rules::default(), &opening, Dice::new(secret, Default::default())).unwrap();
    assert_eq!(
        (game.enter_roll(Die::ONE), game.record().format),
        (Err(IllegalAction::DiceSealed), 2)
    );
    let mut game = game.with_real_dice();
    game.enter_roll(Die::ONE).and_then(|_| game.roll()).unwrap();
    assert_eq!(Game::resume(&game.record(), secret), Ok(game.clone()));
    game.abandon();
    assert_eq!(
        (game.record().format, game.record().commitment, game.record().secret),
        (3, None, None)
    );

    let text = include_str!("data/record-3.json");
    let record: Record = text.parse().unwrap();
    assert_eq!(record.check(&Witness::default()), Verdict::Partly(Gap::NoSeal));
    assert_eq!(
        record.check(&Witness::of(secret.commitment())),
        Verdict::Mismatch(Mismatch::Commitment)
    );
    let with_secret = text.replace("\"secret\":null", &format!("\"secret\":\"{secret}\""));
    for wrong in [text.replace("\"format\":3", "\"format\":2"), with_secret] {
        assert!(matches!(wrong.parse::<Record>(), Err(RecordError::Malformed(_))));
    }
}

#[test]
fn a_record_of_format_4_has_two_dice_and_a_second_colour() {
    let text = include_str!("data/record-4.json");
    let record: Record = text.parse().unwrap();
    assert_eq!(record.check(&Witness::of(record.commitment.unwrap())), Verdict::Checked);
    assert_eq!(
        Game::resume(&record, record.secret.unwrap()).unwrap().record().to_json(),
        text.trim_end()
    );
    assert!(text.contains(r#""colour":3}"#) && !text.contains(r#""colour":2"#));
}
