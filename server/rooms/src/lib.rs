//! Online rooms for guests, on SQLite, with their HTTP API. They need no accounts, mail, league or
//! metrics: `ludo-server` adds those through [`Hooks`] and routes of its own. The `postgres` feature
//! adds PostgreSQL.
//!
//! This crate is internal to Ludo, and its API may change in any release.

mod clean_up;
pub mod database;
mod health;
mod hooks;
pub mod http;
pub mod limits;
mod machine;
mod mutex;
mod packing;
pub mod players;
mod receipt;
mod recent_tokens;
mod refusal;
pub mod room;
mod service;
mod settings;

pub use clean_up::{Keep, clean_up};
pub use hooks::{Hooks, References};
pub use machine::{Machine, System};
pub use receipt::Receipt;
pub use refusal::{Refusal, ensure};
pub use service::{Author, RoomService, Sweeper, insert_room, repeat};
pub use settings::RoomSettings;
