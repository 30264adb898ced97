//! The ids of the requests that have had no answer. A player who asks for the same thing again, even
//! after a restart, sends the same id, so the server does it only once.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::Kit;
use crate::host::random_number;
use crate::shelf::Preference;
use crate::view::Kept;

/// After this long, asking again is a new wish.
const SAME_WISH_MS: u64 = 60 * 60 * 1000;
const MOST_KEPT: usize = 20;

#[derive(Default, Serialize, Deserialize)]
struct Unanswered {
    requests: Vec<Sent>,
}

#[derive(Serialize, Deserialize)]
struct Sent {
    /// A hash of the request, which may hold a sign-in code.
    request: String,
    id: String,
    at: u64,
}

impl Preference for Unanswered {
    const KEY: &str = "unanswered";
    const KIND: Kept = Kept::Settings;
}

impl Kit<'_> {
    pub fn new_id(&mut self) -> String {
        format!("{:016x}{:016x}", random_number(self.host), random_number(self.host))
    }

    pub fn id_for(&mut self, request: impl Hash) -> String {
        let mut hasher = DefaultHasher::new();
        request.hash(&mut hasher);
        let (request, new, now) =
            (format!("{:x}", hasher.finish()), self.new_id(), self.host.now());
        self.shelf.update(|Unanswered { requests }| {
            requests.retain(|sent| now.abs_diff(sent.at) < SAME_WISH_MS);
            if let Some(sent) = requests.iter().find(|sent| sent.request == request) {
                return sent.id.clone();
            }
            if requests.len() >= MOST_KEPT {
                requests.remove(0);
            }
            requests.push(Sent { request, id: new.clone(), at: now });
            new
        })
    }

    pub fn note_answered(&mut self, id: &str) {
        self.shelf.update(|Unanswered { requests }| requests.retain(|sent| sent.id != id));
    }
}
