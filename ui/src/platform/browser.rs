//! Where the web app is running, where that changes what it can offer.

use gloo::utils::window;
use js_sys::{Reflect, encode_uri_component};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

use crate::bridge;
use crate::failure::log_failure;

/// Apps that name themselves after the words of a usual browser.
const HOST_APPS: [&str; 7] = ["Instagram", "FBAN", "FB_IAB", " Line/", "Snapchat", "GSA/", "; wv)"];

fn user_agent() -> String {
    log_failure(window().navigator().user_agent()).unwrap_or_default()
}

/// Such as Instagram, where a link opens in a WebView. On iOS, that leaves Safari's name out.
pub fn is_inside_another_app() -> bool {
    if bridge::is_app() || is_installed() {
        return false;
    }
    let agent = user_agent();
    agent.contains("AppleWebKit") && !agent.contains("Safari/")
        || HOST_APPS.iter().any(|name| agent.contains(name))
}

/// Whether the browser has this feature.
pub fn has(object: &JsValue, name: &str) -> bool {
    log_failure(Reflect::has(object, &name.into())) == Some(true)
}

/// It is true once the page is opened from the Home Screen. Safari on a Mac has `standalone` too
/// (`ENABLE_NAVIGATOR_STANDALONE` in WebKit), and an iPad calls itself a Mac, but no Mac has touch.
fn ios_standalone() -> Option<bool> {
    let navigator = window().navigator();
    let is_mac = user_agent().contains("Macintosh") && navigator.max_touch_points() == 0;
    log_failure(Reflect::get(&navigator, &"standalone".into()))?.as_bool().filter(|_| !is_mac)
}

/// Whether the web app was started from its own icon.
pub fn is_installed() -> bool {
    ios_standalone() == Some(true) || matches_media("(display-mode: standalone)")
}

/// A browser on iOS has no button of its own that offers to install.
pub fn needs_install_help() -> bool {
    ios_standalone() == Some(false) && !bridge::is_app() && !is_inside_another_app()
}

/// Android's WebView answers a `ludo://` link with an error page, in place of the game.
pub fn can_open_app() -> bool {
    !(bridge::is_app() || user_agent().contains("Android") && is_inside_another_app())
}

/// Goes to another server's page, or to the app.
pub fn leave_for(address: &str) {
    let location = window().location();
    let address = match address.strip_prefix("ludo://") {
        // In this form, a browser on Android stays on the page if the app is not installed.
        Some(link) if user_agent().contains("Android") => {
            let here = encode_uri_component(&log_failure(location.href()).unwrap_or_default());
            format!("intent://{link}#Intent;scheme=ludo;S.browser_fallback_url={here};end")
        }
        _ => address.to_owned(),
    };
    log_failure(location.assign(&address));
}

pub fn matches_media(query: &str) -> bool {
    log_failure(window().match_media(query)).flatten().is_some_and(|query| query.matches())
}

/// One of the web app's own files, past the browser's cache. None with no connection.
pub async fn fetch_text(path: &str) -> Option<String> {
    let fresh = RequestInit::new();
    fresh.set_cache(RequestCache::Reload);
    let response = JsFuture::from(window().fetch_with_str_and_init(path, &fresh)).await.ok()?;
    JsFuture::from(response.unchecked_into::<Response>().text().ok()?).await.ok()?.as_string()
}
