//! Online rooms over REST and long polling, and the web app.
//!
//! The HTTP API and the binary's flags are promises. This library is internal: it is here so that
//! tests can hand in a clock.

mod accounts;
mod cache;
mod config;
mod discounts;
mod email;
mod hall;
mod health;
mod host;
mod http;
mod league;
mod limits;
mod mail;
mod metrics;
mod operator;
mod presence;
mod queue;
mod refusal;
mod room;
mod shared_settings;
mod store;
mod sweeper;

pub use config::Config;
pub use hall::{Hall, Settings};
pub use host::{Host, System};
pub use http::{listen, serve};
pub use operator::Order;
pub use store::Database;
