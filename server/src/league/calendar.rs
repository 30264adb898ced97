//! Days, weeks and months, in the league's time zone.

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use ludo_api::League;

/// Turns instants into the days, weeks and months of a time zone.
pub struct Calendar<'a>(pub &'a TimeZone);

/// The names of the periods that a day lies in. A week goes by its Monday.
pub struct Periods {
    pub day: String,
    pub week: String,
    pub month: String,
}

impl Calendar<'_> {
    pub fn local(&self, at: u64) -> DateTime {
        self.0.to_datetime(Timestamp::from_millisecond(at as i64).unwrap_or(Timestamp::MAX))
    }

    pub fn instant(&self, local: DateTime) -> u64 {
        // Even the last of these is a number that JavaScript holds exactly.
        let nearest = if local.year() < 1970 { Timestamp::UNIX_EPOCH } else { Timestamp::MAX };
        self.0.to_timestamp(local).unwrap_or(nearest).as_millisecond().max(0) as u64
    }

    pub fn zone_name(&self) -> String {
        match (self.0.iana_name(), self.0.to_fixed_offset()) {
            (Some(name), _) => name.into(),
            (None, Ok(offset)) => format!("UTC{offset}"),
            (None, Err(_)) => self.0.to_offset_info(Timestamp::UNIX_EPOCH).abbreviation().into(),
        }
    }

    pub fn periods(&self, at: u64) -> Periods {
        Periods::of(self.local(at).date())
    }

    pub fn end_of(&self, day: Date) -> u64 {
        self.instant(day.saturating_add(1.day()).into())
    }

    /// The name and the end of a league's period around a day. None for all time.
    pub fn period(&self, league: League, day: Date) -> Option<(String, u64)> {
        match league {
            League::Weekly => {
                Some((Periods::of(day).week, self.end_of(monday(day).saturating_add(6.days()))))
            }
            League::Monthly => Some((Periods::of(day).month, self.end_of(day.last_of_month()))),
            League::AllTime => None,
        }
    }
}

impl Periods {
    fn of(day: Date) -> Self {
        Self {
            day: day.to_string(),
            week: monday(day).to_string(),
            month: day.strftime("%Y-%m").to_string(),
        }
    }
}

fn monday(day: Date) -> Date {
    day.saturating_sub(day.weekday().to_monday_zero_offset().days())
}

/// A period as someone has named it: by any of its days, or as a month.
#[derive(Clone, Copy)]
pub struct Period {
    pub day: Date,
    pub is_month: bool,
}

pub fn parse_period(text: &str) -> Result<Period, &'static str> {
    let day = |text: &str| Date::strptime("%Y-%m-%d", text).ok().filter(|day| day.year() >= 1970);
    day(text)
        .map(|day| Period { day, is_month: false })
        .or_else(|| day(&format!("{text}-01")).map(|day| Period { day, is_month: true }))
        .ok_or("give a day as 2026-11-02, or a month as 2026-11")
}
