//! How long a game takes by the table's timers: cargo bench -p ludo-client --bench pace

use ludo_client::pace::{Timing, sample_lengths, usual_minutes};
use ludo_client::{Player, Players, Settings, Speed};
use ludo_core::engine::{Level, Preset, Rules, Seat};

const GAMES: u64 = 200;

fn median(mut values: Vec<u32>) -> u32 {
    values.sort_unstable();
    values[values.len() / 2]
}

fn main() {
    let players = Players::from_fn(4, |seat| {
        Some(Player { level: (seat != Seat::Red).then_some(Level::Medium), ..Player::default() })
    });
    for preset in [Preset::Classic, Preset::Quick] {
        let moving_by_hand = (Speed::Relaxed, false);
        for (speed, move_for_me) in
            [moving_by_hand].into_iter().chain(Speed::ALL.map(|speed| (speed, true)))
        {
            let (rules, settings) =
                (Rules::new(preset), Settings { speed, move_for_me, ..Settings::default() });
            let play =
                |seed| Timing::of_game(rules, &players, settings, seed).expect("four can play");
            let games: Vec<Timing> = (0..GAMES).map(play).collect();
            let seconds = median(games.iter().map(|game| game.ms).collect()) / 1000;
            let wait = median(games.into_iter().flat_map(|game| game.waits_ms).collect());
            let told =
                usual_minutes(sample_lengths(rules, &players, settings)).expect("four can play");
            println!(
                "{preset:?}, {speed:?}, move for me {move_for_me}: {} min {} s, wait {wait} ms, told as {told} min",
                seconds / 60,
                seconds % 60
            );
        }
    }
}
