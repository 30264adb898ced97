//! What the table says of a move that is missing or forced.

use ludo_client::presentation::script::{Style, playlist};
use ludo_client::presentation::{Cast, Scene, offers, words};
use ludo_client::*;
use ludo_core::engine::{Finish, Piece, Rules, Seat, Switch};
use serde_json::{Value, json};

use crate::phone::*;

/// Red has rolled, against yellow.
fn rolled(rules: Value, red: Value, yellow: Value, die: u8) -> Phone {
    let mut phone = Phone::late_in(
        rules,
        json!([red, null, yellow, null]),
        [PERSON; 4],
        &[(Seat::Red, &[die])],
    );
    phone
        .send(Intent::Change(Setting::MoveForMe(false)))
        .send(Intent::Change(Setting::Hints(true)));
    phone.tap(TableIntent::Roll);
    phone
}

fn classic(switch: &str) -> Value {
    json!({"preset": "classic", switch: true})
}

fn preset(name: &str) -> Value {
    json!({"preset": name})
}

fn at_rest(phone: &Phone) -> Scene {
    Scene::at_rest(phone.table(), &Cast::at(phone.table()))
}

fn last_line(phone: &Phone) -> String {
    Cast::at(phone.table()).tell_in_full(phone.table().log.last().unwrap())
}

#[test]
fn the_caption_names_the_rule() {
    let base = json!([-1, -1, -1, -1]);
    // Yellow counts red's step 40 as its 6 in Parchís, and red's 30 as its 4 on the cross.
    for (rules, red, yellow, die, expected) in [
        (preset("parchis"), json!([10, -1, -1, -1]), &base, 5, "A 5 must bring a piece out"),
        (preset("parchis"), json!([10, 10, 12, -1]), &base, 6, "A 6 must open the barrier"),
        (
            preset("parchis"),
            json!([38, 10, 20, -1]),
            &json!([6, 6, -1, -1]),
            3,
            "Piece 1: A barrier is in the way",
        ),
        (preset("parchis"), json!([1, 10, 20, 30]), &base, 6, "The 6 counts 7. Choose a piece"),
        (preset("parchis"), json!([65, 71, 71, 71]), &base, 6, "The 6 counts 7, which is too far"),
        (preset("classic"), json!([53, -1, -1, -1]), &base, 4, "Red rolled 4. 4 is too far"),
        (preset("classic"), json!([53, 54, 3, -1]), &base, 4, "Pieces 1, 2: 4 is too far"),
        (
            preset("classic"),
            json!([56, -1, -1, -1]),
            &base,
            4,
            "Red rolled 4. Needs a 6 to come out",
        ),
        (preset("german"), json!([0, 9, -1, -1]), &base, 2, "The start must be cleared first"),
        (
            json!({"preset": "german", "goal_jumping": false}),
            json!([39, 41, 5, 9]),
            &base,
            3,
            "Piece 1: No jumping on the home squares",
        ),
        (
            classic("must_capture"),
            json!([27, 5, -1, -1]),
            &json!([4, -1, -1, -1]),
            3,
            "A capture must be taken",
        ),
        (
            classic("no_stacking"),
            json!([2, 5, -1, -1]),
            &base,
            3,
            "Piece 1: Your own piece is in the way",
        ),
        (
            classic("blockades"),
            json!([27, -1, -1, -1]),
            &json!([4, 4, -1, -1]),
            5,
            "Red rolled 5. A blockade is in the way",
        ),
        (
            classic("safe_pairs"),
            json!([27, -1, -1, -1]),
            &json!([4, 4, -1, -1]),
            3,
            "Piece 1: forward 3. A pair cannot be captured",
        ),
    ] {
        assert_eq!(at_rest(&rolled(rules, red, yellow.clone(), die)).detail, expected);
    }
}

#[test]
fn a_piece_that_cannot_move_says_why_and_marks_what_stops_it() {
    let mut phone = rolled(preset("parchis"), json!([38, 10, 71, -1]), json!([6, 6, -1, -1]), 3);
    let about = |phone: &Phone, piece: usize| {
        let scene = Scene::about_piece(
            phone.table(),
            &Cast::at(phone.table()),
            (Seat::Red, Piece::ALL[piece]),
        );
        (scene.detail, scene.blockers.len())
    };
    assert_eq!(about(&phone, 0), ("Piece 1: A barrier is in the way".into(), 2));
    assert_eq!(about(&phone, 2), ("Piece 3: Already home".into(), 0));
    assert_eq!(about(&phone, 3), ("Piece 4: You need a 5 to come out".into(), 0));
    let describe = |seat| Cast::at(phone.table()).describe(phone.table(), seat, Piece::ALL[0]);
    assert!(describe(Seat::Red).ends_with("from home. A barrier is in the way"));
    assert!(describe(Seat::Yellow).ends_with("from home. Part of a barrier"));
    assert_eq!(about(phone.step(), 0), ("Roll first".into(), 0));
}

#[test]
fn a_move_that_is_made_for_its_player_shows_the_rule_for_long_enough() {
    let mut phone = rolled(preset("parchis"), json!([10, -1, -1, -1]), json!([-1, -1, -1, -1]), 5);
    let mut view = phone.table().clone();
    view.turn.as_mut().unwrap().is_automatic = true;
    let mut ms = 0;
    for view in [view, phone.step().table().clone()] {
        let frames =
            playlist(&view, &Cast::at(&view), Style { speed: Speed::Brisk, reduced_motion: false })
                .frames;
        let told = frames.iter().filter(|frame| frame.scene.detail == "A 5 must bring a piece out");
        ms += told.map(|frame| frame.ms).sum::<u32>();
    }
    assert!(ms > 1400, "{ms}");
}

#[test]
fn the_log_tells_a_lost_bonus_a_six_of_seven_and_pairs() {
    let base = json!([-1, -1, -1, -1]);
    for (rules, red, yellow, die, end) in [
        (
            preset("parchis"),
            json!([69, 70, -1, -1]),
            &base,
            2,
            "No piece can count 10. 2 is too far for piece 2",
        ),
        (
            preset("parchis"),
            json!([3, 10, 20, 30]),
            &base,
            6,
            "Piece 1 makes a barrier. The 6 counts 7",
        ),
        (classic("safe_pairs"), json!([2, 5, -1, -1]), &base, 3, "Piece 1 makes a safe pair"),
        (
            classic("safe_pairs"),
            json!([27, -1, -1, -1]),
            &json!([4, 4, -1, -1]),
            3,
            "A pair cannot be captured",
        ),
    ] {
        let line = last_line(rolled(rules, red, yellow.clone(), die).step());
        assert!(line.ends_with(end), "{line}");
    }
}

#[test]
fn a_button_says_that_its_move_captures_no_safe_pair() {
    let phone = rolled(classic("safe_pairs"), json!([27, 5, -1, -1]), json!([4, 4, -1, -1]), 3);
    assert_eq!(
        offers::offers(&Cast::at(phone.table()), phone.turn())[0].about,
        "A pair cannot be captured"
    );
}

#[test]
fn a_switch_with_no_effect_says_so_and_has_no_lesson() {
    let rules: Rules = serde_json::from_value(
        json!({"preset": "classic", "blockades": true, "no_stacking": true}),
    )
    .unwrap();
    assert_eq!(
        words::about_switch(rules, Switch::Blockades),
        "No effect together with “No stacking”."
    );
    let first_piece = Rules::default().with_finish(Finish::FirstPiece).unwrap();
    assert!(words::about_switch(first_piece, Switch::HomeBonus).starts_with("No effect"));
    let mut phone = Phone::new();
    let view::Screen::Help(help) =
        &phone.open(Place::Help(None)).send(Intent::Explain(rules)).view.screen
    else {
        panic!()
    };
    assert!(help.lessons.iter().all(|lesson| lesson.topic != view::LessonTopic::Blockades));
}

#[test]
fn a_hint_compares_moving_with_staying() {
    let mut phone = rolled(preset("classic"), json!([30, 52, 56, 56]), json!([1, 2, -1, -1]), 4);
    assert_eq!(
        at_rest(phone.tap(TableIntent::Hint)).detail,
        "Hint: move piece 1. It lands on a safe square. Risk for piece 1: about 4 in 10 if it stays, none if it moves."
    );
}

#[test]
fn every_hint_of_a_game_names_a_second_piece_or_a_figure_that_a_child_can_picture() {
    for preset in [ludo_core::engine::Preset::Classic, ludo_core::engine::Preset::Parchis] {
        let (mut phone, mut hints) = (Phone::new(), 0);
        phone
            .send(Intent::Change(Setting::Hints(true)))
            .start(preset, &[("Ana", PERSON), ("Rui", PERSON)]);
        while matches!(phone.view.screen, view::Screen::Table(_)) {
            if phone.table().offers_hint {
                let hint = at_rest(phone.tap(TableIntent::Hint)).detail;
                let numbers: Vec<u32> = hint
                    .split(|c: char| !c.is_ascii_digit())
                    .filter_map(|n| n.parse().ok())
                    .collect();
                assert!(numbers.len() > 1 && numbers.iter().all(|&number| number < 150), "{hint}");
                assert!(!hint.contains(['{', '%']) && !hint.contains(" ."), "{hint}");
                hints += 1;
            }
            phone.step();
        }
        assert!(hints > 10);
    }
}
