//! `verify`: checks a record's file.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ludo_core::engine::{Action, Commitment, Gap, HexError, Record, Verdict, Witness};

#[derive(clap::Args)]
pub struct Args {
    /// The record, up to 4 MiB.
    file: PathBuf,
    /// The commitment that you kept from before the game, as 64 hex digits.
    #[arg(long, value_name = "HEX", value_parser = parse_commitment)]
    commitment: Option<Commitment>,
}

/// The app shows a commitment in groups, and a paste may bring the spaces along.
fn parse_commitment(text: &str) -> Result<Commitment, HexError> {
    text.split_whitespace().collect::<String>().parse()
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let mut bytes = Vec::new();
    File::open(&args.file)
        .and_then(|file| file.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", args.file.display()))?;
    let record = Record::from_json(&bytes)?;

    let verdict = match record.check(&args.commitment.map(Witness::of).unwrap_or_default()) {
        Verdict::Mismatch(mismatch) => bail!("mismatch: {mismatch}"),
        _ if record.end.is_none() => bail!("the record has no end: its game is still running"),
        Verdict::Checked => "Checked against the commitment that you kept.",
        Verdict::Partly(Gap::NoCommitment) => {
            "Partly checked: the record agrees with itself. Pass --commitment to hold it against \
             the one shown before the game."
        }
        Verdict::Partly(gap) => bail!("{gap}"),
    };

    let rolls = record.actions.iter().filter(|action| matches!(action, Action::Roll(_))).count();
    writeln!(out, "{verdict}")?;
    writeln!(
        out,
        "Every die ({rolls} in all) follows from the secret, and every action is legal."
    )?;
    match record.places {
        Some(places) => {
            let places: Vec<_> =
                places.present().map(|(seat, place)| format!("{seat}: {place}")).collect();
            writeln!(out, "The places are right: {}.", places.join(", "))?;
        }
        None => writeln!(out, "The game was given up, so nobody has a place.")?,
    }
    Ok(())
}
