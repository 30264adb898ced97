//! `calibrate`: whether the review's chances come true, when Hard plays itself.

use std::io::Write;

use anyhow::Result;
use ludo_core::engine::{
    Action, BySeat, Computer, Die, Level, Move, Position, Rules, Seats, winning_chances,
};
use rand::RngExt;
use rayon::prelude::*;

use crate::series::{self, Purpose};

/// The yardstick gives each seat odds that grow with its side's share of the way home. For each
/// tenth of the leader's way, it gets whichever of these steepnesses would have done best.
const STEEPNESSES: [f64; 12] = [1., 2., 3., 4., 6., 8., 11., 15., 20., 28., 40., 60.];

#[derive(clap::Args)]
pub struct Args {
    /// A preset's name, or rules as JSON. Four play, or two in a duel.
    #[arg(long, default_value = "classic", value_parser = series::parse_rules)]
    rules: Rules,
    /// How many games to play, up to 1,000,000,000.
    #[arg(long, default_value_t = 20_000, value_parser = series::game_count())]
    games: u64,
    /// Fixes the dice.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Sums over forecasts: one for each seat, before each roll until the game is won.
#[derive(Default)]
struct Tally {
    /// For each tenth of the chances: how many, their sum, and how many came true.
    tenths: [[f64; 3]; 10],
    squared_error: f64,
    yardstick_errors: [[f64; STEEPNESSES.len()]; 10],
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let players = ludo_core::table::usual_count(args.rules);
    let opening = Position::opening(args.rules, Seats::for_players(players)?)?;
    let progress = series::progress(args.games, "games");
    let tally = (0..args.games)
        .into_par_iter()
        .map(|number| play(opening, args.seed, number))
        .inspect(|_| progress.inc(1))
        .try_reduce(Tally::default, |a, b| Ok(a.plus(&b)))?;
    progress.finish_and_clear();

    writeln!(out, "Chance      Forecasts    Said     Won")?;
    for (tenth, [count, said, won]) in tally.tenths.into_iter().enumerate() {
        let [said, won] = [said, won].map(|sum| 100.0 * sum / count.max(1.0));
        let range = format!("{}-{}%", 10 * tenth, 10 * tenth + 10);
        writeln!(out, "{range:8} {count:12} {said:6.1}% {won:6.1}%")?;
    }
    let forecasts: f64 = tally.tenths.iter().map(|[count, ..]| count).sum();
    let least = |errors: [f64; _]| errors.into_iter().fold(f64::MAX, f64::min);
    let yardstick: f64 = tally.yardstick_errors.into_iter().map(least).sum();
    writeln!(out, "Brier score: {:.4}", tally.squared_error / forecasts)?;
    Ok(writeln!(out, "From progress alone: {:.4}", yardstick / forecasts)?)
}

fn play(mut position: Position, seed: u64, number: u64) -> Result<Tally> {
    let mut dice = series::chance(Purpose::Match, seed, number);
    let (mut hard, mut seen) = (Computer::new(Level::Hard, 0), Vec::new());
    while position.seats().iter().all(|seat| position.place(seat).is_none()) {
        let action = hard.choose(&position).map(Move::action).unwrap_or_else(|| {
            seen.push(position);
            Action::Roll(Die::ALL[dice.random_range(0..6)])
        });
        position.apply(action)?;
    }
    let won =
        BySeat::from_fn(position.board().arms(), |seat| f64::from(position.place(seat) == Some(1)));
    let mut tally = Tally::default();
    seen.iter().for_each(|position| tally.add(position, won));
    Ok(tally)
}

impl Tally {
    fn add(&mut self, position: &Position, won: BySeat<f64>) {
        let (rules, seats) = (position.rules(), position.seats());
        let tenth = |share: f64| ((10.0 * share) as usize).min(9);
        let chances = winning_chances(position);
        for seat in seats.iter() {
            let chance = f64::from(chances[seat]);
            add_to(&mut self.tenths[tenth(chance)], &[1.0, chance, won[seat]]);
            self.squared_error += (chance - won[seat]).powi(2);
        }

        let whole_way = f64::from(position.board().last_step().progress()) * rules.pieces() as f64;
        let share = BySeat::from_fn(position.board().arms(), |seat| {
            let partner = rules.partner(seat).unwrap_or(seat);
            f64::from(position.progress(seat) + position.progress(partner)) / 2.0 / whole_way
        });
        let errors = STEEPNESSES.map(|steepness| {
            let odds = share.map(|share| (steepness * share).exp());
            let sides = seats.iter().filter(|&seat| rules.partner(seat).is_none_or(|p| seat < p));
            let total: f64 = sides.map(|seat| odds[seat]).sum();
            seats.iter().map(|seat| (odds[seat] / total - won[seat]).powi(2)).sum()
        });
        add_to(
            &mut self.yardstick_errors[tenth(share.as_slice().iter().copied().fold(0.0, f64::max))],
            &errors,
        );
    }

    fn plus(mut self, other: &Self) -> Self {
        add_to(self.tenths.as_flattened_mut(), other.tenths.as_flattened());
        add_to(self.yardstick_errors.as_flattened_mut(), other.yardstick_errors.as_flattened());
        self.squared_error += other.squared_error;
        self
    }
}

fn add_to(sums: &mut [f64], terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
