//! Dates and lists as the platform writes them, and the device's region.

use gloo::utils::window;
use js_sys::Intl::{ListFormat, ListFormatPart, ListFormatPartType};
use js_sys::{Array, Date, JsString, Object, Reflect};
use ludo_client::Day;
use ludo_locales::Language;
use wasm_bindgen::{JsCast, JsValue};

use crate::text;

/// Such as `ES`, if the device's first language names one.
pub fn region() -> Option<String> {
    let tag = window().navigator().languages().get(0).as_string()?;
    tag.split(['-', '_']).skip(1).find(|part| part.len() == 2).map(str::to_ascii_uppercase)
}

/// "Ana, Omar and Siti". Spanish writes "e" for "y" before the sound of an i, so the platform is
/// shown each item with no direction mark in front, and with its accents apart from their letters.
pub fn list(items: &[String]) -> String {
    // The app's English is British, which has no comma before "and".
    let tag = Some(text::language().tag()).filter(|&tag| tag != "en").unwrap_or("en-GB");
    let bare = |item: &String| JsString::from(item.trim_start_matches('\u{2068}')).normalize("NFD");
    let format = ListFormat::new(&Array::of1(&tag.into()), &Object::new());
    let (mut list, mut next) = (String::new(), items.iter());
    for part in format.format_to_parts(&items.iter().map(bare).collect::<Array>()) {
        let part: ListFormatPart = part.unchecked_into();
        match part.type_() {
            ListFormatPartType::Element => list.extend(next.next().cloned()),
            _ => list += &String::from(part.value()),
        }
    }
    list
}

/// A moment, in the device's time zone.
pub fn when(milliseconds: u64) -> String {
    let date = Date::new(&JsValue::from_f64(milliseconds as f64));
    let mut parts = vec![("hour", "numeric"), ("minute", "2-digit")];
    if date.get_full_year() != Date::new_0().get_full_year() {
        parts.push(("year", "numeric"));
    }
    write(&date, &parts)
}

pub fn date(day: Day) -> String {
    let date = Date::new(&JsValue::from_f64(day.start_in_utc() as f64));
    write(&date, &[("year", "numeric"), ("timeZone", "UTC")])
}

/// In the device's style if it speaks the app's language, and with the digits that the pieces have.
fn write(date: &Date, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(part, style) in
        [("day", "numeric"), ("month", "short"), ("numberingSystem", "latn")].iter().chain(parts)
    {
        Reflect::set(&options, &part.into(), &style.into())
            .expect("a plain object takes any field");
    }
    // "default" stands for the device's locale, which `navigator.language` may spell wrongly.
    let own = window().navigator().language().and_then(|tag| Language::of(&tag));
    let locale = if own == Some(text::language()) { "default" } else { text::language().tag() };
    date.to_locale_string(locale, &options).into()
}
