//! The app without a screen: it takes an [`Intent`] and gives a [`View`].
//!
//! This crate is internal to the Ludo app, and its API may change in any release.

mod archive;
mod client;
mod courier;
mod dice_report;
mod games;
mod host;
mod intent;
mod json;
mod lessons;
mod local_game;
mod odds;
mod online;
mod order;
mod plan;
mod preferences;
mod review;
mod run;
mod scores;
mod shelf;
mod sitting;
pub mod store;
mod table;
mod thinker;
pub mod view;

pub use archive::MAX_ARCHIVE_BYTES;
pub use client::Client;
pub use games::{GameId, MAX_RUNNING_GAMES};
pub use host::{Device, Host};
pub use intent::{DeskIntent, Intent, LeaguePage, Mode, OnlineIntent, Place, TableIntent};
pub use ludo_api::{Name, NameError};
pub use online::{Call, Invitation, Method, Network, Reply, Server};
pub use order::highest_first;
pub use plan::{Entrant, Plan, PlanError};
pub use preferences::{LanguageTag, MAX_RULE_SETS, RuleSet, Setting, Settings, Theme};
pub use review::MAX_REVIEWED_ACTIONS;
pub use run::{Intents, run};
pub use sitting::{Player, Players};
pub use view::View;
