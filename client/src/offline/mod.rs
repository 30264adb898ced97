//! Games that this device deals: setting one up, and playing it.

pub mod challenges;
pub mod dealing;
pub mod local_game;
pub mod plan;
pub mod table;
