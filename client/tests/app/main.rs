//! The app as a player uses it, with scripted chance and time.

mod archiving;
mod daily;
#[path = "../driver/mod.rs"]
mod driver;
mod explaining;
mod ladder;
mod memory;
mod more_games;
mod moving;
mod moving_whole;
mod newer;
mod phone;
mod playing;
mod reviewing;
mod saving;
mod scoring;
mod setting;
mod telling;
mod thinking;
mod trusting;
