//! The time, as a room is told it.

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// Two clocks that differ by more than this have been set, and have not merely drifted.
pub const STEP_MS: u64 = 2000;

/// The time, and all that a room needs to know with it.
#[derive(Clone)]
pub struct Timing {
    pub now: u64,
    /// When the server started, or got its database back. No clock or absence counts from earlier.
    pub awake_since: u64,
    pub away_ms: u64,
    pub computer_ms: u64,
    /// Each player's id, with a time at which they were in touch.
    pub contacts: Vec<(String, u64)>,
}
