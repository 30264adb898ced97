use serde::{Deserialize, Serialize};

use super::{Code, CreditRules, LeagueRules, Player};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Features {
    pub public_tables: bool,
    pub league: Option<LeagueRules>,
    pub credits: Option<CreditRules>,
    pub account_required: bool,
    pub mail: Delivery,
    pub time_zone: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    Smtp,
    Outbox,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub version: String,
    pub terms: String,
    pub privacy: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub email: String,
    pub has_current_terms: bool,
    pub is_banned: bool,
    pub wait_seconds: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeRequest {
    pub email: String,
    #[serde(default)]
    pub language: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CodeSent {
    pub mail: Delivery,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SignIn {
    pub email: String,
    pub code: String,
    pub terms: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SignedIn {
    pub token: String,
    pub player: Player,
    pub account: Account,
    pub kept: Vec<Code>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acceptance {
    pub version: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub is_searching: bool,
    pub waiting: u32,
    pub waited_seconds: u64,
    pub room: Option<Code>,
}
