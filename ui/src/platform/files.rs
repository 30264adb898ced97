use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlAnchorElement};

use crate::bridge;

/// Offers a JSON file to keep: the system's dialog in the app, a download in a browser.
pub async fn save(name: &str, text: &str) -> Result<(), JsValue> {
    if bridge::is_app() {
        return bridge::command("save_file", serde_json::json!({ "name": name, "text": text }))
            .await
            .map(drop);
    }
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/json")));
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari asks before it reads the address.
    Timeout::new(60_000, move || drop(url)).forget();
    Ok(())
}

/// A file's first `most` bytes.
pub async fn read(file: &File, most: usize) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_f64_and_f64(0.0, most as f64)?;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}
