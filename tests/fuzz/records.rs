//! A record that opens can be written, checked, replayed and reviewed.

#![no_main]

use ludo_core::engine::{Record, Verdict, Witness, winning_chances};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(record) = Record::from_json(bytes) else { return };
    assert_eq!(Record::from_json(record.to_json().as_bytes()).as_ref(), Ok(&record));
    let verdict = record.check(&record.commitment.map(Witness::of).unwrap_or_default());
    match record.replay() {
        Ok(replay) => {
            let chances = winning_chances(&replay.position);
            assert!(chances.as_slice().iter().all(|chance| (0.0..=1.0).contains(chance)));
        }
        Err(_) => assert!(matches!(verdict, Verdict::Mismatch(_))),
    }
});
