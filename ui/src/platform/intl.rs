//! Dates as the platform writes them, and the device's region.

use gloo::utils::window;
use js_sys::{Date, Object, Reflect};
use ludo_client::Day;
use ludo_locales::Language;
use wasm_bindgen::JsValue;

/// Such as `Africa/Lagos`.
pub fn time_zone() -> Option<String> {
    let format = js_sys::Intl::DateTimeFormat::new(&js_sys::Array::new(), &Object::new());
    Reflect::get(&format.resolved_options(), &"timeZone".into()).ok()?.as_string()
}

/// Such as `ES`, if the device's first language names one.
pub fn region() -> Option<String> {
    let tag = window().navigator().languages().get(0).as_string()?;
    tag.split(['-', '_']).skip(1).find(|part| part.len() == 2).map(str::to_ascii_uppercase)
}

/// A moment, in the device's time zone.
pub fn when(milliseconds: u64) -> String {
    let date = Date::new(&JsValue::from_f64(milliseconds as f64));
    let mut parts =
        vec![("day", "numeric"), ("month", "short"), ("hour", "numeric"), ("minute", "2-digit")];
    if date.get_full_year() != Date::new_0().get_full_year() {
        parts.push(("year", "numeric"));
    }
    write(&date, &parts)
}

pub fn date(day: Day) -> String {
    let date = Date::new(&JsValue::from_f64(day.start_in_utc() as f64));
    write(
        &date,
        &[("day", "numeric"), ("month", "short"), ("year", "numeric"), ("timeZone", "UTC")],
    )
}

/// As a label, so with a capital in every language. It has its year, if asked.
pub fn month(day: Day, has_year: bool) -> String {
    let date = Date::new(&JsValue::from_f64(day.start_in_utc() as f64));
    // The scores' months are the Gregorian ones, whatever calendar the device shows.
    let mut parts = vec![("month", "long"), ("calendar", "gregory"), ("timeZone", "UTC")];
    parts.extend(has_year.then_some(("year", "numeric")));
    let month = write(&date, &parts);
    let mut letters = month.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// In the device's style if it speaks the app's language, and with the digits that the pieces have.
fn write(date: &Date, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(part, style) in [("numberingSystem", "latn")].iter().chain(parts) {
        Reflect::set(&options, &part.into(), &style.into())
            .expect("a plain object takes any field");
    }
    // "default" stands for the device's locale, which `navigator.language` may spell wrongly.
    let own = window().navigator().language().and_then(|tag| Language::of(&tag));
    let locale = if own == Some(ludo_locales::language()) {
        "default"
    } else {
        ludo_locales::language().tag()
    };
    date.to_locale_string(locale, &options).into()
}
