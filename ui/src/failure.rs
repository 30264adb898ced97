//! Failures of calls to the browser.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use yew::platform::spawn_local;

/// For one that the player can do nothing about.
#[track_caller]
pub fn log_failure<T>(result: Result<T, JsValue>) -> Option<T> {
    if let Err(error) = &result {
        log::warn!("the browser refused at {}: {error:?}", std::panic::Location::caller());
    }
    result.ok()
}

/// Runs a call that nothing waits for. `what` names it in the log if it fails.
pub fn in_background(
    what: &'static str,
    call: impl Future<Output = Result<(), JsValue>> + 'static,
) {
    spawn_local(async move {
        if let Err(error) = call.await {
            log::warn!("could not {what}: {error:?}");
        }
    });
}

/// The same, for a call that the browser has begun.
pub fn watch(what: &'static str, call: Result<Promise, JsValue>) {
    in_background(what, async { JsFuture::from(call?).await.map(drop) });
}
