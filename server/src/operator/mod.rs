//! The operator's commands. Each is a transaction on the database, so servers may be running.

mod copies;
mod coupons;
mod export;
mod periods;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use ludo_api::{Code, Name, OnlinePlayer};
use ludo_rooms::Machine;
use ludo_rooms::database::Opener;

use self::coupons::{Offers, Prize, Requests};
use self::export::Export;
use crate::email::Email;
use crate::league::Cause;
use crate::server::find_database;
use crate::{Server, Settings, reports};

// A doc comment here would become the text of `--help`.
#[derive(Subcommand)]
pub enum Command {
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
    /// List the names that players have reported, and that are still in use. The most reported come first.
    Reports {
        /// Drop the reports about the player with this id, whose name is fine.
        #[arg(long, value_name = "PLAYER")]
        dismiss: Option<String>,
    },
    /// Keep an address from public tables, the league and offers.
    Ban {
        /// An id, as the exports give it, or an e-mail address.
        player: String,
        /// End the ban.
        #[arg(long)]
        lift: bool,
    },
    /// Copy an SQLite database to a new file. It changes nothing, and takes a database of any version.
    Backup { file: PathBuf },
    /// Copy an SQLite database into an empty PostgreSQL one. Stop the server first.
    MoveTo { url: String },
    /// Delete the old rooms and guests now, as a server does every hour.
    CleanUp,
}

impl Command {
    pub async fn run(
        self,
        settings: Settings,
        machine: impl Machine,
        out: &mut impl Write,
    ) -> Result<()> {
        let found = find_database(&settings.database, Opener::Command).await?;
        // It only reads, so it takes a database of any version.
        if let Self::Backup { file } = &self {
            copies::back_up(found, file).await?;
            return Ok(writeln!(
                out,
                "The backup of {} is in {}",
                settings.database,
                file.display()
            )?);
        }
        self.run_on(&Server::open_for_command(settings, found, machine).await?, out).await
    }

    async fn run_on(self, server: &Server, out: &mut impl Write) -> Result<()> {
        if server.has_guessed_settings {
            let advice = "the server's settings are not known yet: start the server once, or give its --config";
            ensure!(!matches!(self, Self::CleanUp), advice);
            if matches!(
                self,
                Self::Offers(_) | Self::Requests(_) | Self::Export(_) | Self::Prize(_)
            ) {
                tracing::warn!(
                    "{advice}. Dates are those of {}",
                    server.league.calendar().zone_name()
                );
            }
        }
        let (accounts, database, now) =
            (&server.accounts.store, &server.rooms.database, server.rooms.machine.now());
        match self {
            Self::Offers(command) => command.run(server, out).await?,
            Self::Requests(command) => command.run(server, out).await?,
            Self::Redeem { code } => {
                writeln!(out, "Redeemed: {}", server.discounts.redeem(code, None).await?.title)?
            }
            Self::Export(command) => command.run(server, out).await?,
            Self::Prize(command) => command.run(server, out).await?,
            Self::Void { room } => {
                let mut ledger = server.league.ledger.lock().await?;
                ensure!(
                    ledger.mark_void(room).await?,
                    "{room} is not a public table, or is void already"
                );
                let entries = ledger.reverse(room, Cause::Table, Cause::Void, now).await?;
                ledger.commit().await?;
                writeln!(out, "{room} is void. Ledger entries taken back: {entries}")?;
            }
            Self::Rename { player, name, unlock } => {
                let id = match player.contains('@') {
                    true => accounts
                        .account_with(&mark(server, &player).await?)
                        .await?
                        .map(|account| account.player),
                    false => server.rooms.players.name_of(&player).await?.map(|_| player.clone()),
                };
                let player = OnlinePlayer {
                    id: id.with_context(|| format!("there is no player {player}: give an id from an export, or an e-mail address"))?,
                    name,
                };
                accounts.rename_as_operator(&player, !unlock).await?;
                server.accounts.rename_in_rooms(&player).await?;
                writeln!(out, "{} is now called {}", player.id, player.name)?;
            }
            Self::Reports { dismiss: Some(player) } => {
                let dropped = reports::dismiss(database, &player).await?;
                ensure!(dropped > 0, "there is no report about {player}: give an id from the list");
                writeln!(out, "Reports dropped: {dropped}")?;
            }
            Self::Reports { dismiss: None } => {
                writeln!(out, "REPORTS  LAST              {:32}  NAME", "PLAYER")?;
                for (player, name, count, at) in reports::list(database).await? {
                    writeln!(
                        out,
                        "{count:7}  {}  {player}  {name}",
                        periods::local(server, at as u64)
                    )?;
                }
            }
            Self::Ban { player, lift } => {
                let mark = mark(server, &player).await?;
                let mut ledger = server.league.ledger.lock().await?;
                ledger.set_ban(&mark, (!lift).then_some(now)).await?;
                ledger.commit().await?;
                match (accounts.is_known_mark(&mark).await?, lift) {
                    (true, false) => writeln!(out, "{player} is banned")?,
                    (true, true) => writeln!(out, "Any ban on {player} is lifted")?,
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
            Self::Backup { .. } => unreachable!("it needs no server"),
            Self::MoveTo { url } => {
                let target = url.parse().map_err(anyhow::Error::msg)?;
                let rows = copies::copy_into(database, &target).await?;
                writeln!(
                    out,
                    "{rows} rows are now in {target}. {} is as it was: put it away, so that nothing goes on using it.",
                    database.location
                )?;
            }
            Self::CleanUp => {
                let (rooms, guests) = server.clean_up().await?;
                writeln!(out, "Rooms deleted: {rooms}. Guests deleted: {guests}.")?;
            }
        }
        Ok(())
    }
}

async fn mark(server: &Server, player: &str) -> Result<String> {
    if player.contains('@') {
        return Ok(server.accounts.mark_of(&Email::parse(player)?).await?);
    }
    server
        .accounts
        .store
        .mark_of(player)
        .await?
        .with_context(|| format!("there is no account {player}"))
}
