//! The app without a screen. [`Client::update`] takes an [`Input`] and gives [`Effect`]s, and
//! [`Client::view`] tells what to show. [`runtime`] carries the effects out.
//!
//! This crate is internal to the Ludo app, and its API may change in any release.

#[macro_use]
extern crate ludo_locales;

mod chores;
mod client;
mod context;
mod day;
mod device;
mod effect;
mod game_id;
mod intent;
mod json;
mod late;
mod look;
mod notices;
mod offline;
mod online;
pub mod pace;
mod people;
mod place;
mod player;
pub mod presentation;
mod reports;
mod rule_set;
pub mod runtime;
mod saves;
mod screens;
mod settings;
pub mod view;

pub use client::Client;
pub use day::Day;
pub use device::{Device, SystemDevice};
pub use effect::{Effect, Input};
pub use game_id::GameId;
pub use intent::{Intent, LeaguePage, OnlineIntent, PeopleIntent, ServiceIntent, TableIntent};
pub use look::{Look, Milestone};
pub use ludo_api::{Face, Name, NameError};
pub use ludo_core::table::Rival;
pub use offline::plan::Plan;
pub use online::http::{HttpResult, Method, Outage, Problem, Request, Response};
pub use online::invitation::Invitation;
pub use online::server_address::{Network, ServerAddress};
pub use people::person::{Person, PersonDraft, PersonError, spare_face};
pub use people::person_id::PersonId;
pub use people::roster::MAX_PEOPLE;
pub use place::{LocalMode, Place};
pub use player::{Player, Players};
pub use reports::choices::MAX_REVIEWED_ACTIONS;
pub use rule_set::RuleSet;
pub use saves::archive::{ArchiveRequest, ArchiveResult};
pub use saves::export::MAX_IMPORT_BYTES;
pub use saves::facts::{Accuracy, AwardKind, Finding, Offered, Sixes};
pub use saves::games::MAX_RUNNING_GAMES;
pub use saves::preferences::MAX_RULE_SETS;
pub use saves::store::{Store, StoreError};
pub use screens::chunks;
pub use settings::{Help, LanguageTag, Setting, Settings, Speed, Theme};
pub use view::View;
