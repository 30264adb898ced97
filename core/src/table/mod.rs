//! The rules of the table: who sits where, when a computer plays, who may draw, and whose a win is.
//! A game on one device and a room on a server both ask here, so they cannot disagree.
//!
//! It serves the Ludo app and its server. Unlike [`engine`](crate::engine), it may change in any release.

mod computers;
mod results;
mod rivals;
mod seating;
mod start;

pub use computers::{STAND_IN, computer_seed, computers_finish, play_or_throw, throw};
pub use results::{credited_level, is_draw, may_draw};
pub use rivals::{Decision, Rival};
pub use seating::{
    TooFewPlayers, check_start, is_valid_seating, nth_seat, offered_seats, opening, opposite,
    rematch_seat, rules_for, swaps_at_start, usual_count,
};
pub use start::{give_start, longest_start};
