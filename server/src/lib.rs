//! The Ludo server: the rooms of `ludo-rooms`, with accounts, public tables, the league, discounts
//! and the web app around them.
//!
//! The HTTP API and the binary's flags are promises. This library is internal: it is here so that
//! tests can hand in a clock, and the parsers can be fuzzed.

mod accounts;
mod config;
mod discounts;
mod email;
mod health_check;
mod hooks;
mod http;
mod https;
mod league;
mod loopback;
mod metrics;
mod operator;
mod push;
mod queue;
mod reports;
mod server;
mod settings;
mod shared_settings;
mod tls_client;

pub use config::Config;
pub use email::Email;
pub use health_check::check_health;
pub use http::serve;
pub use https::{Domain, Https};
pub use league::parse_period;
pub use ludo_rooms::database::DatabaseLocation;
pub use ludo_rooms::http::listen;
pub use ludo_rooms::{Machine, RoomSettings, System};
pub use operator::Command;
pub use server::Server;
pub use settings::Settings;
