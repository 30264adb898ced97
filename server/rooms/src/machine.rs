//! What the server takes from its machine: chance and time.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use ludo_api::Code;

/// Chance and time, handed in so that tests can script them.
pub trait Machine: Send + Sync + 'static {
    /// Bytes that nobody can predict.
    fn random(&self) -> [u8; 32];
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds on a clock that nobody can set, by which a step of the other is noticed.
    fn steady_now(&self) -> Option<u64> {
        None
    }
    /// A position for new rooms to start from, in place of the usual one.
    fn opening(&self) -> Option<ludo_core::engine::Setup> {
        None
    }
}

impl dyn Machine {
    /// 128 bits in hex, for a token, an id or a hand-over.
    pub fn random_id(&self) -> String {
        hex::encode(&self.random()[..16])
    }

    pub fn random_code(&self) -> Code {
        let bytes = self.random();
        Code::from_random(std::array::from_fn(|i| bytes[i]))
    }
}

/// The operating system's secure generator and its clock.
pub struct System;

impl Machine for System {
    fn random(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the system has a secure generator");
        bytes
    }

    fn now(&self) -> u64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
    }

    fn steady_now(&self) -> Option<u64> {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Some(START.elapsed().as_millis() as u64)
    }
}
