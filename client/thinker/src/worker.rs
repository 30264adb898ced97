//! The wasm of the browser's worker. `ui/build.sh` builds it, with vector instructions.
//! It holds no weights: `ui/worker.js` fetches each net when a question first needs it.

use ludo_core::engine::{Hard, NetKind, Position};
use ludo_thinker::Question;
use wasm_bindgen::prelude::wasm_bindgen;

/// A question, read from its JSON.
#[wasm_bindgen]
pub struct Task {
    question: Question,
    opening: Position,
}

#[wasm_bindgen]
impl Task {
    pub fn read(json: &str) -> Option<Self> {
        let question: Question = serde_json::from_str(json).ok()?;
        Some(Self { opening: question.first_position()?, question })
    }

    /// The name of the net that is still to be fetched.
    pub fn missing_net(&self) -> Option<String> {
        let kind = NetKind::of(&self.opening);
        Hard::loaded(kind).is_none().then(|| kind.name().into())
    }

    /// A file of the wrong length is left out, so the task then has no answer.
    pub fn take_net(&self, weights: &[u8]) {
        Hard::load(NetKind::of(&self.opening), weights);
    }

    /// As JSON.
    pub fn answer(self) -> Option<String> {
        let hard = Hard::loaded(NetKind::of(&self.opening))?;
        serde_json::to_string(&self.question.answer_by(hard, self.opening)?).ok()
    }
}

fn main() {}
