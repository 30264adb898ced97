//! The wire types that the server and its clients share.
//!
//! The JSON is a promise. This crate's Rust API is internal, and may change in any release.

mod code;
mod failure;
mod guest;
mod name;
mod requests;
mod room;
#[cfg(feature = "openapi")]
mod schemas;

pub use code::{BadCode, Code};
pub use failure::{Failure, Fault};
pub use guest::*;
pub use name::{Name, NameError};
pub use requests::*;
pub use room::*;

/// Where the API lies on a server.
pub const PREFIX: &str = "/api/v1";
/// The longest that a poll may wait.
pub const MAX_WAIT_SECONDS: u64 = 25;
/// How many of a player's ended rooms `/me` lists.
pub const ENDED_ROOMS_LISTED: usize = 10;
