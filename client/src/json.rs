use serde::Deserialize;

/// It goes by way of text, as the rest of the app does: reading from bytes too would put a second
/// copy of every type's parser into the page's wasm.
pub fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    serde_json::from_str(str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}')).ok()
}
