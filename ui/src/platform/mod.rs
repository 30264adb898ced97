//! What differs between a browser and the app, or between one browser and another.

pub mod animation;
pub mod browser;
pub mod clipboard;
pub mod files;
pub mod intl;
pub mod offline;
pub mod push;
pub mod share;
pub mod sound;
pub mod speech;
pub mod turn_badge;
pub mod vibration;
pub mod wake_lock;

use gloo::utils::{document, document_element, window};
use ludo_client::Theme;

pub use self::intl::{date, when};
use crate::failure::log_failure;

/// Sets the theme of the page, and of the browser's bars around it.
pub fn set_theme(theme: Theme) {
    let chosen = match theme {
        Theme::Light => "light",
        Theme::Dark => "dark",
        Theme::Device => "device",
    };
    log_failure(document_element().set_attribute("data-theme", chosen));
    if crate::bridge::is_app_on("android") {
        crate::bridge::order("set_theme", serde_json::json!({ "theme": chosen }));
    }
    for name in ["light", "dark"] {
        let media = match theme {
            Theme::Device => &format!("(prefers-color-scheme: {name})"),
            _ if name == chosen => "all",
            _ => "not all",
        };
        if let Some(bars) = document().get_element_by_id(&format!("{name}-bars")) {
            log_failure(bars.set_attribute("media", media));
        }
    }
}

/// Milliseconds that setting the date does not move. They may stand still while the device sleeps.
pub fn steady_now() -> f64 {
    window().performance().expect("every browser has it").now()
}

pub fn prefers_reduced_motion() -> bool {
    browser::matches_media("(prefers-reduced-motion: reduce)")
}
