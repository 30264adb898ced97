//! Who has been in touch with a room. It is kept here, and stored in batches.

use std::collections::HashMap;
use std::sync::Mutex;

use ludo_api::MAX_WAIT_SECONDS;

use crate::mutex::lock;

/// A device asks again as soon as its poll is answered, so this long with no request is unusual.
const QUIET_MS: u64 = 3000;
/// How long the other servers have to say that the player is with one of them.
const ASKING_MS: u64 = 2500;

/// What is to be done about a player who has no request open at this server.
#[derive(Clone, Copy, PartialEq)]
pub enum Silence {
    AskOtherServers,
    Offline,
}

#[derive(Default)]
struct Contact {
    at: u64,
    /// Requests that are still open, such as held polls.
    open: u32,
    stored: u64,
    /// What is to be done when, unless they are heard of first.
    alarm: Option<(u64, Silence)>,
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
            contact.alarm = Some((now + QUIET_MS, Silence::AskOtherServers));
        }
    }

    /// `here` are the players whom the room takes to be connected.
    pub fn silences(&self, here: &[&str], now: u64) -> Vec<(String, Silence)> {
        let (mut contacts, mut silences) = (lock(&self.0), Vec::new());
        for &player in here {
            if !contacts.contains_key(player) {
                contacts.insert(player.into(), Contact::default());
            }
        }
        for (player, contact) in contacts.iter_mut() {
            contact.alarm = match contact.alarm {
                _ if contact.open > 0 || !here.contains(&player.as_str()) => None,
                None => Some((now + QUIET_MS, Silence::AskOtherServers)),
                Some((at, silence)) if at <= now => {
                    silences.push((player.clone(), silence));
                    Some((now + ASKING_MS, Silence::Offline))
                }
                later => later,
            };
        }
        silences
    }

    pub fn has_just_heard(&self, player: &str, now: u64) -> bool {
        lock(&self.0).get(player).is_some_and(|contact| contact.latest(now) + QUIET_MS > now)
    }

    /// Another server has the player, and will notice if they go. This one asks again in case that dies.
    pub fn note_elsewhere(&self, player: &str, now: u64) {
        if let Some(contact) = lock(&self.0).get_mut(player) {
            contact.alarm = Some((now + MAX_WAIT_SECONDS * 1000, Silence::AskOtherServers));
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
            contact.alarm = None;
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
