//! The tokens that have just been checked. Four requests in five are polls, and a poll changes
//! nothing and may be held for longer than this memory lasts, so it need not ask the database again.

use std::collections::HashMap;
use std::sync::Mutex;

use ludo_api::OnlinePlayer;
use sha2::{Digest, Sha256};

use crate::mutex::lock;

/// So a token that another server has ended goes on polling here for this long.
const TRUSTED_MS: u64 = 10_000;

/// Each token's player, by the token's hash.
#[derive(Default)]
pub struct RecentTokens(Mutex<Checked>);

#[derive(Default)]
struct Checked {
    players: HashMap<[u8; 32], (OnlinePlayer, u64)>,
    generation: Generation,
}

/// How often all have been forgotten.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Generation(u64);

fn is_recent(checked_at: u64, now: u64) -> bool {
    (checked_at..checked_at + TRUSTED_MS).contains(&now)
}

impl RecentTokens {
    /// The player, or else the generation to hand to [`put`](Self::put).
    pub fn get(&self, token: &str, now: u64) -> Result<OnlinePlayer, Generation> {
        let (hash, checked) = (<[u8; 32]>::from(Sha256::digest(token)), lock(&self.0));
        match checked.players.get(&hash) {
            Some((player, at)) if is_recent(*at, now) => Ok(player.clone()),
            _ => Err(checked.generation),
        }
    }

    /// If a token was ended while this one was being checked, it may have been this one.
    pub fn put(&self, token: &str, player: OnlinePlayer, now: u64, generation: Generation) {
        let (hash, mut checked) = (Sha256::digest(token).into(), lock(&self.0));
        if checked.generation == generation {
            checked.players.insert(hash, (player, now));
        }
    }

    /// Call it once a token has been deleted.
    pub fn forget_all(&self) {
        let mut checked = lock(&self.0);
        checked.players.clear();
        checked.generation.0 += 1;
    }

    pub fn forget_old(&self, now: u64) {
        lock(&self.0).players.retain(|_, (_, at)| is_recent(*at, now));
    }
}
