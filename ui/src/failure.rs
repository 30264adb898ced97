//! Failures of calls to the browser.

use wasm_bindgen::JsValue;

/// For one that the player can do nothing about.
#[track_caller]
pub fn log_failure<T>(result: Result<T, JsValue>) {
    if let Err(error) = result {
        log::warn!("the browser refused at {}: {error:?}", std::panic::Location::caller());
    }
}
