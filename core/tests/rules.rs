//! The rules. Those of the first release are tested in `released/`, which is never edited.

use ludo_core::{Computer, Dice, Game, Level, Rules, Seats, Secret, Setup, Switch};

#[test]
fn hard_plays_a_game_to_its_end_with_any_switch_turned_over() {
    for &switch in Switch::ALL {
        let rules = Rules::default().with(switch, !Rules::default().has(switch)).unwrap();
        let setup = Setup::opening(rules, Seats::for_players(2).unwrap());
        let dice = Dice::new(Secret::new([7; 32]), Default::default());
        let (mut game, mut hard) =
            (Game::new(rules, &setup, dice).unwrap(), Computer::new(Level::Hard, 1));
        while !game.is_over() && game.events().len() < 10_000 {
            match hard.choose(game.position()) {
                Some(piece) => game.play(piece).unwrap(),
                None => game.roll().unwrap(),
            };
        }
        assert!(game.is_over(), "{switch:?}");
    }
}
