//! The server over real HTTP and a real database. `crashes` runs the binary; the others run its
//! library, with a clock that they wind on by hand.

mod accounts;
mod binary;
mod clocks;
mod companions;
mod config;
mod crashes;
mod crowds;
mod damage;
mod dead_ends;
mod deleting;
mod discounts;
mod eligibility;
mod guards;
mod league;
mod lobby;
mod manners;
mod more_games;
mod old_series;
mod playing;
mod push;
mod queue;
mod repeats;
mod slow_rooms;
mod starts;
mod strangers;
mod surroundings;
mod tables;
mod two_dice;
mod typing;
mod upkeep;
mod wins;
