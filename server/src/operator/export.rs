//! CSV for a spreadsheet. It holds names and ids, and no address.

use std::io::Write;

use anyhow::Result;
use clap::{Args, Subcommand};
use ludo_api::League;

use super::{local, parse_league};
use crate::Hall;
use crate::league::{Period, parse_period};
use crate::store::{LedgerRow, Rank, Ranks};

#[derive(Args)]
pub struct Export {
    #[command(subcommand)]
    sheet: Sheet,
    /// Start with a byte-order mark, without which Excel garbles accents.
    #[arg(long, global = true)]
    excel: bool,
}

#[derive(Subcommand)]
enum Sheet {
    /// A league, with how often each player has ever walked out.
    Standings {
        /// weekly, monthly or all-time.
        #[arg(value_parser = parse_league)]
        league: League,
        /// Any day of the week, or the month: 2026-11-02, 2026-11. Without it, the current one.
        #[arg(long, value_parser = parse_period)]
        period: Option<Period>,
    },
    /// Every entry of points and credits.
    Ledger,
}

/// Keeps a spreadsheet from taking a name for a formula, also where it splits cells at semicolons.
fn text(name: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    name.split_inclusive(';').map(guard).collect()
}

impl Export {
    pub async fn carry_out(self, hall: &Hall, out: &mut impl Write) -> Result<()> {
        if self.excel {
            write!(out, "\u{feff}")?;
        }
        let (store, mut csv) = (&hall.store, csv::Writer::from_writer(out));
        match self.sheet {
            Sheet::Standings { league, period } => {
                let period = super::period(hall, league, period)?.map(|(name, _)| name);
                csv.write_record(["rank", "player", "name", "points", "tables", "walk_outs"])?;
                for Rank { rank, player, name, points, tables } in
                    store.all_ranks(Ranks { period: period.as_deref() }).await?
                {
                    let (walk_outs, _) = store
                        .walk_outs(&store.mark_of(&player).await?.unwrap_or_default(), 0)
                        .await?;
                    csv.serialize((
                        rank,
                        player,
                        text(&name.unwrap_or_default()),
                        points,
                        tables,
                        walk_outs,
                    ))?;
                }
            }
            Sheet::Ledger => {
                csv.write_record([
                    "serial",
                    "time",
                    "player",
                    "name",
                    "book",
                    "amount",
                    "cause",
                    "reference",
                    "period",
                ])?;
                for row in store.ledger(None).await? {
                    let LedgerRow {
                        serial,
                        written_at,
                        player,
                        name,
                        book,
                        amount,
                        cause,
                        reference,
                        period,
                    } = row;
                    csv.serialize((
                        serial,
                        local(hall, written_at),
                        player,
                        text(&name),
                        book,
                        amount,
                        cause,
                        reference,
                        period,
                    ))?;
                }
            }
        }
        Ok(csv.flush()?)
    }
}
