//! `verify`: checks a record's file.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ludo_core::engine::{Action, Commitment, Gap, HexError, Record, Setup, Verdict, Witness};

#[derive(clap::Args)]
pub struct Args {
    /// The record, up to 4 MiB.
    file: PathBuf,
    /// The commitment that you kept from before the game, as 64 hex digits.
    #[arg(long, value_name = "HEX", value_parser = parse_commitment)]
    commitment: Option<Commitment>,
    /// The position that you saw the game begin from, as JSON, if it was not the usual one.
    #[arg(long, value_name = "JSON", value_parser = |json: &str| serde_json::from_str::<Setup>(json))]
    opening: Option<Setup>,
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

    let mut witness = args.commitment.map(Witness::of).unwrap_or_default();
    match args.opening.clone() {
        Some(seen) => witness = witness.with_opening(seen),
        None if record.has_usual_opening() => {}
        None => bail!(
            "the game did not begin from the usual opening, so its places prove nothing. If you saw \
             it begin from this position, pass that as --opening: {}",
            serde_json::to_string(&record.position)?
        ),
    }

    let verdict = match record.check(&witness) {
        Verdict::Mismatch(mismatch) => bail!("mismatch: {mismatch}"),
        _ if record.end.is_none() => bail!("the record has no end: its game is still running"),
        Verdict::Checked => "Checked against the commitment that you kept.",
        Verdict::Partly(Gap::NoCommitment) => {
            "Partly checked: the record agrees with itself. Pass --commitment to hold it against \
             the one shown before the game."
        }
        Verdict::Partly(Gap::NoSeal) => {
            "No seal: the game was played with real dice, so they cannot be checked."
        }
        Verdict::Partly(gap) => bail!("{gap}"),
    };

    let rolls = record.actions.iter().filter(|action| matches!(action, Action::Roll(_))).count();
    writeln!(out, "{verdict}")?;
    if record.commitment.is_some() {
        writeln!(
            out,
            "Every die ({rolls} in all) follows from the secret, and every action is legal."
        )?;
        writeln!(
            out,
            "The seal covers the dice. It does not cover the moves, the rules or who began."
        )?;
    } else {
        writeln!(
            out,
            "Every action is legal, with the dice as they were entered ({rolls} in all)."
        )?;
    }
    for (seat, salt) in record.salts.iter().filter(|(_, salt)| !salt.is_empty()) {
        writeln!(
            out,
            "Nor does it cover the salt of {seat}, which its player should know: {salt}"
        )?;
    }
    match record.places {
        Some(places) => {
            let places: Vec<_> =
                places.present().map(|(seat, place)| format!("{seat}: {place}")).collect();
            writeln!(out, "These moves lead to these places: {}.", places.join(", "))?;
        }
        None => writeln!(out, "The game was given up, so nobody has a place.")?,
    }
    Ok(())
}
