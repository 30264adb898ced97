//! Shows in the page's title, and on the installed web app's icon, that rooms wait for the player.

use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::browser;
use crate::failure::watch;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

pub fn show(turns: usize) {
    document().set_title(&if turns == 0 {
        t!("app-name")
    } else {
        t!("title-turns", count = turns)
    });
    if browser::is_installed() && browser::has(&window().navigator(), "setAppBadge") {
        watch("set the icon's badge", set_app_badge(turns));
    }
}
