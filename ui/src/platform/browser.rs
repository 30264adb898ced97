//! Where the web app is running, where that changes what it can offer.

use gloo::utils::window;
use js_sys::{Reflect, encode_uri_component};

use crate::bridge;

/// Apps that name themselves after the words of a usual browser.
const HOST_APPS: [&str; 7] = ["Instagram", "FBAN", "FB_IAB", " Line/", "Snapchat", "GSA/", "; wv)"];

fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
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

/// Only iOS has `standalone`. It is true once the page is opened from the Home Screen.
fn ios_standalone() -> Option<bool> {
    Reflect::get(&window().navigator(), &"standalone".into()).ok()?.as_bool()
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
            let here = encode_uri_component(&location.href().unwrap_or_default());
            format!("intent://{link}#Intent;scheme=ludo;S.browser_fallback_url={here};end")
        }
        _ => address.to_owned(),
    };
    if let Err(error) = location.assign(&address) {
        gloo::console::error!(error);
    }
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}
