use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::platform::spawn_local;

use crate::bridge;

#[wasm_bindgen]
extern "C" {
    /// It throws on plain HTTP, which has no wake lock.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Keeps the screen on until the result is called. A browser also lets go when its page is hidden.
pub fn hold() -> impl FnOnce() {
    let is_phone = bridge::is_phone();
    let tell_shell = move |is_on| {
        if is_phone {
            bridge::order("keep_awake", serde_json::json!({ "isOn": is_on }));
        }
    };
    tell_shell(true);
    let asked = (!is_phone).then(|| request("screen").ok()).flatten().map(JsFuture::from);
    move || {
        tell_shell(false);
        spawn_local(async {
            if let Some(asked) = asked
                && let Ok(sentinel) = asked.await
            {
                sentinel.unchecked_into::<Sentinel>().release();
            }
        });
    }
}
