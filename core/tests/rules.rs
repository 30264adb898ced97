//! The rules, beyond the cases that `arena/tests/data/` holds.

use ludo_core::engine::*;
use serde_json::{from_value, json};

/// Red stands on these steps, against yellow in base. It rolls these dice, and moves its first
/// piece that can.
fn after_rolls(rules: Rules, red: [i8; 4], dice: &[i64]) -> Position {
    let setup = json!({"pieces": [red, null, [-1, -1, -1, -1], null], "turn": 0});
    let mut position = Position::new(rules, &from_value(setup).unwrap()).unwrap();
    for &die in dice {
        position.apply(Action::Roll(die.try_into().unwrap())).unwrap();
        if let Some(piece) = position.movable().next() {
            position.apply(Action::Move(piece)).unwrap();
        }
    }
    position
}

#[test]
fn a_one_after_two_sixes_is_played_and_ends_the_turn_even_where_it_releases() {
    let rules = Rules::default().with(Switch::OneReleases, true).unwrap();
    let position = after_rolls(rules, [-1, -1, 56, 56], &[6, 6, 1]);
    assert_eq!((position.pieces(Seat::Red)[0].get(), position.turn()), (7, Some(Seat::Yellow)));
}

#[test]
fn hard_plays_a_game_to_its_end_with_any_switch_turned_over() {
    for &switch in Switch::ALL {
        let plain = Rules::new(*Preset::ALL.iter().find(|preset| preset.takes(switch)).unwrap());
        let rules = plain.with(switch, !plain.has(switch)).unwrap();
        let setup = Setup::opening(rules, Seats::for_players(2).unwrap());
        let dice = Dice::new(Secret::new([7; 32]), Default::default());
        let (mut game, mut hard) =
            (Game::new(rules, &setup, dice).unwrap(), Computer::new(Level::Hard, 1));
        while !game.is_over() && game.events().len() < 10_000 {
            match hard.choose(game.position()) {
                Some(play) => game.play(play).unwrap(),
                None => game.roll().unwrap(),
            };
        }
        assert!(game.is_over(), "{switch:?}");
    }
}

#[test]
fn starts_and_stars_are_the_safe_squares_for_every_seat() {
    let board = Board::Cross;
    for seat in board.seats().iter() {
        let safe = board.steps().filter(|&step| Rules::default().is_safe(board, step));
        let mut squares: Vec<_> =
            safe.map(|step| board.square(seat, step).unwrap().get()).collect();
        squares.sort_unstable();
        assert_eq!(squares, [0, 8, 13, 21, 26, 34, 39, 47]);
    }
}

#[test]
fn the_squares_left_are_what_the_ending_asks_for() {
    for (rules, steps, left) in [
        (json!({"preset": "classic"}), &[55, -1, -1, -1][..], 172),
        (json!({"preset": "classic", "finish": "first_piece"}), &[55, -1, -1, -1], 1),
        (json!({"preset": "teams", "finish": "first_piece"}), &[55, 50, 56, 56], 7),
        (json!({"preset": "german", "pieces": 2}), &[43, 39], 1),
        (json!({"preset": "german", "pieces": 2}), &[40, 39], 2),
        (json!({"preset": "german", "pieces": 2}), &[41, 40], 0),
        (json!({"preset": "duel"}), &[43, 41, 40, 38], 4),
        (json!({"preset": "parchis"}), &[71, 71, 71, 65], 6),
    ] {
        let parsed: Rules = from_value(rules.clone()).unwrap();
        let steps: Vec<Step> = from_value(json!(steps)).unwrap();
        assert_eq!(parsed.squares_left(parsed.board(4), &steps), left, "{rules} {steps:?}");
    }
}
