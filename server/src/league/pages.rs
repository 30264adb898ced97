//! What players are shown of the league.

use jiff::civil::{Date, DateTime};
use ludo_api::{
    Code, CreditRules, Earnings, Fault, Features, Ineligible, League, LeagueRules, OnlinePlayer,
    Opening, RoomMode, Standing, Standings, Status,
};
use ludo_rooms::{Refusal, ensure};

use super::{LeagueService, Rank, Ranks, parse_period};
use crate::Config;

const PAGE: u32 = 20;

impl LeagueService {
    pub(crate) fn features(&self) -> Features {
        let Config { accounts, public, league, credits, .. } = &self.settings.config;
        let opening = |from: DateTime| {
            let at = self.calendar().instant(from);
            Opening { at, is_open: at <= self.rooms.machine.now() }
        };
        Features {
            accounts: self.settings.offers_accounts(),
            public_tables: public.enabled,
            league: league.enabled.then(|| LeagueRules {
                weekly: opening(league.weekly_from),
                monthly: opening(league.monthly_from),
                points: league.points,
                tables_counted: league.tables_counted,
            }),
            credits: credits.enabled.then(|| CreditRules {
                opening: opening(credits.from),
                per_table: credits.per_table,
                daily_cap: credits.daily_cap,
                weekly_cap: credits.weekly_cap,
            }),
            account_required: accounts.required,
            mail: self.settings.delivery(),
            time_zone: self.calendar().zone_name(),
            contact: self.settings.config.operator.contact.clone(),
        }
    }

    /// The period around `day`, or else around today.
    pub(crate) fn period(&self, league: League, day: Option<Date>) -> Option<(String, u64)> {
        let calendar = self.calendar();
        calendar
            .period(league, day.unwrap_or_else(|| calendar.local(self.rooms.machine.now()).date()))
    }

    pub(crate) async fn page(
        &self,
        league: League,
        day: Option<Date>,
        page: u32,
        viewer: Option<&OnlinePlayer>,
    ) -> Result<Standings, Refusal> {
        ensure(
            self.settings.config.league.enabled,
            Fault::SwitchedOff,
            "this server has no league",
        )?;
        ensure(page > 0, Fault::BadField, "pages are counted from 1")?;
        let (period, ends_at) = self.period(league, day).unzip();
        let (ranks, viewer) =
            (Ranks { period: period.as_deref() }, viewer.map(|player| player.id.as_str()));
        self.standings.catch_up_standings().await?;
        let rows =
            self.standings.ranks_page(ranks, u64::from(page - 1) * u64::from(PAGE), PAGE).await?;
        let (own, account) = match viewer {
            Some(viewer) => (
                self.standings.rank_of(ranks, viewer).await?,
                self.accounts.account_of(viewer).await?,
            ),
            None => (None, None),
        };
        let standing = |rank: &Rank| Standing {
            rank: rank.rank,
            name: rank.name.clone(),
            points: rank.points,
            tables: rank.tables,
            is_you: Some(rank.player.as_str()) == viewer,
        };
        let first_day = period.as_deref().and_then(|name| parse_period(name).ok());
        let day_before = first_day.and_then(|period| period.day.yesterday().ok());
        Ok(Standings {
            league,
            ends_at,
            previous: day_before
                .and_then(|day| self.period(league, Some(day)))
                .map(|(name, _)| name),
            page,
            pages: self.standings.ranked_players(ranks).await?.div_ceil(PAGE).max(1),
            you: own.as_ref().map(standing),
            rows: rows.iter().map(standing).collect(),
            tables_used: match account {
                Some(account) => Some(self.standings.tables_used(ranks, &account.mark).await?),
                None => None,
            },
            period,
        })
    }

    pub(crate) async fn earnings(
        &self,
        code: Code,
        player: &OnlinePlayer,
    ) -> Result<Earnings, Refusal> {
        if let Some(earnings) = self.tables.earnings(code, &player.id).await? {
            return Ok(earnings);
        }
        let room = self.rooms.cache.get(code).await?.room();
        self.rooms.check_link(&room, Some(player)).await?;
        ensure(room.state.has_sat(&player.id), Fault::NotSeated, "you had no seat in this room")?;
        let is_private = room.status() == Status::Over && room.state.mode != RoomMode::Public;
        ensure(is_private, Fault::NotOver, "the game is not over yet")?;
        Ok(Earnings::Rejected { reason: Ineligible::NotPublic })
    }
}
