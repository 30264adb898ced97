//! The wire types of release fc9c84e, without their comments. Never edit them: `.ci/lint` checks
//! their hashes.

#![allow(dead_code, unused_imports, reason = "they are only read into")]

mod account;
mod code;
mod discounts;
mod failure;
mod guest;
mod league;
mod name;
mod requests;
mod room;
mod rules;

pub use account::*;
pub use code::*;
pub use discounts::*;
pub use failure::*;
pub use guest::*;
pub use league::*;
pub use name::*;
pub use requests::*;
pub use room::*;
pub use rules::*;
