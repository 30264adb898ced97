//! `match`: many games between levels, the same for the same seed on any number of cores.

use std::io::Write;

use anyhow::{Context, Result};
use ludo_core::engine::{Action, Computer, Die, Level, Position, Rules, Seat, Seats};
use rand::RngExt;
use rayon::prelude::*;

use crate::series::{self, Purpose};
use crate::standings::{Standings, Wins};

#[derive(clap::Args)]
pub struct Args {
    /// Two to six players, in the order of play: random, easy, medium or hard. In teams, the first and
    /// the third are partners.
    #[arg(required = true, num_args = 2..=6, value_name = "LEVEL")]
    players: Vec<Level>,
    /// A preset's name, or rules as JSON: '{"preset":"classic","blockades":true}'.
    #[arg(long, default_value = "classic", value_parser = series::parse_rules)]
    rules: Rules,
    /// How many games to play, up to 1,000,000,000.
    #[arg(long, default_value_t = 10_000, value_parser = series::game_count())]
    games: u64,
    /// Fixes the dice and the players' random choices.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print JSON in place of a table.
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let opening = Position::opening(args.rules, Seats::for_players(args.players.len())?)
        .context("these players cannot play these rules")?;
    let seats: Vec<Seat> = opening.seats().iter().collect();

    let progress = series::progress(args.games, "games");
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
    let mut dice = series::chance(Purpose::Match, args.seed, number);
    let turns = (number % seats.len() as u64) as usize;
    let player_at = |seat: Seat| {
        let order = seats.iter().position(|&other| other == seat).unwrap_or(0);
        (order + turns) % seats.len()
    };
    let new_computer = |seat| Computer::new(args.players[player_at(seat)], dice.random());
    let mut computers: Vec<Computer> = position.board().seats().iter().map(new_computer).collect();

    while let Some(seat) = position.turn() {
        position.apply(match computers[seat.index()].choose(&position) {
            Some(play) => play.action(),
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
