//! A real server on a real database, with a clock that the test winds on by hand.

mod database;
mod guest;
mod inspect;
mod members;
mod play;
mod script;
mod server;

pub use database::*;
pub use guest::*;
pub use members::*;
pub use play::*;
pub use script::*;
pub use server::*;
