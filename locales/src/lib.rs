//! Every word that the app and the server say to a person, from the Fluent files in this folder.
//!
//! This crate is internal to Ludo, and its API may change in any release.

mod language;
mod message;

pub use self::language::Language;
pub use self::message::{Message, language, say, set_language};
pub use fluent_bundle::FluentValue as Value;
