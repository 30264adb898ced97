//! Shows in the page's title, and on the installed web app's icon, that rooms wait for the player.

use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::platform::spawn_local;

#[wasm_bindgen]
extern "C" {
    /// It throws in a browser that has no badges.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

pub fn show(turns: usize) {
    document().set_title(&if turns == 0 {
        t!("app-name")
    } else {
        t!("title-turns", count = turns)
    });
    // A page that is not installed may be refused, and has no icon to show it on.
    if let Ok(answer) = set_app_badge(turns) {
        spawn_local(async { drop(JsFuture::from(answer).await) });
    }
}
