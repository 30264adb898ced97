//! Files that the player opens or keeps.

use gloo::file::futures::read_as_text;
use gloo::file::{Blob, FileReadError, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, HtmlAnchorElement};

use crate::bridge;

/// Offers a JSON file to keep: the system's dialog in the app, a download in a browser.
pub async fn save(name: &str, text: &str) -> Result<(), JsValue> {
    if bridge::is_app() {
        return bridge::command("save_file", serde_json::json!({ "name": name, "text": text }))
            .await
            .map(drop);
    }
    download(name, Blob::new_with_options(text, Some("application/json")))
}

pub fn download(name: &str, content: Blob) -> Result<(), JsValue> {
    let url = ObjectUrl::from(content);
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari asks before it reads the address.
    Timeout::new(60_000, move || drop(url)).forget();
    Ok(())
}

/// A file's text, in UTF-8 or in the UTF-16 that its byte-order mark names. Of a text with more than
/// `most` bytes it gives just enough to tell so.
pub async fn read_text(file: File, most: usize) -> Result<String, FileReadError> {
    // In UTF-16 the same text takes up to twice the bytes.
    let start = gloo::file::File::from(file).slice(0, 2 * most as u64 + 4);
    let mut text = read_as_text(&start).await?;
    text.truncate(text.ceil_char_boundary(most + 1));
    Ok(text)
}
