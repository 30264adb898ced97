//! Hard's net beside its plain version, and whole choices, over the positions of a Classic game.

use divan::Bencher;
use divan::counter::ItemsCount;
use ludo_core::engine::{Action, Computer, Die, Level, Move, Position, Rules, Seats};
use ludo_core::lab::built_in_net;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn main() {
    divan::main();
}

fn game() -> Vec<Position> {
    let (mut dice, mut computer) =
        (Xoshiro256PlusPlus::seed_from_u64(1), Computer::new(Level::Medium, 1));
    let next = |position: &Position| {
        let roll = Action::Roll(Die::ALL[dice.random_range(0..6)]);
        Some(position.after(computer.choose(position).map_or(roll, Move::action)))
            .filter(|next| next.turn().is_some())
    };
    std::iter::successors(Position::opening(Rules::default(), Seats::first(4)).ok(), next).collect()
}

fn each<T>(bencher: Bencher, positions: &[Position], work: impl Fn(&Position) -> T) {
    let all = || positions.iter().for_each(|position| divan::black_box_drop(work(position)));
    bencher.counter(ItemsCount::new(positions.len())).bench_local(all);
}

#[divan::bench]
fn vector_net(bencher: Bencher) {
    each(bencher, &game(), |position| built_in_net(position).scores(position));
}

#[divan::bench(sample_count = 20)]
fn plain_net(bencher: Bencher) {
    each(bencher, &game(), |position| built_in_net(position).plain_scores(position));
}

#[divan::bench(sample_count = 20)]
fn choice(bencher: Bencher) {
    let open: Vec<_> = game().into_iter().filter(Position::has_choice).collect();
    each(bencher, &open, |position| Computer::new(Level::Hard, 0).choose(position));
}
