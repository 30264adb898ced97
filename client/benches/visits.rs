//! How often a player of a slow room has to come, with autoplay and without.

use ludo_core::engine::{
    Computer, Dice, Game, Level, Preset, Rules, Salts, Seat, Seats, Secret, Setup,
};

const GAMES: u16 = 1000;

/// Red's visits, by hand and with autoplay. A visit lasts until the room waits for someone else.
fn visits(rules: Rules, number: u16) -> [u32; 2] {
    let secret = Secret::new(std::array::from_fn(|i| number.to_le_bytes()[i % 2]));
    let opening = Setup::opening(rules, Seats::first(4));
    let mut game = Game::new(rules, &opening, Dice::new(secret, Salts::default())).unwrap();
    let mut medium = Computer::new(Level::Medium, number.into());
    let (mut visits, mut last_awaited) = ([0; 2], [None; 2]);
    while let Some(turn) = game.position().turn() {
        for (way, is_awaited) in [true, game.position().has_choice()].into_iter().enumerate() {
            if is_awaited && last_awaited[way].replace(turn) != Some(turn) && turn == Seat::Red {
                visits[way] += 1;
            }
        }
        let choice = medium.choose(game.position());
        ludo_core::table::play_or_throw(&mut game, choice).unwrap();
    }
    visits
}

fn main() {
    for preset in [Preset::Classic, Preset::Quick] {
        let games: Vec<_> = (0..GAMES).map(|number| visits(Rules::new(preset), number)).collect();
        let [by_hand, autoplay] = [0, 1]
            .map(|way| games.iter().map(|game| game[way]).sum::<u32>() as f32 / f32::from(GAMES));
        println!("{}: {by_hand:.0} visits by hand, {autoplay:.0} with autoplay", preset.name());
    }
}
