//! The server over real HTTP and a real database. `crashes` runs the binary; the others run its
//! library, with a clock that they wind on by hand.

mod accounts;
mod cheats;
mod clocks;
mod club;
mod config;
mod crashes;
mod database;
mod desk;
mod devices;
mod discounts;
mod guards;
mod league;
mod lobby;
mod manners;
mod members;
mod phone;
mod playing;
mod queue;
mod upkeep;
