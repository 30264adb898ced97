//! `train` and `calibrate`, through the real binary.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn arena(args: &str, folder: &Path, cores: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-arena"));
    command
        .args(args.split(' '))
        .current_dir(folder)
        .env("RAYON_NUM_THREADS", cores)
        .output()
        .unwrap()
}

fn train(seed: u64, folder: &Path, cores: &str) -> Result<Vec<u8>, String> {
    let output = arena(&format!("train duel --games 300 --seed {seed}"), folder, cores);
    match output.status.success() {
        true => Ok(fs::read(folder.join("weights/duel.bin")).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn the_seed_alone_fixes_the_weights() {
    let weights = |seed, cores| train(seed, tempfile::tempdir().unwrap().path(), cores).unwrap();
    let first = weights(1, "1");
    assert!(first == weights(1, "3") && first != weights(2, "1"));
}

#[test]
fn a_run_goes_on_from_its_own_checkpoint_and_from_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, checkpoint) = (folder.path(), folder.path().join("weights/duel.checkpoint"));
    let weights = train(1, folder, "0").unwrap();
    fs::remove_file(folder.join("weights/duel.bin")).unwrap();
    let again = arena("train duel --games 300", folder, "0").stdout;
    assert_eq!(String::from_utf8(again).unwrap(), "Wrote weights/duel.bin\n");
    assert!(fs::read(folder.join("weights/duel.bin")).unwrap() == weights);

    assert!(train(2, folder, "0").unwrap_err().contains("--seed 1 --games 300"));
    fs::write(&checkpoint, &fs::read(&checkpoint).unwrap()[..1000]).unwrap();
    assert!(train(1, folder, "0").unwrap_err().contains("damaged"));
}

#[test]
fn the_chances_come_true_and_beat_progress_alone() {
    let report = arena("calibrate --rules duel --games 600", Path::new("."), "0").stdout;
    let numbers = |line: &str| -> Vec<f64> {
        line.split_whitespace().filter_map(|word| word.trim_end_matches('%').parse().ok()).collect()
    };
    let lines: Vec<_> = str::from_utf8(&report).unwrap().lines().map(numbers).collect();
    for tenth in &lines[1..11] {
        assert!(tenth[0] > 0.0 && (tenth[1] - tenth[2]).abs() < 6.0, "{lines:?}");
    }
    assert!(lines[11][0] < lines[12][0], "{lines:?}");
}
