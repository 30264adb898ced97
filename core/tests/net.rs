//! The net's fast arithmetic, against its plain one.

use ludo_core::*;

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
    for (seed, rules) in (0..).zip(rules_to_try()) {
        for &players in rules.preset().player_counts() {
            let setup = Setup::opening(rules, Seats::for_players(players).unwrap());
            let dice = Dice::new(Secret::new([seed; 32]), Salts::default());
            let mut game = Game::new(rules, &setup, dice).unwrap();
            let mut computer = Computer::new(Level::Random, seed.into());
            let net = lab::net_for(rules.preset());
            while !game.is_over() {
                let position = *game.position();
                if game.events().len().is_multiple_of(8) {
                    let (fast, plain) = (net.scores(&position), net.plain_scores(&position));
                    for (fast, plain) in fast.0.as_flattened().iter().zip(plain.0.as_flattened()) {
                        assert!((fast - plain).abs() < 1e-4, "{fast} and {plain} in {position:?}");
                    }
                }
                match computer.choose(&position) {
                    Some(piece) => game.play(piece).unwrap(),
                    None => game.roll().unwrap(),
                };
            }
        }
    }
}
