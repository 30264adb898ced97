//! Vibration.

use gloo::utils::window;
use js_sys::Reflect;

use crate::bridge;

/// Safari has no vibration. Chrome has none, and complains, until the page has been touched.
pub fn buzz(is_strong: bool) {
    let navigator = window().navigator();
    let was_touched = Reflect::get(&navigator, &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if bridge::is_phone() {
        bridge::order("vibrate", serde_json::json!({ "isStrong": is_strong }));
    } else if Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
        && was_touched != Ok(false.into())
    {
        navigator.vibrate_with_duration(if is_strong { 90 } else { 20 });
    }
}
