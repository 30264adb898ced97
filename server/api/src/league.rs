//! Standings, and what a public table earns. Times are milliseconds since 1970.

use serde::{Deserialize, Serialize};

/// A benefit counts the tables that start from this moment on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Opening {
    pub at: u64,
    pub is_open: bool,
}

/// How points are earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LeagueRules {
    pub weekly: Opening,
    pub monthly: Opening,
    /// For first to fourth place.
    pub points: [u32; 4],
    /// How many of a player's tables count in each week, and in each month.
    pub tables_counted: u32,
}

/// How credits are earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CreditRules {
    pub opening: Opening,
    pub per_table: u32,
    pub daily_cap: u32,
    pub weekly_cap: u32,
}

/// The span over which points are added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum League {
    Weekly,
    Monthly,
    AllTime,
}

impl League {
    pub const ALL: [Self; 3] = [Self::Weekly, Self::Monthly, Self::AllTime];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Weekly => "weekly",
            Self::Monthly => "monthly",
            Self::AllTime => "all_time",
        }
    }
}

/// One page of a league.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standings {
    pub league: League,
    /// The week's Monday or the month: `2026-11-02`, `2026-11`. Null for all time.
    pub period: Option<String>,
    pub ends_at: Option<u64>,
    /// The period before this one, as `period` takes it.
    pub previous: Option<String>,
    /// From 1.
    pub page: u32,
    pub pages: u32,
    pub rows: Vec<Standing>,
    /// The caller's own row, on whichever page it is.
    pub you: Option<Standing>,
    /// How many of the caller's tables have counted in the period. Null without an account.
    pub tables_used: Option<u32>,
}

/// One player's row in a league.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    /// Equal totals share one.
    pub rank: u32,
    /// Null for a deleted account.
    pub name: Option<String>,
    pub points: i64,
    pub tables: u32,
    pub is_you: bool,
}

/// What a table brought one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "state", rename_all = "snake_case", try_from = "EarningsFields")]
pub enum Earnings {
    Pending,
    /// A benefit that is switched off is null.
    Confirmed {
        weekly: Option<Grant>,
        monthly: Option<Grant>,
        credits: Option<Grant>,
    },
    Rejected {
        reason: Ineligible,
    },
    /// The operator has taken it all back.
    Void,
}

/// The condition that a table failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ineligible {
    NotPublic,
    NotFourPeople,
    NotFinished,
    NoAccount,
    OldTerms,
    SomeoneLeft,
    ComputerPlayed,
    SameFourThatDay,
    SameFourThatWeek,
    InvalidRecord,
    /// One that a later server has added.
    #[serde(other)]
    Other,
}

/// The points or credits that a table brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Grant {
    pub amount: u32,
    /// Why it is nothing, or less than usual.
    pub withheld: Option<Withheld>,
}

/// Each `limit` is the operator's setting that was not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "why", rename_all = "snake_case", from = "WithheldFields")]
pub enum Withheld {
    NotOpen {
        opens_at: u64,
    },
    TablesUsed {
        limit: u32,
    },
    TooShort {
        limit: u32,
    },
    TooFewRolls {
        limit: u32,
    },
    DailyCap {
        limit: u32,
    },
    WeeklyCap {
        limit: u32,
    },
    Banned,
    /// One that a later server has added.
    Other,
}

// serde reads an enum with a tag inside it through a buffer, whose code would add 11 KB to the web
// app. So these two, and `ClaimState`, are read as plain structs.

#[derive(Deserialize)]
struct EarningsFields {
    state: String,
    weekly: Option<Grant>,
    monthly: Option<Grant>,
    credits: Option<Grant>,
    reason: Option<Ineligible>,
}

impl TryFrom<EarningsFields> for Earnings {
    type Error = &'static str;

    fn try_from(fields: EarningsFields) -> Result<Self, Self::Error> {
        let EarningsFields { state, weekly, monthly, credits, reason } = fields;
        match (state.as_str(), reason) {
            ("pending", _) => Ok(Self::Pending),
            ("confirmed", _) => Ok(Self::Confirmed { weekly, monthly, credits }),
            ("rejected", Some(reason)) => Ok(Self::Rejected { reason }),
            ("void", _) => Ok(Self::Void),
            _ => Err("these are no earnings that this version knows"),
        }
    }
}

#[derive(Deserialize)]
struct WithheldFields {
    why: String,
    opens_at: Option<u64>,
    limit: Option<u32>,
}

impl From<WithheldFields> for Withheld {
    fn from(WithheldFields { why, opens_at, limit }: WithheldFields) -> Self {
        match (why.as_str(), opens_at, limit) {
            ("not_open", Some(opens_at), _) => Self::NotOpen { opens_at },
            ("tables_used", _, Some(limit)) => Self::TablesUsed { limit },
            ("too_short", _, Some(limit)) => Self::TooShort { limit },
            ("too_few_rolls", _, Some(limit)) => Self::TooFewRolls { limit },
            ("daily_cap", _, Some(limit)) => Self::DailyCap { limit },
            ("weekly_cap", _, Some(limit)) => Self::WeeklyCap { limit },
            ("banned", ..) => Self::Banned,
            _ => Self::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Withheld::*;
    use super::*;

    #[test]
    fn all_earnings_are_read_as_they_were_written() {
        let limit = 7;
        let causes = [
            NotOpen { opens_at: 1 },
            TablesUsed { limit },
            TooShort { limit },
            TooFewRolls { limit },
            DailyCap { limit },
            WeeklyCap { limit },
            Banned,
            Other,
        ];
        let mut all = vec![
            Earnings::Pending,
            Earnings::Void,
            Earnings::Rejected { reason: Ineligible::OldTerms },
        ];
        for cause in causes {
            let [weekly, monthly] = [(1, None), (2, Some(cause))]
                .map(|(amount, withheld)| Some(Grant { amount, withheld }));
            all.push(Earnings::Confirmed { weekly, monthly, credits: None });
        }
        let json = serde_json::to_string(&all).unwrap();
        assert_eq!(serde_json::from_str::<Vec<Earnings>>(&json).unwrap(), all);
    }
}
