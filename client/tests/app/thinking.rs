//! Hard's moves and hints, which come some time after they are asked for.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Piece, Reason, Seat};
use serde_json::json;

use crate::phone::*;

/// Red has rolled a 3, and its second piece can capture green's runner.
fn red_can_capture(red: Option<ludo_core::engine::Level>) -> Phone {
    let pieces = json!([[30, 2, 56, 56], [44, 56, 56, 56], null, null]);
    let levels = [red, PERSON, None, None];
    let mut phone =
        Phone::late_in(json!({"preset": "classic"}), pieces, levels, &[(Seat::Red, &[3])]);
    phone.holds_answers = true;
    phone.step();
    phone
}

#[test]
fn hard_moves_once_its_answer_comes_and_the_move_is_saved() {
    let mut phone = red_can_capture(HARD);
    let before = phone.table().clone();
    assert_eq!(phone.tap(TableIntent::Shown).table(), &before);
    assert!(phone.answer() && !phone.answer());
    assert_eq!(phone.table().pieces[Seat::Green][0].get(), -1);
    assert_eq!(Phone::launch(&phone.memory).table().pieces, phone.table().pieces);
}

#[test]
fn an_answer_is_dropped_if_the_seat_or_the_game_has_moved_on() {
    for in_other_tab in [false, true] {
        let mut phone = red_can_capture(HARD);
        let (question, _) = phone.tap(TableIntent::Shown).client.question().unwrap();
        if in_other_tab {
            Phone::launch(&phone.memory).tap(TableIntent::Shown);
        } else {
            phone.tap(TableIntent::HandOver(Seat::Red, PERSON));
        }
        phone.view = phone.client.hear(question.answer());
        assert_eq!(phone.table().log.len(), 1 + usize::from(in_other_tab));
    }
}

#[test]
fn a_failure_is_told_once_and_tried_again_until_it_works() {
    let mut phone = red_can_capture(HARD);
    let (_, delay) = phone.tap(TableIntent::Shown).client.question().unwrap();
    assert_eq!(phone.client.hear(None).notice, Some(Notice::NoThinker));
    assert!(phone.client.question().unwrap().1 > delay);
    phone.answer();
    assert_eq!((phone.view.notice, phone.table().log.len()), (None, 2));
}

#[test]
fn the_computers_finish_as_they_would_have_played_and_a_kill_half_way_loses_nothing() {
    let start = || {
        let mut phone = Phone::launch(&Memory::twin());
        phone.start(ludo_core::engine::Preset::Quick, &[("", HARD), ("", EASY), ("", HARD)]);
        phone
    };
    let (mut watched, mut hurried) = (start(), start());
    hurried.holds_answers = true;
    assert!(hurried.tap(TableIntent::LetComputersFinish).answer());
    assert_eq!(Phone::launch(&hurried.memory).table().log, []);
    while hurried.answer() {}

    let actions = |phone: &mut Phone| {
        let id = phone.finish().game.id;
        let record = phone.open(Place::DiceCheck(id)).dice_check().record;
        ludo_core::engine::Record::from_json(record.as_bytes()).unwrap().actions
    };
    assert_eq!(actions(&mut hurried), actions(&mut watched));
}

#[test]
fn a_hint_is_off_until_it_is_turned_on_and_lasts_for_one_move() {
    let mut phone = red_can_capture(PERSON);
    assert!(!phone.table().offers_hint && !phone.tap(TableIntent::Hint).answer());

    let number = phone.send(Intent::Change(Setting::Hints(true))).table().number;
    assert!(phone.table().offers_hint);
    assert!(!phone.tap(TableIntent::Hint).table().offers_hint, "the tap shows before the answer");
    assert!(phone.tap(TableIntent::Hint).answer() && !phone.answer(), "two taps ask once");
    let hint = phone.table().hint.clone().unwrap();
    assert_eq!((hint.play.piece, hint.reason), (Piece::ALL[1], Reason::Captures(Seat::Green)));
    assert_eq!((phone.table().number, phone.table().log.len()), (number, 1));
    assert_eq!(phone.move_piece(0).table().hint, None);
}
