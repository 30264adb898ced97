//! The system's share sheet.

use gloo::utils::window;
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

use super::{browser, files};
use crate::bridge;
use crate::failure::in_background;

/// Plain HTTP and most desktops have no share sheet. The iOS app uses its WebView's, which WebKit
/// offers to any secure context (`NavigatorShare.idl`), as a page on `localhost` is.
pub fn is_possible() -> bool {
    bridge::is_app_on("android") || browser::has(&window().navigator(), "share")
}

pub fn link(text: &str, url: &str) {
    open_sheet(text, Some(url));
}

pub fn text(text: &str) {
    open_sheet(text, None);
}

fn open_sheet(text: &str, url: Option<&str>) {
    if bridge::is_app_on("android") {
        let text = url.map_or(text.into(), |url| format!("{text} {url}"));
        return bridge::order("share", serde_json::json!({ "text": text }));
    }
    let data = ShareData::new();
    data.set_text(text);
    url.iter().for_each(|url| data.set_url(url));
    let sheet = JsFuture::from(window().navigator().share_with_data(&data));
    in_background("share", unless_closed(sheet));
}

/// Closing the sheet is reported as an error, and is none.
async fn unless_closed(sheet: JsFuture) -> Result<(), JsValue> {
    match sheet.await {
        Err(error) if Reflect::get(&error, &"name".into())? != "AbortError" => Err(error),
        _ => Ok(()),
    }
}

/// Hands a PNG to the share sheet. Where there is none that takes files, it is offered to keep.
pub async fn picture(file: File) -> Result<(), JsValue> {
    let (navigator, data) = (window().navigator(), ShareData::new());
    data.set_files(&Array::of1(&file));
    if Reflect::has(&navigator, &"canShare".into())? && navigator.can_share_with_data(&data) {
        return unless_closed(JsFuture::from(navigator.share_with_data(&data))).await;
    }
    if bridge::is_app() {
        let png = Uint8Array::new(&JsFuture::from(file.array_buffer()).await?).to_vec();
        return bridge::command("share_picture", serde_json::json!({ "png": png })).await.map(drop);
    }
    files::download(&file.name(), web_sys::Blob::from(file).into())
}
