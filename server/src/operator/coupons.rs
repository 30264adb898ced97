//! Offers, requests and prizes.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand, value_parser};
use jiff::civil::Date;
use ludo_api::{Code, League, Offer};

use super::periods::{self, local, parse_league};
use crate::Server;
use crate::discounts::CouponStatus;
use crate::league::{Period, Ranks, parse_period};

const MOST_TITLE_CHARACTERS: usize = 80;
const MOST_OFFERS: usize = 100;
const LAST_YEAR: i16 = 9998;

/// What a coupon says, and how long it lasts.
#[derive(Args)]
pub struct Wording {
    /// Up to 80 characters.
    #[arg(long, value_parser = parse_title, allow_hyphen_values = true)]
    title: String,
    /// The last day on which it can be used, as 2027-01-31.
    #[arg(long, value_name = "DAY", value_parser = parse_last_day)]
    expires: Date,
}

#[derive(Subcommand)]
pub enum Offers {
    /// Those that have not been withdrawn.
    List,
    /// Make a new one.
    Add {
        #[command(flatten)]
        wording: Wording,
        /// In credits.
        #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
        price: u32,
        /// How many can be requested.
        #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
        stock: u32,
    },
    /// Take no more requests for one. Its requests and coupons stand.
    Withdraw { id: Code },
}

#[derive(Subcommand)]
pub enum Requests {
    /// Those that wait, the oldest first.
    List,
    /// Give the player their coupon.
    Confirm { id: Code },
    /// Give the player their credits back.
    Refuse { id: Code },
}

#[derive(Args)]
pub struct Prize {
    /// weekly, monthly or all-time.
    #[arg(value_parser = parse_league)]
    league: League,
    /// Any day of the week, or the month: 2026-11-02, 2026-11.
    #[arg(long, value_parser = parse_period)]
    period: Option<Period>,
    /// Players who share it each get a coupon.
    #[arg(long, default_value_t = 1)]
    rank: u32,
    #[command(flatten)]
    wording: Wording,
}

fn parse_title(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    if text.starts_with("--") {
        return Err("the title is missing before this flag");
    }
    let is_fit = (1..=MOST_TITLE_CHARACTERS).contains(&text.chars().count())
        && !text.contains(char::is_control);
    is_fit.then(|| text.into()).ok_or("a title is one line of 1 to 80 characters")
}

fn parse_last_day(text: &str) -> Result<Date, &'static str> {
    let day: Date =
        text.trim().parse().map_err(|_| "give the year, the month and the day, as 2027-01-31")?;
    if day.year() > LAST_YEAR {
        Err("the last day that can be given is 9998-12-31")
    } else {
        Ok(day)
    }
}

impl Wording {
    fn expires_at(&self, server: &Server) -> Result<u64> {
        let at = server.league.calendar().end_of(self.expires);
        ensure!(at > server.rooms.machine.now(), "{} is in the past", self.expires);
        Ok(at)
    }
}

impl Offers {
    pub async fn run(self, server: &Server, out: &mut impl Write) -> Result<()> {
        match self {
            Self::List => {
                writeln!(out, "ID        PRICE  STOCK  LAST DAY    TITLE")?;
                for Offer { id, title, price, stock, expires_at } in
                    server.discounts.store.offers().await?
                {
                    writeln!(
                        out,
                        "{id} {price:6} {stock:6}  {:.10}  {title}",
                        local(server, expires_at - 1)
                    )?;
                }
            }
            Self::Add { wording, price, stock } => {
                ensure!(
                    server.discounts.store.offers().await?.len() < MOST_OFFERS,
                    "there are {MOST_OFFERS} offers: withdraw one first"
                );
                let (id, expires_at) =
                    (server.rooms.machine.random_code(), wording.expires_at(server)?);
                server
                    .discounts
                    .store
                    .add_offer(&Offer { id, title: wording.title, price, stock, expires_at })
                    .await?;
                writeln!(out, "{id}")?;
            }
            Self::Withdraw { id } => {
                ensure!(
                    server.discounts.store.withdraw_offer(id, server.rooms.machine.now()).await?,
                    "there is no offer {id}, or it is withdrawn already"
                );
                writeln!(out, "{id} is withdrawn")?;
            }
        }
        Ok(())
    }
}

impl Requests {
    pub async fn run(self, server: &Server, out: &mut impl Write) -> Result<()> {
        let (id, status) = match self {
            Self::Confirm { id } => (id, CouponStatus::Confirmed),
            Self::Refuse { id } => (id, CouponStatus::Refused),
            Self::List => return list_requests(server, out).await,
        };
        let (mut ledger, now) = (server.league.ledger.lock().await?, server.rooms.machine.now());
        let request =
            ledger.request(id).await?.with_context(|| format!("there is no request {id}"))?;
        ensure!(
            request.status == CouponStatus::Requested,
            "{id} is {} already",
            request.status.name()
        );
        if status == CouponStatus::Refused {
            ledger.refund(&request, status, now).await?;
        } else {
            ensure!(
                ledger.balance(&request.player).await? >= 0,
                "{id} was paid for with credits of a table that has been voided: refuse it, or wait until the player has earned them again"
            );
            ensure!(
                !ledger.is_banned(&request.player).await?,
                "{id} is a banned player's: refuse it, or lift the ban"
            );
            ensure!(
                request.expires_at > now,
                "the offer has expired: refuse {id}, to give the credits back"
            );
            ledger.decide(id, status).await?;
        }
        ledger.commit().await?;
        Ok(writeln!(out, "{id} is {}", status.name())?)
    }
}

/// A balance below 0 means that a table was voided after its credits were spent.
async fn list_requests(server: &Server, out: &mut impl Write) -> Result<()> {
    writeln!(
        out,
        "ID        REQUESTED         PRICE  BALANCE  {:32}  BAN     NAME: OFFER",
        "PLAYER"
    )?;
    for request in server.discounts.store.open_requests().await?.iter().rev() {
        let (id, player, at) = (request.id, &request.player, local(server, request.created_at));
        let name =
            server.rooms.players.name_of(player).await?.unwrap_or_else(|| "(deleted)".into());
        let balance = server.league.ledger.balance(player).await?;
        let ban = if server.league.standings.is_banned(player).await? { "banned" } else { "" };
        writeln!(
            out,
            "{id}  {at} {:6} {balance:8}  {player}  {ban:6}  {name}: {}",
            request.price, request.title
        )?;
    }
    Ok(())
}

impl Prize {
    pub async fn run(self, server: &Server, out: &mut impl Write) -> Result<()> {
        ensure!(
            self.league != League::AllTime || self.period.is_none(),
            "the all-time table has no periods: leave --period out"
        );
        let (period, ends_at) = periods::period(server, self.league, self.period)?.unzip();
        let name = period.as_deref().unwrap_or_default();
        let span = match self.league {
            League::Weekly => format!("the week from Monday {name}"),
            League::Monthly => format!("the month {name}"),
            League::AllTime => "all time".into(),
        };
        ensure!(
            ends_at.is_none_or(|at| at <= server.rooms.machine.now()),
            "{span} has not closed yet: name an earlier one with --period"
        );
        let is_final = server
            .league
            .tables
            .oldest_pending()
            .await?
            .zip(ends_at)
            .is_none_or(|(table, end)| table.ended_at >= end);
        ensure!(
            is_final,
            "a table of that period is still pending: let the server process it first"
        );

        let (expires_at, title) = (self.wording.expires_at(server)?, &self.wording.title);
        let mut winners =
            server.league.standings.all_ranks(Ranks { period: period.as_deref() }).await?;
        winners.retain(|rank| rank.rank == self.rank && rank.name.is_some());
        ensure!(!winners.is_empty(), "no account has rank {} there", self.rank);

        // The same command again gives nothing twice.
        let key = format!("prize {} {name} {title}", self.league.name());
        let (mut ledger, mut report) =
            (server.league.ledger.lock().await?, format!("For {span}:\n"));
        for winner in winners {
            if !ledger.has_account(&winner.player).await? {
                continue;
            }
            let is_new = !ledger.has_request(&winner.player, &key).await?;
            if is_new {
                ledger
                    .add_coupon(
                        &server.discounts.new_coupon(&winner.player, title.clone(), expires_at),
                        &key,
                    )
                    .await?;
            }
            let done = if is_new { "gets the coupon" } else { "has it already" };
            report += &format!("{} ({}) {done}\n", winner.name.unwrap_or_default(), winner.player);
        }
        ledger.commit().await?;
        Ok(write!(out, "{report}")?)
    }
}
