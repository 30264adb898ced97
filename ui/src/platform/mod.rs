//! What differs between a browser and the app, or between one browser and another.

pub mod clipboard;
pub mod files;
pub mod share;

use js_sys::{Date, Object, Reflect};
use wasm_bindgen::JsValue;

pub fn prefers_reduced_motion() -> bool {
    let query = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// A moment, in the device's own time zone and style.
pub fn when(milliseconds: u64) -> String {
    let (options, date) = (Object::new(), Date::new(&JsValue::from_f64(milliseconds as f64)));
    let year =
        (date.get_full_year() != Date::new_0().get_full_year()).then_some(("year", "numeric"));
    let parts =
        [("day", "numeric"), ("month", "short"), ("hour", "numeric"), ("minute", "2-digit")];
    for (part, style) in parts.into_iter().chain(year) {
        Reflect::set(&options, &part.into(), &style.into()).ok();
    }
    // "default" stands for the device's locale, which `navigator.language` may spell wrongly.
    date.to_locale_string("default", &options).into()
}
