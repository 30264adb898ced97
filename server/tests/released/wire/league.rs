use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub at: u64,
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeagueRules {
    pub weekly: Opening,
    pub monthly: Opening,
    pub points: [u32; 4],
    pub tables_counted: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CreditRules {
    pub opening: Opening,
    pub per_table: u32,
    pub daily_cap: u32,
    pub weekly_cap: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    pub league: League,
    pub period: Option<String>,
    pub ends_at: Option<u64>,
    pub page: u32,
    pub pages: u32,
    pub rows: Vec<Standing>,
    pub you: Option<Standing>,
    pub tables_used: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub rank: u32,
    pub name: Option<String>,
    pub points: i64,
    pub tables: u32,
    pub is_you: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Earnings {
    Pending,
    Confirmed { weekly: Option<Grant>, monthly: Option<Grant>, credits: Option<Grant> },
    Rejected { reason: Ineligible },
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    pub amount: u32,
    pub withheld: Option<Withheld>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[serde(other)]
    Other,
}
