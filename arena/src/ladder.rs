//! `ladder`: each of the app's rivals against the one below it.

use std::io::Write;

use anyhow::Result;
use ludo_core::engine::{Action, Computer, Die, Level, Move, Position, Seats};
use ludo_core::table::{Decision, Rival};
use rand::RngExt;
use rayon::prelude::*;

use crate::series::{self, Purpose};
use crate::standings::Share;

#[derive(clap::Args)]
pub struct Args {
    /// How many games each pair plays, up to 1,000,000,000.
    #[arg(long, default_value_t = 10_000, value_parser = series::game_count())]
    games: u64,
    /// Fixes the dice and the rivals' random choices.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let progress = series::progress(args.games * (Rival::LADDER.len() as u64 - 1), "games");
    let mut lines = Vec::new();
    for pair in Rival::LADDER.windows(2) {
        let (lower, upper) = (pair[0], pair[1]);
        let wins = (0..args.games)
            .into_par_iter()
            .map(|number| wins(upper, lower, args.seed, number).map(u64::from))
            .inspect(|_| progress.inc(1))
            .try_reduce(|| 0, |a, b| Ok(a + b))?;
        lines.push(format!(
            "{:<6} {:<8} {}",
            upper.name(),
            lower.name(),
            Share::new(wins, args.games)
        ));
    }
    progress.finish_and_clear();
    writeln!(out, "{:<6} {:<8} {:>10} {:>8}   95% interval", "rival", "against", "wins", "rate")?;
    Ok(writeln!(out, "{}", lines.join("\n"))?)
}

/// Plays one game. The two take turns to begin.
fn wins(rival: Rival, other: Rival, seed: u64, number: u64) -> Result<bool> {
    let mut chance = series::chance(Purpose::Match, seed, number);
    let mut position = Position::opening(Rival::rules(), Seats::for_players(2)?)?;
    let own_seat = position.seats().iter().nth((number % 2) as usize);
    let mut hard = Computer::new(Level::Hard, 0);
    while let Some(seat) = position.turn() {
        let player = if Some(seat) == own_seat { rival } else { other };
        let play = match player.decide(&position, chance.random()) {
            Some(Decision::Play(play)) => Some(play),
            Some(Decision::AskHard) => hard.choose(&position),
            None => None,
        };
        position
            .apply(play.map_or(Action::Roll(Die::ALL[chance.random_range(0..6)]), Move::action))?;
    }
    Ok(own_seat.and_then(|seat| position.place(seat)) == Some(1))
}
