//! `verify`, through the real binary.

use std::process::Command;

use ludo_core::engine::Secret;
use serde_json::{Value, json};

const RECORD: &str = include_str!("../../core/tests/data/record-1.json");

/// What it printed: `Ok` for an exit of 0.
fn verify(file: &str, flags: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    std::fs::write(&path, file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-arena"));
    let output = command.arg("verify").arg(path).args(flags).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(text) } else { Err(text) }
}

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut record = serde_json::from_str(RECORD).unwrap();
    change(&mut record);
    record.to_string()
}

#[test]
fn a_true_record_passes_however_it_was_saved() {
    let kept = Secret::new([7; 32]).commitment().to_string();
    let checked = verify(RECORD, &["--commitment", &kept]).unwrap();
    assert!(checked.starts_with("Checked"), "{checked}");
    assert!(verify(RECORD, &[]).unwrap().starts_with("Partly checked"));

    let from_notepad = format!("\u{feff}{}", RECORD.replace(',', ",\r\n\t"));
    let pasted = format!(" {} {}\n", &kept[..8], kept[8..].to_uppercase());
    assert_eq!(verify(&from_notepad, &["--commitment", &pasted]), Ok(checked));
}

#[test]
fn anything_wrong_fails_and_is_named() {
    let running =
        changed(|r| (r["actions"], r["end"], r["places"]) = (json!([]), json!(null), json!(null)));
    let other = "0".repeat(64);
    for (file, flags, cause) in [
        (RECORD.into(), &["--commitment", &other][..], "not the one that was kept"),
        (RECORD.into(), &["--commitment", "abc"], "64 hex digits"),
        (RECORD[..200].into(), &[], "cut off"),
        (changed(|r| r["salts"][0] = json!("a".repeat(32))), &[], "but the secret gives"),
        (changed(|r| r["places"] = json!([1, null, 1, null])), &[], "places are not"),
        (changed(|r| r["secret"] = json!(null)), &[], "never shown"),
        (running, &[], "still running"),
        (" ".repeat(5 << 20), &[], "limit of 4 MiB"),
    ] {
        let error = verify(&file, flags).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_forged_opening_is_named_first_and_never_checked_unless_it_was_seen() {
    let kept = Secret::new([7; 32]).commitment().to_string();
    let true_record = verify(RECORD, &["--commitment", &kept]).unwrap();
    assert!(true_record.contains("It does not cover the moves"), "{true_record}");

    let record: Value = RECORD.parse().unwrap();
    let mut opening = record["position"].clone();
    opening["pieces"][2][0] = json!(50);
    let forged = changed(|r| {
        (r["position"], r["actions"]) = (opening.clone(), json!([]));
        (r["end"], r["places"]) = (json!("abandoned"), Value::Null);
    });
    for flags in [&["--commitment", &kept][..], &[]] {
        let error = verify(&forged, flags).unwrap_err();
        assert!(
            error.lines().next().unwrap().contains("usual opening") && !error.contains("hecked"),
            "{error}"
        );
    }
    let seen = |opening: &Value| {
        verify(&forged, &["--commitment", &kept, "--opening", &opening.to_string()])
    };
    assert!(seen(&opening).unwrap().starts_with("Checked"));
    assert!(seen(&record["position"]).unwrap_err().contains("opening position"));
}

#[test]
fn a_game_with_real_dice_is_replayed_and_said_to_have_no_seal() {
    let record = include_str!("../../core/tests/data/record-3.json");
    let said = verify(record, &[]).unwrap();
    assert!(
        said.starts_with("No seal") && said.contains("these places") && !said.contains("secret"),
        "{said}"
    );
    assert!(
        verify(record, &["--commitment", &"0".repeat(64)])
            .unwrap_err()
            .contains("not the one that was kept")
    );
    let illegal = record.replacen("{\"roll\":6}", "{\"move\":0}", 1);
    assert!(verify(&illegal, &[]).unwrap_err().contains("action 0 is illegal"));
}
