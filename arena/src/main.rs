//! `ludo-arena`: the engine protocol, tournaments, training, the record checker, and load tests.

mod calibration;
mod engine;
mod ladder;
mod load;
mod perfection;
mod protocol;
mod series;
mod standings;
mod tournament;
mod train;
mod verify;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

/// The load test shares the server's cores, so it should take little of them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Tools for Ludo. None of them is needed to play.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Answer one JSON request a line, from standard input to standard output.
    Engine,
    /// Play a seeded tournament between computer levels.
    Match(tournament::Args),
    /// Play each rival of the app's ladder against the one below it.
    Ladder(ladder::Args),
    /// Train Hard's nets by self-play.
    Train(train::Args),
    /// Hold the review's winning chances against games of Hard against Hard.
    Calibrate(calibration::Args),
    /// Solve the game for two players with two pieces, and add up what Hard gives away in it.
    Perfection(perfection::Args),
    /// Replay a record and check its dice and its result. Exits 0 only if all is well.
    Verify(Box<verify::Args>),
    /// Play many rooms on a server of this machine. Exits 0 only if nothing was lost or refused.
    Load(load::Args),
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Command::parse() {
        Command::Engine => engine::run(&mut io::stdin().lock(), out).map_err(Into::into),
        Command::Match(args) => tournament::run(&args, out),
        Command::Ladder(args) => ladder::run(&args, out),
        Command::Train(args) => train::run(&args, out),
        Command::Calibrate(args) => calibration::run(&args, out),
        Command::Perfection(args) => perfection::run(&args, out),
        Command::Verify(args) => verify::run(&args, out),
        Command::Load(args) => load::run(&args, out),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has what it wanted, as with `| head`.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
