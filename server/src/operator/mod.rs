//! The operator's commands. Each is a transaction on the database, so servers may be running.

mod coupons;
mod export;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use ludo_api::{Code, League, Name, Player};

use self::coupons::{Offers, Prize, Requests};
use self::export::Export;
use crate::Hall;
use crate::email::Email;
use crate::league::Period;
use crate::store::Cause;

#[derive(Subcommand)]
pub enum Order {
    /// List, add and withdraw offers.
    #[command(subcommand)]
    Offers(Offers),
    /// List, confirm and refuse the players' requests for offers.
    #[command(subcommand)]
    Requests(Requests),
    /// Use a coupon up.
    Redeem { code: Code },
    /// Write the standings or the ledger as CSV.
    Export(Export),
    /// Give a coupon to whoever has a rank in a closed period, or in the all-time table.
    Prize(Prize),
    /// Take back all that a public table has brought.
    Void { room: Code },
    /// Change a player's name, in their rooms too. They cannot change it back.
    Rename {
        /// An id, as the exports give it, or an e-mail address.
        player: String,
        #[arg(value_parser = |name: &str| Name::new(name), allow_hyphen_values = true)]
        name: Name,
        /// Let the player change it again.
        #[arg(long)]
        unlock: bool,
    },
    /// Keep an address from public tables, the league and offers.
    Ban {
        /// An id, as the exports give it, or an e-mail address.
        player: String,
        /// End the ban.
        #[arg(long)]
        lift: bool,
    },
    /// Copy an SQLite database to a new file.
    Backup { file: PathBuf },
    /// Copy an SQLite database into an empty PostgreSQL one. Stop the server first.
    MoveTo { url: String },
    /// Delete the old rooms and guests now, as a server does every hour.
    CleanUp,
}

impl Order {
    pub async fn carry_out(self, hall: &Arc<Hall>, out: &mut impl Write) -> Result<()> {
        if hall.has_guessed_settings {
            let advice = "the server's settings are not known yet: start the server once, or give its --config";
            ensure!(!matches!(self, Self::CleanUp), advice);
            if matches!(
                self,
                Self::Offers(_) | Self::Requests(_) | Self::Export(_) | Self::Prize(_)
            ) {
                tracing::warn!("{advice}. Dates are those of {}", hall.calendar().zone_name());
            }
        }
        let (store, now) = (&hall.store, hall.host.now());
        match self {
            Self::Offers(order) => order.carry_out(hall, out).await?,
            Self::Requests(order) => order.carry_out(hall, out).await?,
            Self::Redeem { code } => {
                writeln!(out, "Redeemed: {}", hall.redeem(code, None).await?.title)?
            }
            Self::Export(order) => order.carry_out(hall, out).await?,
            Self::Prize(order) => order.carry_out(hall, out).await?,
            Self::Void { room } => {
                let mut books = store.books().await?;
                ensure!(
                    books.mark_void(room).await?,
                    "{room} is not a public table, or is void already"
                );
                let entries = books.reverse(room, Cause::Table, Cause::Void, now).await?;
                books.close().await?;
                writeln!(out, "{room} is void. Ledger entries taken back: {entries}")?;
            }
            Self::Rename { player, name, unlock } => {
                let id = match player.contains('@') {
                    true => store
                        .account_with(&mark(hall, &player).await?)
                        .await?
                        .map(|account| account.player),
                    false => store.name_of(&player).await?.map(|_| player.clone()),
                };
                let player = Player {
                    id: id.with_context(|| format!("there is no player {player}"))?,
                    name,
                };
                store.rename_as_operator(&player, !unlock).await?;
                hall.rename_in_rooms(&player).await?;
                writeln!(out, "{} is now called {}", player.id, player.name)?;
            }
            Self::Ban { player, lift } => {
                let mark = mark(hall, &player).await?;
                let mut books = store.books().await?;
                books.set_ban(&mark, (!lift).then_some(now)).await?;
                books.close().await?;
                match (store.is_known_mark(&mark).await?, lift) {
                    (true, false) => writeln!(out, "{player} is banned")?,
                    (true, true) => writeln!(out, "{player} is not banned")?,
                    (false, false) => writeln!(
                        out,
                        "No account has the address {player}. The ban would apply to one made later; if you mistyped it, undo this with --lift"
                    )?,
                    (false, true) => writeln!(
                        out,
                        "No account has the address {player}. Any ban on it is lifted"
                    )?,
                }
            }
            Self::Backup { file } => {
                store.back_up(&file).await?;
                writeln!(out, "The backup is in {}", file.display())?;
            }
            Self::MoveTo { url } => {
                let target = url.parse().map_err(anyhow::Error::msg)?;
                let rows = store.copy_into(&target).await?;
                writeln!(out, "{rows} rows are now in {target}. The SQLite file is as it was.")?;
            }
            Self::CleanUp => {
                let (rooms, guests) = hall.clean_up().await?;
                writeln!(out, "Rooms deleted: {rooms}. Guests deleted: {guests}.")?;
            }
        }
        Ok(())
    }
}

async fn mark(hall: &Hall, player: &str) -> Result<String> {
    if player.contains('@') {
        return Ok(hall.mark_of(&Email::parse(player)?).await?);
    }
    hall.store.mark_of(player).await?.with_context(|| format!("there is no account {player}"))
}

fn parse_league(text: &str) -> Result<League, &'static str> {
    let is_it = |league: &League| league.name() == text.replace('-', "_");
    League::ALL.into_iter().find(is_it).ok_or("a league is weekly, monthly or all-time")
}

/// The name and the end of the league's period that the operator named, or else of the current one.
fn period(hall: &Hall, league: League, named: Option<Period>) -> Result<Option<(String, u64)>> {
    ensure!(
        !(league == League::Weekly && named.is_some_and(|period| period.is_month)),
        "a month has several weeks: give --period any day of the one that you mean, as 2026-11-02"
    );
    Ok(hall.period(league, named.map(|period| period.day)))
}

/// A moment, in the league's time zone.
fn local(hall: &Hall, at: u64) -> String {
    hall.calendar().local(at).strftime("%Y-%m-%d %H:%M").to_string()
}
