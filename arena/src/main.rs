//! `ludo-arena`: the engine protocol, tournaments, and the record checker.

mod engine;
mod protocol;
mod standings;
mod tournament;
mod verify;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

/// Tools for Ludo. None of them is needed to play.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Answer one JSON request a line, from standard input to standard output.
    Engine,
    /// Play a seeded tournament between computer levels.
    Match(tournament::Args),
    /// Replay a record and check its dice and its result. Exits 0 only if all is well.
    Verify(verify::Args),
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Command::parse() {
        Command::Engine => engine::run(&mut io::stdin().lock(), out).map_err(Into::into),
        Command::Match(args) => tournament::run(&args, out),
        Command::Verify(args) => verify::run(&args, out),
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
