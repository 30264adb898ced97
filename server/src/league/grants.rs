//! What an eligible table brings one player.

use jiff::civil::DateTime;
use ludo_api::{Grant, Withheld};

use super::{Calendar, Usage};
use crate::Config;

/// One player's part in a table.
pub struct Performance {
    pub started_at: u64,
    pub ended_at: u64,
    pub place: u8,
    pub rolls: u32,
}

/// For the weekly league, the monthly league, and in credits. None for what is switched off.
pub fn grants(config: &Config, performance: &Performance, usage: &Usage) -> [Option<Grant>; 3] {
    let Config { league, credits, public, .. } = config;
    let barred = |from: DateTime| {
        let opens_at = Calendar(&public.time_zone).instant(from);
        let is_early = performance.started_at < opens_at;
        usage
            .is_banned
            .then_some(Withheld::Banned)
            .or(is_early.then_some(Withheld::NotOpen { opens_at }))
    };
    let unless = |withheld: Option<Withheld>, amount| Grant {
        amount: if withheld.is_some() { 0 } else { amount },
        withheld,
    };
    let points = |from, tables: u32| {
        let limit = league.tables_counted;
        let withheld = barred(from).or((tables >= limit).then_some(Withheld::TablesUsed { limit }));
        league.enabled.then(|| unless(withheld, league.points[usize::from(performance.place - 1)]))
    };

    let seconds = performance.ended_at.saturating_sub(performance.started_at) / 1000;
    let unearned = barred(credits.from)
        .or((seconds < credits.least_seconds.into())
            .then_some(Withheld::TooShort { limit: credits.least_seconds }))
        .or((performance.rolls < credits.least_rolls)
            .then_some(Withheld::TooFewRolls { limit: credits.least_rolls }));
    let caps = [
        (
            credits.weekly_cap.saturating_sub(usage.credits_this_week),
            Withheld::WeeklyCap { limit: credits.weekly_cap },
        ),
        (
            credits.daily_cap.saturating_sub(usage.credits_today),
            Withheld::DailyCap { limit: credits.daily_cap },
        ),
    ];
    let capped =
        caps.into_iter().fold(unless(unearned, credits.per_table), |grant, (room, cap)| {
            if room < grant.amount { Grant { amount: room, withheld: Some(cap) } } else { grant }
        });

    [
        points(league.weekly_from, usage.weekly_tables),
        points(league.monthly_from, usage.monthly_tables),
        credits.enabled.then_some(capped),
    ]
}
