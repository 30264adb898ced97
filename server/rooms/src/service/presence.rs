//! Who has been in touch with a room. It is kept here, and stored in batches.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::mutex::lock;

#[derive(Default)]
struct Contact {
    at: u64,
    /// Requests that are still open, such as held polls.
    open: u32,
    stored: u64,
}

impl Contact {
    fn latest(&self, now: u64) -> u64 {
        if self.open > 0 { now } else { self.at }
    }
}

/// One room's contacts, by player.
#[derive(Default)]
pub struct Presence(Mutex<HashMap<String, Contact>>);

impl Presence {
    pub fn arrive(&self, player: &str) {
        lock(&self.0).entry(player.into()).or_default().open += 1;
    }

    pub fn depart(&self, player: &str, now: u64) {
        if let Some(contact) = lock(&self.0).get_mut(player) {
            (contact.at, contact.open) = (now, contact.open - 1);
        }
    }

    /// Takes in what the database has, from this server or another.
    pub fn learn(&self, stored: Vec<(String, u64)>) {
        let mut contacts = lock(&self.0);
        for (player, at) in stored {
            let contact = contacts.entry(player).or_default();
            (contact.at, contact.stored) = (contact.at.max(at), contact.stored.max(at));
        }
    }

    /// The time has stepped back to this.
    pub fn rewind(&self, now: u64) {
        for contact in lock(&self.0).values_mut() {
            (contact.at, contact.stored) = (contact.at.min(now), contact.stored.min(now));
        }
    }

    pub fn contacts(&self, now: u64) -> Vec<(String, u64)> {
        lock(&self.0)
            .iter()
            .map(|(player, contact)| (player.clone(), contact.latest(now)))
            .collect()
    }

    /// The contacts since the last batch.
    pub fn take_batch(&self, now: u64) -> Vec<(String, u64)> {
        let newer = |(player, contact): (&String, &mut Contact)| {
            let latest = contact.latest(now);
            (std::mem::replace(&mut contact.stored, latest) < latest)
                .then(|| (player.clone(), latest))
        };
        lock(&self.0).iter_mut().filter_map(newer).collect()
    }
}
