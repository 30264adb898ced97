//! The people of this device. A game's seats hold their ids, so a new name or face changes no game.

pub mod adopting;
pub mod changes;
pub mod joining;
pub mod old_games;
pub mod person;
pub mod person_id;
pub mod reading;
pub mod roster;
