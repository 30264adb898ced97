//! Accounts, the terms, the search, and what a server offers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Code, CreditRules, LeagueRules, OnlinePlayer};

/// What a server offers. Whatever the operator has switched off is false or null.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Features {
    /// Whether anyone can sign in.
    pub accounts: bool,
    pub public_tables: bool,
    pub league: Option<LeagueRules>,
    pub credits: Option<CreditRules>,
    /// Whether private and practice rooms need an account too.
    pub account_required: bool,
    pub mail: Delivery,
    /// The league's days, weeks and months are this zone's.
    pub time_zone: String,
    /// How to reach the server's operator: an e-mail address or a web address.
    #[serde(default)]
    pub contact: Option<String>,
}

/// A name that a player has met at a public table or in the league, and wants the operator to see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Report {
    #[serde(deserialize_with = "crate::name::typed")]
    pub name: crate::Name,
    /// The public table. With none, the name is looked for in the league.
    #[serde(default)]
    pub room: Option<crate::Code>,
}

/// How a sign-in code reaches the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    Smtp,
    /// No mail leaves the server. Its operator reads the codes from a folder.
    Outbox,
}

/// Plain text, with a blank line between paragraphs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Terms {
    pub version: String,
    pub terms: String,
    pub privacy: String,
    /// By language, such as `es`. The texts above are in that of `Accept-Language`, if it is here.
    pub translations: BTreeMap<String, TermsTexts>,
}

/// The terms and the privacy note in one language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TermsTexts {
    pub terms: String,
    pub privacy: String,
}

/// An account, as its holder sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Account {
    /// The address that was first verified.
    pub email: String,
    pub has_current_terms: bool,
    pub is_banned: bool,
    /// How long until a search is allowed, after walking out of a public table.
    pub wait_seconds: u64,
    /// The operator has chosen the name, and the player cannot change it.
    pub has_fixed_name: bool,
}

/// Asks for a sign-in code by mail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CodeRequest {
    pub email: String,
    /// Of the mail, as a tag such as `pt-BR`. Without it, `Accept-Language` decides.
    #[serde(default)]
    pub language: Option<String>,
    /// Random, and made up by the device. For two minutes, the same request with it gets the same answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::RequestId>))]
    pub request_id: Option<String>,
}

/// A sign-in code is on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CodeSent {
    pub mail: Delivery,
}

/// Signs up or in with a code from the mail.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SignIn {
    pub email: String,
    pub code: String,
    /// The version of the terms that the player accepts.
    pub terms: String,
    /// Random, and made up by the device. For two minutes, the same request with it gets the same answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::RequestId>))]
    pub request_id: Option<String>,
}

/// The answer to a sign-in.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SignedIn {
    /// The caller's own, if the guest has become the account.
    pub token: String,
    pub player: OnlinePlayer,
    pub account: Account,
    /// The rooms where the guest keeps its seat, because the account sits there too.
    pub kept: Vec<Code>,
}

/// Accepts this version of the terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Acceptance {
    pub version: String,
}

/// The search for a public table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Search {
    pub is_searching: bool,
    /// How many people are waiting, the caller included.
    pub waiting: u32,
    pub waited_seconds: u64,
    /// The caller's public table, once they have one.
    pub room: Option<Code>,
}
