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
    #[serde(default)]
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
#[serde(tag = "state", rename_all = "snake_case")]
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
#[serde(tag = "why", rename_all = "snake_case")]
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
    #[serde(other)]
    Other,
}
