//! The app as a player uses it, with scripted chance and time.

mod archiving;
mod daily;
#[path = "../driver/mod.rs"]
mod driver;
mod explaining;
mod helping;
mod ladder;
mod memory;
mod more_games;
mod moving;
mod moving_whole;
mod newer;
mod people;
mod people_counted;
mod people_of_old;
mod phone;
mod playing;
mod ranking;
mod reviewing;
mod saving;
mod scoring;
mod setting;
mod telling;
mod thinking;
mod trusting;
mod two_dice;
