//! The browser's task scheduler.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = scheduler, js_name = "yield")]
    fn yield_to_browser() -> Result<js_sys::Promise, JsValue>;
}

/// Splits long work, where the browser can.
pub async fn yield_now() {
    if let Ok(later) = yield_to_browser() {
        crate::failure::log_failure(JsFuture::from(later).await);
    }
}
