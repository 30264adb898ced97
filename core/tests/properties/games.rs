//! Random games under random rules.

use ludo_core::engine::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Far beyond the longest game that any rules give.
pub const MOST_ACTIONS: usize = 400_000;

/// An option that the preset does not take is left out.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let switches = prop::collection::vec(any::<bool>(), Switch::ALL.len());
    let options = prop::option::weighted(0.8, (switches, 2..=4usize, select(Finish::ALL)));
    (select(Preset::ALL), options).prop_map(|(preset, options)| {
        let mut rules = Rules::new(preset);
        let Some((switches, pieces, finish)) = options else { return rules };
        for (&switch, on) in Switch::ALL.iter().zip(switches) {
            rules = rules.with(switch, on).unwrap_or(rules);
        }
        rules = rules.with_pieces(pieces).unwrap_or(rules);
        rules.with_finish(finish).unwrap_or(rules)
    })
}

pub fn any_opening() -> impl Strategy<Value = (Rules, Setup)> {
    let seats: Vec<Seat> = Seats::first(6).iter().collect();
    (any_rules(), prop::sample::subsequence(seats, 2..=6)).prop_map(|(rules, seats)| {
        let free = Setup::opening(rules, seats.iter().copied().collect());
        let counts = rules.player_counts();
        let usual = Seats::for_players(seats.len().clamp(counts[0], counts[counts.len() - 1]));
        (
            rules,
            if Position::new(rules, &free).is_ok() {
                free
            } else {
                Setup::opening(rules, usual.unwrap())
            },
        )
    })
}

pub fn one_die_opening() -> impl Strategy<Value = (Rules, Setup)> {
    any_opening().prop_filter("one die", |(rules, _)| !rules.has_two_dice())
}

/// Plays a random game with a skipped turn now and then, and shows each step to `inspect`.
pub fn play(
    (rules, setup): &(Rules, Setup),
    seed: u64,
    mut inspect: impl FnMut(&Position, Event, &Position),
) -> Position {
    let mut position = Position::new(*rules, setup).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut computer = Computer::new(Level::Random, rng.random());
    for _ in 0..MOST_ACTIONS {
        if position.phase() == Phase::Over {
            return position;
        }
        let action = match computer.choose(&position) {
            _ if rng.random_ratio(1, 100) => Action::Skip,
            Some(play) => play.action(),
            None => Action::Roll(Die::ALL[rng.random_range(0..6)]),
        };
        let before = position;
        let event = position.apply(action).unwrap();
        assert_eq!((event.action(), Some(event.seat())), (action, before.turn()));
        inspect(&before, event, &position);
    }
    panic!("the game did not end: {position:?}");
}

pub fn every_piece(position: &Position) -> impl Iterator<Item = (Seat, Piece, Step)> {
    let of_seat =
        |seat| Piece::ALL.into_iter().zip(position.pieces(seat)).map(move |(p, &s)| (seat, p, s));
    position.colours().iter().flat_map(of_seat)
}

/// The seat of each piece on the square of `owner`'s step, worked out the slow way.
pub fn standing_on(position: &Position, owner: Seat, at: Step) -> Vec<(Seat, Piece)> {
    let square = position.board().square(owner, at);
    let is_there = |&(seat, _, step): &(Seat, Piece, Step)| match square {
        Some(_) => position.board().square(seat, step) == square,
        None => (seat, step) == (owner, at),
    };
    every_piece(position).filter(is_there).map(|(seat, piece, _)| (seat, piece)).collect()
}

pub fn is_pair(there: &[(Seat, Piece)], seat: Seat) -> bool {
    there.iter().filter(|(other, _)| *other == seat).count() > 1
}

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
