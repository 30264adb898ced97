//! Copying text.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, Node};

use crate::bridge;
use crate::failure::log_failure;

/// Copies `text`, which `shown` holds on the page. False if the browser would not.
pub async fn copy(text: &str, shown: &Node) -> bool {
    if bridge::is_phone() {
        return log_failure(bridge::command("copy", serde_json::json!({ "text": text })).await)
            .is_some();
    }
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined()
        && log_failure(JsFuture::from(clipboard.write_text(text)).await).is_some()
    {
        return true;
    }
    // A page on plain HTTP has no clipboard, but may still copy a selection.
    let selection = log_failure(window().get_selection()).flatten();
    selection.is_some_and(|selection| log_failure(selection.select_all_children(shown)).is_some())
        && log_failure(document().unchecked_into::<HtmlDocument>().exec_command("copy"))
            == Some(true)
}
