//! Leagues, periods and times, as the operator types and reads them.

use anyhow::{Result, ensure};
use ludo_api::League;

use crate::Server;
use crate::league::Period;

pub fn parse_league(text: &str) -> Result<League, &'static str> {
    let is_it = |league: &League| league.name() == text.replace('-', "_");
    League::ALL.into_iter().find(is_it).ok_or("a league is weekly, monthly or all-time")
}

/// The name and the end of the league's period that the operator named, or else of the current one.
pub fn period(
    server: &Server,
    league: League,
    named: Option<Period>,
) -> Result<Option<(String, u64)>> {
    ensure!(
        !(league == League::Weekly && named.is_some_and(|period| period.is_month)),
        "a month has several weeks: give --period any day of the one that you mean, as 2026-11-02"
    );
    Ok(server.league.period(league, named.map(|period| period.day)))
}

/// A moment, in the league's time zone.
pub fn local(server: &Server, at: u64) -> String {
    server.league.calendar().local(at).strftime("%Y-%m-%d %H:%M").to_string()
}
