//! The wasm of the browser's worker. `ui/finish-bundle.sh` builds it, with vector instructions.
//! It holds no weights: `ui/worker.js` fetches each net when a question first needs it.

use std::sync::OnceLock;

use ludo_core::lab::{Hard, Net, NetKind};
use ludo_thinker::Question;
use wasm_bindgen::prelude::wasm_bindgen;

static NETS: [OnceLock<Net>; NetKind::ALL.len()] = [const { OnceLock::new() }; _];

/// A question, read from its JSON.
#[wasm_bindgen]
pub struct Task {
    question: Question,
    kind: NetKind,
}

#[wasm_bindgen]
impl Task {
    pub fn read(json: &str) -> Option<Self> {
        let question: Question = serde_json::from_str(json).ok()?;
        Some(Self { kind: NetKind::of(&question.first_position()?), question })
    }

    /// The name of the net that is still to be fetched.
    pub fn missing_net(&self) -> Option<String> {
        NETS[self.kind as usize].get().is_none().then(|| self.kind.name().into())
    }

    /// A file of the wrong length is left out, so the task then has no answer.
    pub fn take_net(&self, weights: &[u8]) {
        if let Some(net) = Net::new(self.kind, weights) {
            NETS[self.kind as usize].get_or_init(|| net);
        }
    }

    /// As JSON.
    pub fn answer(self) -> Option<String> {
        let hard = Hard(NETS[self.kind as usize].get()?);
        serde_json::to_string(&self.question.answer_by(hard)?).ok()
    }
}

fn main() {}
