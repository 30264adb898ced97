//! The protocol, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

struct Engine(Child, BufReader<ChildStdout>);

impl Engine {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-arena"));
        let mut child =
            command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self(child, answers)
    }

    /// Waits for the answer with the input still open, so an answer that is not flushed hangs.
    fn ask_bytes(&mut self, line: &[u8]) -> Value {
        self.0.stdin.as_ref().unwrap().write_all(&[line, b"\n"].concat()).unwrap();
        let mut answer = String::new();
        self.1.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    fn ask(&mut self, request: &Value) -> Value {
        self.ask_bytes(request.to_string().as_bytes())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        assert!(self.0.wait().unwrap().success());
    }
}

/// A Classic request for two, with these fields changed.
fn request(changes: Value) -> Value {
    let mut request = json!({"op": "play", "rules": {"preset": "classic"}, "actions": []});
    if changes.get("position").is_none() {
        request["players"] = json!(2);
    }
    request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    request
}

#[test]
fn every_rule_case_gets_its_answer() {
    let mut engine = Engine::start();
    let cases: Vec<Value> = concat!(
        include_str!("data/rules.jsonl"),
        include_str!("data/more-rules.jsonl"),
        include_str!("data/two-dice.jsonl")
    )
    .lines()
    .map(|line| serde_json::from_str(line).unwrap())
    .collect();
    assert_eq!(cases.len(), 51 + 68 + 70);
    for case in cases {
        let mut answer = engine.ask(&case["request"]);
        answer.as_object_mut().unwrap().remove("message");
        assert_eq!(answer, case["answer"], "{}", case["name"]);
    }
}

#[test]
fn a_bad_request_gets_its_cause_and_the_engine_goes_on() {
    let (base, home) = ([-1; 4], [56; 4]);
    let at = |pieces: Value, turn: i8| json!({"position": {"pieces": pieces, "turn": turn}});
    let duel = |pieces: Value| json!({"rules": {"preset": "duel"}, "position": {"pieces": pieces, "turn": 0}});
    let two_colours = json!({"preset": "nigerian", "two_colours": true});
    let rules = [
        (
            json!({"rules": {"preset": "american", "two_colours": true}}),
            "american does not take the option two_colours",
        ),
        (
            json!({"rules": {"preset": "nigerian", "blockades": true}}),
            "nigerian does not take the option blockades",
        ),
        (json!({"rules": {"preset": "classic", "one_release": true}}), "\"one_release\""),
        (json!({"rules": {"preset": "pachisi"}}), "not \"pachisi\""),
        (
            json!({"rules": {"preset": "parchis", "blockades": true}}),
            "parchis does not take the option blockades",
        ),
        (json!({"rules": {"preset": "german", "finish": "first_piece"}}), "one that german takes"),
        (json!({"rules": {}}), "preset must be one of"),
        (json!({"rules": {"preset": "classic", "pieces": 5}}), "2, 3 or 4"),
        (json!({"rules": {"preset": "classic", "blockades": "yes"}}), "true or false"),
        (json!({"rules": {"preset": "classic", "finish": 1}}), "first_by_home"),
        (json!({"rules": {"preset": "duel", "blockades": false}}), "duel takes no options"),
    ];
    let positions = [
        (json!({"rules": {"preset": "teams"}, "players": 3}), "teams needs all 4 seats"),
        (json!({"rules": {"preset": "duel"}, "players": 4}), "seats 0 and 2"),
        (json!({"players": 7}), "2 to 6 players, not 7"),
        (json!({"players": 5, "rules": {"preset": "parchis"}}), "parchis has 4 seats, not 5"),
        (
            json!({"rules": {"preset": "parchis"}, "position": {"pieces": [[3, 3, 3, -1], null, [-1, -1, -1, -1], null], "turn": 0}}),
            "a third piece",
        ),
        (
            json!({"position": {"pieces": [[-2, -1, -1, -1], null, [-1, -1, -1, -1], null], "turn": 0}}),
            "needs the option capture_to_go_home",
        ),
        (at(json!([base, null, null, null]), 0), "not 1"),
        (at(json!([base, base]), 0), "length 4"),
        (at(json!([base, [0], null, null]), 0), "seat 1 has 1 pieces"),
        (at(json!([base, [57, 0, 0, 0], null, null]), 0), "step 57, past the end"),
        (at(json!([base, [83, 0, 0, 0], null, null]), 0), "83 is not a step"),
        (at(json!([base, base, null, null]), 2), "turn of seat 2"),
        (at(json!([base, base, home, null]), 0), "finished must list"),
        (at(json!([base, home, null, null]), 0), "already over"),
        (
            json!({"position": {"pieces": [home, base, base, null], "turn": 1, "finished": [0, 0]}}),
            "once",
        ),
        (
            json!({"position": {"pieces": [home, base, base, null], "turn": 0, "finished": [0]}}),
            "not in play",
        ),
        (
            json!({"position": {"pieces": [base, base, null, null], "turn": 0, "opened": [0]}}),
            "opened",
        ),
        (duel(json!([[44, -1, -1, -1], null, base, null])), "step 44"),
        (duel(json!([[20, -1, -1, -1], null, [0, -1, -1, -1], null])), "another piece"),
        (duel(json!([[41, 41, -1, -1], null, base, null])), "another piece"),
        (
            json!({"rules": two_colours, "players": 3}),
            "two_colours is played by seats 0 and 2 alone",
        ),
        (json!({"rules": two_colours, "players": 4}), "this game has 4 players"),
        (
            json!({"rules": two_colours, "players": null, "position": {"pieces": [base, null, base, null], "turn": 0}}),
            "all 4 colours",
        ),
        (
            json!({"rules": two_colours, "players": null, "position": {"pieces": [base, base, base, base], "turn": 1}}),
            "turn of seat 1",
        ),
        (
            json!({"rules": {"preset": "american"}, "players": null, "position": {"pieces": [[24, -1, -1, -1], [7, -1, -1, -1], null, null], "turn": 0}}),
            "beside another colour",
        ),
    ];
    let part =
        |part: Value| json!({"rules": two_colours, "actions": [{"roll": 6}, {"roll": 1}, part]});
    let actions = [
        (part(json!({"move": 0})), "needs its amount"),
        (part(json!({"move": 0, "colour": 1})), "only with an amount"),
        (part(json!({"move": 0, "by": 7})), "no 7 in the pool"),
        (part(json!({"move": 0, "by": 1})), "piece 0 cannot play the 1"),
        (part(json!({"move": 0, "by": 6, "colour": 2})), "seat 2 is not this player's"),
        (json!({"actions": [{"roll": 6}, {"move": 0, "by": 6}]}), "one die"),
        (json!({"actions": [{"roll": 6, "by": 6}]}), "only with a move"),
        (json!({"actions": [{"roll": 7}]}), "7 is not a die"),
        (json!({"actions": [{"move": 0}]}), "must be rolled"),
        (json!({"actions": [{"roll": 1, "move": 0}]}), "exactly one"),
        (json!({"actions": [{"skip": false}]}), "exactly one"),
        (json!({"rules": {"preset": "quick"}, "actions": [{"roll": 6}, {"move": 2}]}), "piece 2"),
    ];
    let requests = [
        (json!({"op": "undo"}), "\"undo\""),
        (json!({"rules": null}), "rules is missing"),
        (json!({"players": null}), "either players or position"),
        (json!({"actions": 3}), "actions"),
        (json!({"op": "choose", "level": "hard"}), "no move to choose"),
        (json!({"op": "choose", "level": "expert"}), "expert"),
    ];

    let mut engine = Engine::start();
    for (error, cases) in [
        ("invalid_rules", &rules[..]),
        ("invalid_position", &positions),
        ("illegal_action", &actions),
        ("invalid_request", &requests),
    ] {
        for (changes, cause) in cases {
            let answer = engine.ask(&request(changes.clone()));
            assert_eq!(answer["error"], error, "{changes} gave {answer}");
            assert!(answer["message"].as_str().unwrap().contains(cause), "{changes} gave {answer}");
        }
    }
}

#[test]
fn a_line_that_is_no_request_costs_only_that_line() {
    let mut engine = Engine::start();
    let (long, deep) = (vec![b'x'; 9 << 20], format!("{{\"a\":{}", "[".repeat(100_000)));
    for (line, cause) in [
        (&b""[..], "not a JSON object"),
        (b"[1]", "not a JSON object"),
        (b"{\"op\":\"\xff\"}", "not a JSON object"),
        (deep.as_bytes(), "recursion limit"),
        (&long, "longer than the limit"),
    ] {
        let answer = engine.ask_bytes(line);
        assert_eq!(answer["error"], "invalid_request");
        assert!(answer["message"].as_str().unwrap().contains(cause), "{answer}");
    }
    let from_windows = format!("\u{feff}{}\r", request(json!({"comment": "ignored"})));
    assert_eq!(engine.ask_bytes(from_windows.as_bytes())["phase"], "roll");
}

#[test]
fn every_level_chooses_a_legal_move_and_the_careful_ones_capture() {
    let mut engine = Engine::start();
    for (level, good) in
        [("random", &[1, 2][..]), ("easy", &[1, 2]), ("medium", &[2]), ("hard", &[2])]
    {
        let answer = engine.ask(&request(json!({
            "op": "choose", "level": level, "actions": [{"roll": 3}],
            "position": {"pieces": [[-1, 30, 11, -1], null, [40, -1, -1, -1], null], "turn": 0},
        })));
        assert!(good.contains(&answer["move"].as_u64().unwrap()), "{level}: {answer}");
    }
}

#[test]
fn with_two_dice_the_careful_levels_choose_a_part_that_leads_to_a_capture() {
    let mut engine = Engine::start();
    for level in ["medium", "hard"] {
        // Only green's piece reaches yellow's, and it takes both dice.
        let answer = engine.ask(&json!({
            "op": "choose", "level": level, "actions": [{"roll": 3}, {"roll": 3}],
            "rules": {"preset": "nigerian", "two_colours": true, "pieces": 2},
            "position": {"pieces": [[30, -1], [1, -1], [46, -1], [-1, -1]], "turn": 0},
        }));
        assert_eq!(answer, json!({"move": 0, "by": 3, "colour": 1}), "{level}");
    }
}

#[test]
fn a_record_with_an_op_is_a_request() {
    let mut record: Value =
        serde_json::from_str(include_str!("../../core/tests/data/record-1.json")).unwrap();
    record["op"] = json!("play");
    let answer = Engine::start().ask(&record);
    assert_eq!((&answer["phase"], &answer["places"]), (&json!("over"), &record["places"]));
}
