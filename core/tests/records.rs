//! Records of format 2. Those of format 1 are tested in `released/`.

use ludo_core::engine::*;

const SIX_PLAYERS: &str = include_str!("data/record-2.json");

#[test]
fn format_2_opens_and_is_written_back_the_same() {
    for text in [SIX_PLAYERS, include_str!("data/record-2-parchis.json")] {
        let record: Record = text.parse().unwrap();
        assert_eq!(record.check(&Witness::of(record.commitment)), Verdict::Checked);
        let game = Game::resume(&record, record.secret.unwrap()).unwrap();
        assert_eq!(game.record().to_json(), text.trim_end());
    }
}

#[test]
fn format_1_is_written_back_the_same_by_the_engine() {
    let record: Record = include_str!("data/record-1.json").parse().unwrap();
    let first: ludo_core::Record = include_str!("data/record-1.json").parse().unwrap();
    let game = Game::resume(&record, record.secret.unwrap()).unwrap();
    assert_eq!(game.record().to_json(), serde_json::to_string(&first).unwrap());
}

#[test]
fn a_later_format_and_a_missing_salt_are_named() {
    assert_eq!(r#"{"format":3}"#.parse::<Record>(), Err(RecordError::Newer(3)));
    let mut record: Record = SIX_PLAYERS.parse().unwrap();
    record.salts = Salts::from_fn(5, |seat| record.salts[seat]);
    let mismatch = Mismatch::SaltCount { salts: 5, arms: 6 };
    assert_eq!(record.check(&Witness::default()), Verdict::Mismatch(mismatch));
}
