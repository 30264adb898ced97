//! The ids of the requests that have had no answer. A player who asks for the same thing again, even
//! after a restart, sends the same id, so the server does it only once.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::device::random_number;
use crate::saves::format::Format;
use crate::saves::save_store::KeyedSave;
use crate::view::SaveKind;

/// After this long, asking again is a new request.
const SAME_REQUEST_MS: u64 = 60 * 60 * 1000;
const MOST_KEPT: usize = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Unanswered {
    requests: Vec<Sent>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Sent {
    /// A hash of the request, which may hold a sign-in code.
    request: String,
    id: String,
    at: u64,
}

impl KeyedSave for Unanswered {
    const KEY: &str = "unanswered";
    const FORMAT: Format = Format { kind: SaveKind::Settings, upgrades: &[] };
}

pub fn new_id(cx: &mut Context) -> String {
    format!("{:016x}{:016x}", random_number(&mut *cx.device), random_number(&mut *cx.device))
}

pub fn id_for(cx: &mut Context, request: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    request.hash(&mut hasher);
    let (request, new, now) = (format!("{:x}", hasher.finish()), new_id(cx), cx.device.now());
    cx.saves.update(|Unanswered { requests }| {
        requests.retain(|sent| now.abs_diff(sent.at) < SAME_REQUEST_MS);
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

/// The player has seen what became of them, so to ask for the same again is to want it again.
pub fn forget_all(cx: &mut Context) {
    cx.saves.update(|Unanswered { requests }| requests.clear());
}

pub fn note_refused(cx: &mut Context, id: &str) {
    cx.saves.update(|Unanswered { requests }| requests.retain(|sent| sent.id != id));
}
