use gloo::utils::window;
use js_sys::Reflect;
use web_sys::ShareData;
use yew::platform::spawn_local;

/// Plain HTTP and most desktops have no share sheet.
pub fn is_possible() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn link(text: &str, url: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    let sheet = wasm_bindgen_futures::JsFuture::from(window().navigator().share_with_data(&data));
    // Closing the sheet is reported as an error, and needs no answer.
    spawn_local(async { drop(sheet.await) });
}
