//! The wasm of the browser's worker. `ui/finish-bundle.sh` builds it, with vector instructions.

use ludo_thinker::Question;
use wasm_bindgen::prelude::wasm_bindgen;

/// JSON in, JSON out.
#[wasm_bindgen]
pub fn answer(question: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Question>(question).ok()?.answer()?).ok()
}

fn main() {}
