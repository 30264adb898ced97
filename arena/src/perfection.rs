//! `perfection`: how much Hard gives away where the best play is known. Two players with two pieces
//! each have few enough positions to work out the exact winning chance of every one.

use std::io::Write;

use anyhow::{Result, ensure};
use ludo_core::engine::{
    Action, Board, Computer, Die, Family, Level, Move, Position, Rules, Seat, Seats, Step, Switch,
};
use ludo_core::lab::{sixes, two_by_two};
use rand::RngExt;
use rayon::prelude::*;

use crate::series::{self, Purpose};

/// From the base to home.
const STEPS: usize = Board::Cross.last_step().progress() as usize + 1;
/// The ways that one player's two pieces can stand.
const STANDS: usize = STEPS * (STEPS + 1) / 2;
/// Each waits for a roll: the roller's stand, the rival's, and the sixes so far.
const STATES: usize = STANDS * STANDS * 3;
/// The table is done when no chance changes by more than this in a pass.
const SETTLED: f32 = 1e-6;

#[derive(clap::Args)]
pub struct Args {
    /// A preset's name, or rules as JSON. Whatever they say, each player has two pieces.
    #[arg(long, default_value = "quick", value_parser = series::parse_rules)]
    rules: Rules,
    /// How many games Hard plays against the table, up to 1,000,000,000.
    #[arg(long, default_value_t = 20_000, value_parser = series::game_count())]
    games: u64,
    /// Fixes the dice.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A state, and whether the turn has passed on the way to it.
#[derive(Clone, Copy, Default)]
struct Link(u32);

impl Link {
    /// The table's extra entry, whose roller has lost.
    const WON: Self = Self(STATES as u32 * 2 + 1);

    /// To a position after an action of `seat`'s.
    fn to(position: &Position, seat: Seat) -> Self {
        let Some(roller) = position.turn() else { return Self::WON };
        let stand = |seat| {
            let [a, b] = [0, 1].map(|piece| usize::from(position.pieces(seat)[piece].progress()));
            a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
        };
        let stands = stand(roller) * STANDS + stand(position.seats().after(roller));
        Self(
            (stands * 3 + usize::from(sixes(position).min(2))) as u32 * 2
                + u32::from(roller != seat),
        )
    }

    fn chance(self, table: &[f32]) -> f32 {
        let rollers = table[self.0 as usize / 2];
        if self.0 % 2 == 1 { 1.0 - rollers } else { rollers }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let rules = args.rules.with_pieces(2)?;
    ensure!(
        rules.family() == Family::Ludo
            && !rules.has(Switch::ThreeTries)
            && !rules.has(Switch::CaptureToGoHome),
        "the table is for Ludo with one die, without three_tries and capture_to_go_home"
    );
    let opening = Position::opening(rules, Seats::for_players(2)?)?;
    let table = solve(rules);
    let first = 100.0 * Link::to(&opening, Seat::Red).chance(&table);
    writeln!(out, "With perfect play the first player wins {first:.3}%.")?;

    let game = |number| given_away(opening, &table, args.seed, number);
    let losses = (0..args.games).into_par_iter().map(game).collect::<Result<Vec<f64>>>()?;
    let games = losses.len() as f64;
    let mean = losses.iter().sum::<f64>() / games;
    let variance = losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f64>() / games;
    let reach = 1.96 * (variance / games).sqrt();
    Ok(writeln!(out, "Hard gives away {mean:.3} points a game (95% interval ±{reach:.3}).")?)
}

/// Value iteration: each state takes the mean over the faces of its best move, until none changes.
fn solve(rules: Rules) -> Vec<f32> {
    let steps: Vec<Step> = [Step::BASE].into_iter().chain(Board::Cross.steps()).collect();
    let mut stands = Vec::new();
    for (count, &front) in steps.iter().enumerate() {
        stands.extend(steps[..=count].iter().map(|&back| [back, front]));
    }
    // For each face, where its first and its last choice lead. The engine makes the moves.
    let links_from = |state: usize| {
        let stands = [stands[state / 3 / STANDS], stands[state / 3 % STANDS]];
        let position = two_by_two(rules, stands, (state % 3) as u8);
        // No game comes to a state in which a player is home.
        if stands.iter().any(|stand| stand[0] == Board::Cross.last_step()) {
            return [[Link::WON; 2]; 6];
        }
        Die::ALL.map(|die| {
            let rolled = position.after(Action::Roll(die));
            let choices = [rolled.choices().next(), rolled.choices().last()];
            choices.map(|play| {
                Link::to(&play.map_or(rolled, |play| rolled.after(play.action())), Seat::Red)
            })
        })
    };
    let links: Vec<[[Link; 2]; 6]> = (0..STATES).into_par_iter().map(links_from).collect();

    let mut table = vec![0.5; STATES];
    table.push(0.0);
    loop {
        let mut most_change = 0.0_f32;
        // Most moves lead to a later state, so from the last one pass carries news a long way.
        for (state, faces) in links.iter().enumerate().rev() {
            let best = |[a, b]: &[Link; 2]| a.chance(&table).max(b.chance(&table));
            let chance = faces.iter().map(best).sum::<f32>() / 6.0;
            most_change = most_change.max((chance - table[state]).abs());
            table[state] = chance;
        }
        if most_change < SETTLED {
            return table;
        }
    }
}

/// The winning chance, in points, that Hard's choices lose in one game. It begins every other game.
fn given_away(mut position: Position, table: &[f32], seed: u64, number: u64) -> Result<f64> {
    let mut dice = series::chance(Purpose::Match, seed, number);
    let hards_seat = if number.is_multiple_of(2) { Seat::Red } else { Seat::Yellow };
    let (mut hard, mut lost) = (Computer::new(Level::Hard, 0), 0.0);
    while let Some(seat) = position.turn() {
        let chance = |play: Move| Link::to(&position.after(play.action()), seat).chance(table);
        let best = position.choices().max_by(|&a, &b| chance(a).total_cmp(&chance(b)));
        let play = if seat == hards_seat { hard.choose(&position) } else { best };
        if let Some((best, play)) = best.zip(play) {
            lost += 100.0 * f64::from(chance(best) - chance(play));
        }
        position.apply(
            play.map_or_else(|| Action::Roll(Die::ALL[dice.random_range(0..6)]), Move::action),
        )?;
    }
    Ok(lost)
}
