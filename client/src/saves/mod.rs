//! All that the device keeps. Settings and running games are in the store, which answers at once.
//! Past games are in the archive, which has far more room and answers later.

pub mod archive;
pub mod export;
pub mod facts;
pub mod format;
pub mod game_info;
pub mod games;
pub mod import;
mod merge;
pub mod name_changes;
pub mod past_games;
pub mod preferences;
pub mod progress;
pub mod save_store;
pub mod store;
pub mod summary;
