//! The net's fast arithmetic, against its plain one.

use ludo_core::engine::*;
use ludo_core::lab::built_in_net;

fn rules_to_try() -> Vec<Rules> {
    let mut all = Vec::new();
    for &preset in Preset::ALL {
        let plain = Rules::new(preset);
        all.push(plain);
        all.extend(Switch::ALL.iter().flat_map(|&switch| plain.with(switch, !plain.has(switch))));
        all.extend(Finish::ALL.iter().flat_map(|&finish| plain.with_finish(finish)));
        all.extend((2..4).flat_map(|pieces| plain.with_pieces(pieces)));
    }
    all
}

#[test]
fn the_vector_net_agrees_with_the_plain_one() {
    for (seed, rules) in (0_u8..).zip(rules_to_try()) {
        for &players in rules.preset().player_counts() {
            let setup = Setup::opening(rules, Seats::for_players(players).unwrap());
            let dice = Dice::new(Secret::new([seed; 32]), Salts::default());
            let mut game = Game::new(rules, &setup, dice).unwrap();
            let mut computer = Computer::new(Level::Random, seed.into());
            let net = built_in_net(game.position());
            while !game.is_over() {
                let position = *game.position();
                if game.events().len().is_multiple_of(8 * players) {
                    let (fast, plain) = (net.scores(&position), net.plain_scores(&position));
                    for (fast, plain) in fast.as_flattened().iter().zip(plain.as_flattened()) {
                        assert!((fast - plain).abs() < 1e-4, "{fast} and {plain} in {position:?}");
                    }
                }
                match computer.choose(&position) {
                    Some(play) => game.play(play).unwrap(),
                    None => game.roll().unwrap(),
                };
            }
        }
    }
}
