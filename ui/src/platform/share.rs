//! The system's share sheet.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;
use yew::platform::spawn_local;

use crate::bridge;

/// Plain HTTP and most desktops have no share sheet. The iOS app uses its WebView's, which WebKit
/// offers to any secure context (`NavigatorShare.idl`), as a page on `localhost` is.
pub fn is_possible() -> bool {
    bridge::is_app_on("android")
        || Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Closing the sheet is reported as an error, and needs no answer.
pub fn link(text: &str, url: &str) {
    if bridge::is_app_on("android") {
        return bridge::order("share", serde_json::json!({ "text": format!("{text} {url}") }));
    }
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    let sheet = JsFuture::from(window().navigator().share_with_data(&data));
    spawn_local(async { drop(sheet.await) });
}
