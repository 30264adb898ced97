//! What the events tell about a turn, beyond the positions that the rule cases compare.

use ludo_core::engine::{Action, AfterRoll, Event, Position, Unplayable};
use serde_json::{Value, from_value, json};

fn position(rules: Value, red: [i8; 4], yellow: [i8; 4]) -> Position {
    let setup = json!({"pieces": [red, null, yellow, null], "turn": 0});
    Position::new(from_value(rules).unwrap(), &from_value(setup).unwrap()).unwrap()
}

fn roll(position: &mut Position, dice: &[i64]) -> AfterRoll {
    let events = dice.iter().map(|&die| position.apply(Action::Roll(die.try_into().unwrap())));
    match events.fold(None, |_, event| event.ok()) {
        Some(Event::Rolled { then, .. }) => then,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_unplayable_roll_says_why() {
    use Unplayable::*;
    let (classic, duel) = (json!({"preset": "classic"}), json!({"preset": "duel"}));
    let blockades = json!({"preset": "classic", "blockades": true});
    for (rules, red, yellow, dice, why) in [
        (&classic, [-1, -1, 56, 56], [-1; 4], &[5][..], NeedsRelease),
        (&classic, [54, 55, 56, -1], [-1; 4], &[3], Overshoots(2)),
        (&blockades, [25, -1, -1, -1], [1, 1, -1, -1], &[4], Blocked),
        (&json!({"preset": "league"}), [55, 56, 56, 56], [-1; 4], &[6, 6, 6], ThirdSix),
        (&duel, [43, -1, -1, -1], [-1; 4], &[2], NeedsRelease),
        (&duel, [42, 43, -1, -1], [-1; 4], &[1], NeedsRelease),
        (&duel, [39, 41, 42, 43], [-1; 4], &[2], Blocked),
        (&duel, [39, 41, 42, 43], [-1; 4], &[6, 1], Overshoots(4)),
        (&duel, [43, -1, -1, -1], [-1; 4], &[6, 6, 6, 6, 6, 6, 6, 6, 2], Overshoots(43)),
    ] {
        let then = roll(&mut position(rules.clone(), red, yellow), dice);
        assert_eq!(then, AfterRoll::Pass(why), "{rules} {red:?} {dice:?}");
    }
}

#[test]
fn tries_count_down_and_start_again_for_the_next_player() {
    for rules in [json!({"preset": "duel"}), json!({"preset": "classic", "three_tries": true})] {
        let mut position = position(rules, [-1; 4], [-1; 4]);
        let left = [1, 2, 3].map(|die| (roll(&mut position, &[die]), position.tries_left()).1);
        assert_eq!(left, [Some(2), Some(1), Some(3)]);
    }
    assert_eq!(position(json!({"preset": "classic"}), [-1; 4], [-1; 4]).tries_left(), None);
}

#[test]
fn an_unplayable_six_that_rolls_again_spends_no_try() {
    let rules =
        json!({"preset": "league", "three_tries": true, "blockades": true, "safe_squares": false});
    let mut position = position(rules, [-1; 4], [26, 26, -1, -1]);
    assert_eq!(roll(&mut position, &[6]), AfterRoll::RollAgain(Unplayable::Blocked));
    assert_eq!(position.tries_left(), Some(3));
}

#[test]
fn an_endless_run_of_sixes_overflows_nothing() {
    let mut duel = position(json!({"preset": "duel"}), [0, -1, -1, -1], [-1; 4]);
    assert_eq!(roll(&mut duel, &[6; 70_000]), AfterRoll::ThrowGoesOn);
    assert_eq!(roll(&mut duel, &[1]), AfterRoll::Pass(Unplayable::Overshoots(43)));

    let rules = json!({"preset": "league", "three_sixes_forfeit": false});
    let then = roll(&mut position(rules, [55, 56, 56, 56], [-1; 4]), &[6; 300]);
    assert_eq!(then, AfterRoll::RollAgain(Unplayable::Overshoots(1)));
}
