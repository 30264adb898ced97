//! CSV for a spreadsheet. It holds names and ids, and no address.

use std::io::Write;

use anyhow::Result;
use clap::{Args, Subcommand};
use futures_util::TryStreamExt;
use ludo_api::League;

use super::periods::{self, local, parse_league};
use crate::Server;
use crate::league::{LedgerRow, Period, Rank, Ranks, parse_period};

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
    pub async fn run(self, server: &Server, out: &mut impl Write) -> Result<()> {
        if self.excel {
            write!(out, "\u{feff}")?;
        }
        let (accounts, mut csv) = (&server.accounts.store, csv::Writer::from_writer(out));
        match self.sheet {
            Sheet::Standings { league, period } => {
                let period = periods::period(server, league, period)?.map(|(name, _)| name);
                csv.write_record(["rank", "player", "name", "points", "tables", "walk_outs"])?;
                let all_walk_outs = accounts.all_walk_outs().await?;
                for Rank { rank, player, name, points, tables } in
                    server.league.standings.all_ranks(Ranks { period: period.as_deref() }).await?
                {
                    let walk_outs = all_walk_outs.get(&player).copied().unwrap_or(0);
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
                let mut rows = server.league.ledger.rows(None);
                while let Some(row) = rows.try_next().await? {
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
                        local(server, written_at),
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
