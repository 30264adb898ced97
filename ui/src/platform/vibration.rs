//! Vibration.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Array, Reflect};
use wasm_bindgen::JsValue;

use crate::bridge;

/// A phone's haptics know only taps. A pulse this long is a strong one.
const STRONG_MS: u32 = 60;

/// `pattern` is milliseconds on, off, on and so on. Safari has no vibration. Chrome has none, and
/// complains, until the page has been touched.
pub fn buzz(pattern: &[u32]) {
    if bridge::is_phone() {
        let mut at = 0;
        for pulse in pattern.chunks(2) {
            let args = serde_json::json!({ "isStrong": pulse[0] >= STRONG_MS });
            Timeout::new(at, || bridge::order("vibrate", args)).forget();
            at += pulse.iter().sum::<u32>();
        }
        return;
    }
    let navigator = window().navigator();
    let was_touched = Reflect::get(&navigator, &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if Reflect::has(&navigator, &"vibrate".into()) == Ok(true) && was_touched != Ok(false.into()) {
        navigator
            .vibrate_with_pattern(&pattern.iter().map(|&ms| JsValue::from(ms)).collect::<Array>());
    }
}
