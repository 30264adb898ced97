//! How long the table takes to show each thing, and so how long a game lasts.

mod beats;
mod duration;

pub use beats::{Beat, beats};
pub use duration::{Timing, sample_lengths, usual_minutes};

use crate::Speed;

/// How long each thing takes, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    tumble: u32,
    /// A roll that nobody is asked about, before its move.
    read: u32,
    /// A roll that cannot be played, with its reason.
    read_why: u32,
    /// A rule that has stopped a piece, or forced a move.
    read_rule: u32,
    hop: u32,
    /// After a stop, and after a move.
    rest: u32,
    capture: u32,
    home: u32,
}

impl Pace {
    /// People are shown their own turns at more leisure than a computer's. What matters, a capture
    /// or a piece home, is never rushed.
    #[rustfmt::skip]
    pub fn of(speed: Speed, is_computer: bool) -> Self {
        let [tumble, read, read_why, read_rule, hop, rest, capture, home] = match (speed, is_computer) {
            (Speed::Relaxed, _)   => [420, 650, 1150, 1700, 150, 260, 600, 450],
            (Speed::Brisk, false) => [300, 160,  520, 1300,  70,  20, 650, 600],
            (Speed::Brisk, true)  => [160,  90,  220,  220,  45,  20, 650, 400],
            (Speed::Fast, false)  => [220, 120,  450,  800,  50,  20, 500, 400],
            (Speed::Fast, true)   => [ 90,  40,  120,  120,  26,  10, 500, 300],
        };
        Self { tumble, read, read_why, read_rule, hop, rest, capture, home }
    }
}
