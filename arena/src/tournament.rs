//! `match`: many games between levels, the same for the same seed on any number of cores.

use std::io::Write;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use ludo_core::{Action, Computer, Die, Level, Position, Rules, Seat, Seats};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::standings::{Standings, Wins};

#[derive(clap::Args)]
pub struct Args {
    /// Two to four players, clockwise: random, easy, medium or hard. In teams, the first and
    /// the third are partners.
    #[arg(required = true, num_args = 2..=4, value_name = "LEVEL")]
    players: Vec<Level>,
    /// A preset's name, or rules as JSON: '{"preset":"classic","blockades":true}'.
    #[arg(long, default_value = "classic", value_parser = parse_rules)]
    rules: Rules,
    /// How many games to play, up to 1,000,000,000.
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// Fixes the dice and the players' whims.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print JSON in place of a table.
    #[arg(long)]
    json: bool,
}

fn parse_rules(text: &str) -> serde_json::Result<Rules> {
    if text.trim_start().starts_with('{') {
        serde_json::from_str(text)
    } else {
        serde_json::from_value(serde_json::json!({ "preset": text.to_lowercase() }))
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let opening = Position::opening(args.rules, Seats::for_players(args.players.len())?)
        .context("these players cannot play these rules")?;
    let seats: Vec<Seat> = opening.seats().iter().collect();

    // The bar draws itself only on a terminal.
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games).with_style(style);
    let wins = (0..args.games)
        .into_par_iter()
        .map(|number| play(args, opening, &seats, number))
        .inspect(|_| progress.inc(1))
        .try_reduce(Wins::default, |a, b| Ok(a + b))?;
    progress.finish_and_clear();

    let standings = Standings::new(args.rules, args.seed, args.games, &args.players, &seats, wins);
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&standings)?)?;
    } else {
        write!(out, "{standings}")?;
    }
    Ok(())
}

/// Plays one game. Everyone moves on by a seat with each game's number.
fn play(args: &Args, mut position: Position, seats: &[Seat], number: u64) -> Result<Wins> {
    let first = Xoshiro256PlusPlus::seed_from_u64(args.seed).random::<u64>();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(first.wrapping_add(number));
    let turns = (number % seats.len() as u64) as usize;
    let player_at = |seat: Seat| {
        let order = seats.iter().position(|&other| other == seat).unwrap_or(0);
        (order + turns) % seats.len()
    };
    let mut computers =
        Seat::ALL.map(|seat| Computer::new(args.players[player_at(seat)], dice.random()));

    while let Some(seat) = position.turn() {
        position.apply(match computers[seat.index()].choose(&position) {
            Some(piece) => Action::Move(piece),
            None => Action::Roll(Die::ALL[dice.random_range(0..6)]),
        })?;
    }

    let mut wins = Wins::default();
    for &seat in seats.iter().filter(|&&seat| position.place(seat) == Some(1)) {
        wins.by_player[player_at(seat)] = 1;
        wins.by_seat[seat.index()] = 1;
    }
    Ok(wins)
}
