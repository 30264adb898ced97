//! The client against a real server. The tests carry its requests, and may lose or change them.

mod cheats;
mod dead_ends;
#[path = "../driver/mod.rs"]
mod driver;
mod elsewhere;
mod failures;
mod identities;
mod phone;
mod privacy;
mod repeats;
mod rooms;
mod services;
mod tables;
mod together;
mod two_dice;
