//! The wire types that the server and its clients share.
//!
//! The JSON is a promise. This crate's Rust API is internal, and may change in any release.

mod account;
mod code;
mod discounts;
mod face;
mod failure;
mod guest;
mod league;
mod name;
mod nearby;
mod player;
mod push;
mod requests;
mod room;
#[cfg(feature = "openapi")]
mod schemas;
mod standing_table;
pub mod typing;

pub use account::*;
pub use code::{BadCode, Code};
pub use discounts::*;
pub use face::Face;
pub use failure::{Failure, Fault};
pub use guest::*;
pub use league::*;
pub use name::{Name, NameError};
pub use nearby::*;
pub use player::OnlinePlayer;
pub use push::*;
pub use requests::*;
pub use room::*;
pub use standing_table::*;

/// Where the API lies on a server.
pub const PREFIX: &str = "/api/v1";
/// The longest that a poll may wait.
pub const MAX_WAIT_SECONDS: u64 = 25;
/// How many of a player's ended rooms `/me` lists.
pub const ENDED_ROOMS_LISTED: usize = 10;
/// How many of a player's standing tables it lists.
pub const TABLES_LISTED: usize = 20;
/// A `request_id` is long enough not to be guessed, since a repeat is given the first one's token.
pub const REQUEST_ID_LENGTH: std::ops::RangeInclusive<usize> = 32..=128;
