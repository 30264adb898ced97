//! `train`: Hard's weights from a seed, the same on any processor and any number of cores.

mod checkpoint;
mod course;
mod learner;
mod self_play;

use std::fs;
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use checkpoint::Run;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use learner::Learner;
use ludo_core::engine::NetKind;
use ludo_core::lab::Net;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use self_play::Lesson;

use crate::series::{self, Purpose};

/// Games played by one version of the net.
const ROUND: u64 = 128;
/// Rounds from one checkpoint to the next.
const ROUNDS_A_STAGE: u64 = 100;
const FIRST_RATE: f32 = 1.5e-3;
const LAST_RATE: f32 = 5e-6;

#[derive(clap::Args)]
pub struct Args {
    /// The nets to train. Without any, all nine.
    #[arg(value_name = "NET", value_parser = net_by_name())]
    nets: Vec<NetKind>,
    /// The folder for the weights and the checkpoints. A run that was stopped goes on from its
    /// checkpoint.
    #[arg(long, default_value = "weights")]
    out: PathBuf,
    /// Fixes the first weights, the rules and the dice.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games for each net, up to 1,000,000,000. Without it, as many as the built-in weights had.
    #[arg(long, value_parser = series::game_count())]
    games: Option<u64>,
}

fn net_by_name() -> impl TypedValueParser<Value = NetKind> {
    let find =
        |name: String| NetKind::ALL.into_iter().find(|net| net.name() == name).ok_or("no such net");
    PossibleValuesParser::new(NetKind::ALL.map(NetKind::name)).try_map(find)
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    fs::create_dir_all(&args.out).with_context(|| format!("cannot make {}", args.out.display()))?;
    for &kind in if args.nets.is_empty() { &NetKind::ALL[..] } else { &args.nets } {
        let file = |extension| args.out.join(kind.name()).with_extension(extension);
        let fresh = Run::new(args.seed, args.games.unwrap_or(course::games(kind)));
        let (mut run, mut learner) = checkpoint::load(&file("checkpoint"), fresh, kind)?
            .unwrap_or_else(|| {
                (fresh, Learner::new(kind, &mut series::chance(Purpose::Start, args.seed, 0)))
            });

        let progress = series::progress(run.games, "games").with_position(run.played);
        progress.reset_eta();
        while run.played < run.games {
            let end = run.games.min(run.played + ROUND * ROUNDS_A_STAGE);
            let error = stage(kind, &mut learner, run, end, &progress)?;
            run.played = end;
            checkpoint::save(&file("checkpoint"), run, &learner)?;
            let (name, games) = (kind.name(), run.games);
            progress.suspend(|| writeln!(out, "{name}: {end}/{games} games, error {error:.5}"))?;
        }
        progress.finish_and_clear();
        checkpoint::write_whole(&file("bin"), &learner.rounded())?;
        writeln!(out, "Wrote {}", file("bin").display())?;
    }
    Ok(())
}

/// Learns from each round while the next is played. Returns the last round's root mean square
/// error. Nothing but the learner outlives a stage, so a checkpoint needs nothing else.
fn stage(
    kind: NetKind,
    learner: &mut Learner,
    run: Run,
    end: u64,
    progress: &ProgressBar,
) -> Result<f32> {
    let round = |first: u64| first.min(end)..end.min(first + ROUND);
    let mut lessons = play(kind, &learner.net(), run.seed, round(run.played))?;
    let mut error = 0.0;
    for first in (run.played..end).step_by(ROUND as usize) {
        let left = 1.0 - first as f32 / run.games as f32;
        let (net, rate) = (learner.net(), LAST_RATE + FIRST_RATE * left * left);
        let next;
        (error, next) = rayon::join(
            || learner.learn(&lessons, rate),
            || play(kind, &net, run.seed, round(first + ROUND)),
        );
        lessons = next?;
        progress.set_position(round(first).end);
    }
    Ok(error.sqrt())
}

fn play(kind: NetKind, net: &Net, seed: u64, games: Range<u64>) -> Result<Vec<Lesson>> {
    let game = |number| {
        let chance = &mut series::chance(Purpose::SelfPlay, seed, number);
        Ok(self_play::play(net, course::opening(kind, chance)?, chance))
    };
    let mut lessons = games.clone().into_par_iter().map(game).collect::<Result<Vec<_>>>()?.concat();
    lessons.shuffle(&mut series::chance(Purpose::Shuffle, seed, games.start));
    Ok(lessons)
}
