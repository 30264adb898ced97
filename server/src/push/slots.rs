//! How many pushes are on their way to each service, so that one that hangs holds up no other.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

const MOST_FOR_A_SERVICE: usize = 200;
const MOST_IN_ALL: usize = 2400;

/// By the start of the service's endpoints, up to the slash after its host.
#[derive(Default)]
pub struct Slots(Mutex<HashMap<String, usize>>);

/// Counts as one push on its way until it is dropped.
pub struct Slot<'a>(&'a Slots, String);

impl Slots {
    pub fn take(&self, endpoint: &str) -> Option<Slot<'_>> {
        let service: String = endpoint.split_inclusive('/').take(3).collect();
        if self.are_all_taken() {
            return None;
        }
        let mut counts = self.counts();
        let count = counts.entry(service.clone()).or_default();
        (*count < MOST_FOR_A_SERVICE).then(|| {
            *count += 1;
            Slot(self, service)
        })
    }

    pub fn are_all_taken(&self) -> bool {
        self.counts().values().sum::<usize>() >= MOST_IN_ALL
    }

    pub fn busy_services(&self) -> Vec<String> {
        let counts = self.counts();
        counts
            .iter()
            .filter(|(_, count)| **count >= MOST_FOR_A_SERVICE)
            .map(|(service, _)| service.clone())
            .collect()
    }

    fn counts(&self) -> MutexGuard<'_, HashMap<String, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        counts.entry(std::mem::take(&mut self.1)).and_modify(|count| *count -= 1);
        counts.retain(|_, count| *count > 0);
    }
}
