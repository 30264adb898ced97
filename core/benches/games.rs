//! Whole games a second on one core, with fast seeded dice. The rate is in the `item/s` rows.

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};
use ludo_core::engine::{Action, Computer, Die, Level, Position, Preset, Rules, Seats};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Any allocation would show as extra rows.
#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const GAMES: usize = 1000;

fn main() {
    divan::main();
}

#[divan::bench(args = Preset::ALL, sample_count = 50)]
fn random_games(bencher: Bencher, preset: &Preset) {
    let seats = Seats::for_players(if *preset == Preset::Duel { 2 } else { 4 }).unwrap();
    let opening = Position::opening(Rules::new(*preset), seats).unwrap();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut computer = Computer::new(Level::Random, 2);

    bencher.counter(ItemsCount::new(GAMES)).bench_local(|| {
        for _ in 0..GAMES {
            let mut position = divan::black_box(opening);
            while position.turn().is_some() {
                position.apply(Action::Roll(Die::ALL[dice.random_range(0..6)])).unwrap();
                while let Some(play) = computer.choose(&position) {
                    position.apply(play.action()).unwrap();
                }
            }
            divan::black_box(position);
        }
    });
}
