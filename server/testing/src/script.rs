//! Chance and time, as a test decides them.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use ludo_server::Machine;
use sha2::{Digest, Sha256};

pub const SECOND: u64 = 1000;
pub const DAY: u64 = 86_400 * SECOND;

#[derive(Clone, Default)]
pub struct Script {
    pub now: Arc<AtomicU64>,
    /// With one, the server notices when `now` is moved without it.
    pub steady: Option<Arc<AtomicU64>>,
    draws: Arc<AtomicU64>,
    pub(crate) read_mail: Arc<Mutex<HashSet<String>>>,
    pub opening: Option<ludo_core::engine::Setup>,
}

impl Machine for Script {
    fn random(&self) -> [u8; 32] {
        Sha256::digest(self.draws.fetch_add(1, Relaxed).to_le_bytes()).into()
    }

    fn now(&self) -> u64 {
        self.now.load(Relaxed)
    }

    fn steady_now(&self) -> Option<u64> {
        self.steady.as_ref().map(|steady| steady.load(Relaxed))
    }

    fn opening(&self) -> Option<ludo_core::engine::Setup> {
        self.opening.clone()
    }
}
