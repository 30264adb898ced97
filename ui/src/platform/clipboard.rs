//! Copying text.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, Node};

use crate::bridge;

/// Copies `text`, which `shown` holds on the page. False if the browser would not.
pub async fn copy(text: &str, shown: &Node) -> bool {
    if bridge::is_phone() {
        return bridge::command("copy", serde_json::json!({ "text": text })).await.is_ok();
    }
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok() {
        return true;
    }
    // A page on plain HTTP has no clipboard, but may still copy a selection.
    let selection = window().get_selection().ok().flatten();
    selection.is_some_and(|selection| selection.select_all_children(shown).is_ok())
        && document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
