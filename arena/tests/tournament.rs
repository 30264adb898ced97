//! `match`, through the real binary, and what it shows about the levels.

use std::process::{Command, Output};

use serde_json::Value;

const INDIAN: &str = r#"{"preset":"classic","capture_to_go_home":true,"safe_pairs":true}"#;

fn run(args: &str, cores: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-arena"));
    command.arg("match").args(args.split(' ')).env("RAYON_NUM_THREADS", cores).output().unwrap()
}

fn standings(args: &str) -> Value {
    serde_json::from_slice(&run(&format!("{args} --json"), "0").stdout).unwrap()
}

#[test]
fn each_level_beats_the_one_below_in_every_preset() {
    for (strong, weak) in [("easy", "random"), ("medium", "easy")] {
        for (rules, players, even) in [
            ("classic", format!("{strong} {weak}"), 0.5),
            ("classic", format!("{strong} {weak} {weak} {weak}"), 0.25),
            ("league", format!("{strong} {weak} {weak}"), 1.0 / 3.0),
            ("quick", format!("{strong} {weak} {weak} {weak}"), 0.25),
            ("teams", format!("{strong} {weak} {strong} {weak}"), 0.5),
            ("duel", format!("{strong} {weak}"), 0.5),
            ("quick", format!("{strong} {weak} {weak} {weak} {weak} {weak}"), 1.0 / 6.0),
            ("parchis", format!("{strong} {weak} {weak} {weak}"), 0.25),
            ("german", format!("{strong} {weak} {weak} {weak}"), 0.25),
            (INDIAN, format!("{strong} {weak} {weak} {weak}"), 0.25),
        ] {
            let first =
                &standings(&format!("{players} --rules {rules} --games 8000"))["players"][0];
            assert!(first["low"].as_f64().unwrap() > even, "{players} in {rules}: {first}");
        }
    }
}

/// Each of the nets plays, so weights that are broken or swapped fail here.
#[test]
fn hard_beats_medium_in_every_preset() {
    for (args, even) in [
        ("hard medium medium medium --games 150", 0.25),
        ("hard medium medium --rules league --games 200", 1.0 / 3.0),
        ("hard medium --rules quick --games 3000", 0.5),
        ("hard medium hard medium --rules teams --games 80", 0.5),
        ("hard medium --rules duel --games 600", 0.5),
        ("hard medium medium medium medium medium --games 60", 1.0 / 6.0),
        ("hard medium --rules parchis --games 150", 0.5),
        ("hard medium --rules german --games 1200", 0.5),
        (&format!("hard medium --rules {INDIAN} --games 150"), 0.5),
        (
            r#"hard medium --rules {"preset":"classic","blockades":true,"safe_squares":false} --games 200"#,
            0.5,
        ),
    ] {
        let hard = &standings(args)["players"][0];
        assert!(hard["low"].as_f64().unwrap() > even, "{args}: {hard}");
    }
}

#[test]
fn medium_is_the_baseline_that_it_is_said_to_be() {
    let medium = &standings("medium random random random --games 40000")["players"][0];
    assert!((0.77..0.79).contains(&medium["rate"].as_f64().unwrap()), "{medium}");
    for (preset, least) in [("parchis", 0.76), ("german", 0.51)] {
        let args = format!("medium random random random --rules {preset} --games 4000");
        let medium = &standings(&args)["players"][0];
        assert!(medium["low"].as_f64().unwrap() > least, "{preset}: {medium}");
    }
}

#[test]
fn in_duel_white_wins_a_little_over_half() {
    let white = &standings("medium medium --rules duel --games 200000")["seats"][0];
    assert!((0.50..0.52).contains(&white["rate"].as_f64().unwrap()), "{white}");
}

#[test]
fn the_seed_alone_fixes_the_result() {
    let table = |seed, cores| {
        let args = format!(
            r#"easy random hard --rules {{"preset":"quick","blockades":true}} --games 100 --seed {seed}"#
        );
        let text = String::from_utf8(run(&args, cores).stdout).unwrap();
        text.split_once("95% interval").unwrap().1.to_owned()
    };
    assert_eq!(table(5, "1"), table(5, "3"));
    assert_ne!(table(5, "1"), table(6, "1"));
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (args, cause) in [
        ("hard easy easy --rules teams", "teams needs all 4 seats"),
        ("hard easy easy easy easy --rules parchis", "parchis has 4 seats, not 5"),
        ("hard expert", "a level is random, easy, medium or hard"),
        (r#"hard easy --rules {"preset":"classic","undo":true}"#, "no option named \"undo\""),
        ("hard easy --games 0", "--games"),
    ] {
        let output = run(args, "1");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.contains(cause), "{args}: {error}");
    }
}

#[test]
fn each_rival_of_the_ladder_beats_the_one_below() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-arena"));
    let table = command.args(["ladder", "--games", "600"]).output().unwrap().stdout;
    let table = String::from_utf8(table).unwrap();
    let rows: Vec<Vec<_>> =
        table.lines().skip(1).map(|row| row.split_whitespace().collect()).collect();
    // Dash always moves the front piece.
    assert_eq!((rows.len(), &rows[0][..2]), (7, &["dash", "pip"][..]));
    for row in rows {
        assert!(row[4].trim_end_matches('%').parse::<f64>().unwrap() > 50.0, "{table}");
    }
}
