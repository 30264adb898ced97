//! How long to wait before asking again.

use crate::Device;
use crate::device::random_number;

const FIRST_RETRY_MS: u64 = 400;
const LONGEST_RETRY_MS: u64 = 8000;

/// Puts requests further apart the more of them fail.
#[derive(Default)]
pub struct Backoff {
    /// In a row.
    pub failures: u32,
    /// A wait that the next request owes, whether or not the last one failed.
    pub rest_ms: u64,
}

impl Backoff {
    pub fn rest_at_least(&mut self, ms: u64) {
        self.rest_ms = self.rest_ms.max(ms);
    }

    pub fn next_delay_ms(&mut self, device: &mut dyn Device) -> u64 {
        let rest_ms = std::mem::take(&mut self.rest_ms);
        if self.failures == 0 {
            return rest_ms;
        }
        let half = (FIRST_RETRY_MS << (self.failures - 1).min(8)).min(LONGEST_RETRY_MS) / 2;
        // The jitter keeps a restarted server from meeting everyone at the same instant.
        rest_ms.max(half + random_number(device) % half)
    }
}
