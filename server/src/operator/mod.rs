//! The operator's commands. Each is a transaction on the database, so servers may be running.

mod coupons;
mod export;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use ludo_api::{Code, League, Name, Player};

use self::coupons::{Offers, Prize, Requests};
use self::export::Export;
use crate::Hall;
use crate::email::Email;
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
    #[command(subcommand)]
    Export(Export),
    /// Give a coupon to whoever has a rank in a closed period, or in the all-time table.
    Prize(Prize),
    /// Take back all that a public table has brought.
    Void { room: Code },
    /// Change a player's name, in their rooms too.
    Rename {
        /// An id, as the exports give it, or an e-mail address.
        player: String,
        #[arg(value_parser = |name: &str| Name::new(name))]
        name: Name,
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
        // This process has not just woken the rooms, so it gives no clock a new period.
        hall.awake_since.store(0, Relaxed);
        let (store, now) = (&hall.store, hall.host.now());
        match self {
            Self::Offers(order) => order.carry_out(hall, out).await?,
            Self::Requests(order) => order.carry_out(hall, out).await?,
            Self::Redeem { code } => writeln!(out, "Redeemed: {}", hall.redeem(code).await?.title)?,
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
            Self::Rename { player, name } => {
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
                store.rename(&player).await?;
                hall.rename_in_rooms(&player).await?;
                writeln!(out, "{} is now called {}", player.id, player.name)?;
            }
            Self::Ban { player, lift } => {
                store.set_ban(&mark(hall, &player).await?, (!lift).then_some(now)).await?;
                writeln!(out, "{player} is {}", if lift { "not banned" } else { "banned" })?;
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

/// A moment, in the league's time zone.
fn local(hall: &Hall, at: u64) -> String {
    hall.calendar().local(at).strftime("%Y-%m-%d %H:%M").to_string()
}
