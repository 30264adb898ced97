//! Chooses the language, and fetches its words.

use std::cell::Cell;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document_element, window};
use js_sys::{Array, Reflect};
use ludo_client::{Intent, LanguageTag};
use ludo_locales::{Language, language};
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;

const AGAIN_MS: u32 = 3000;

#[wasm_bindgen]
extern "C" {
    /// `start.js` sets it.
    #[wasm_bindgen(catch, js_name = LUDO_FETCH_WORDS)]
    async fn fetch_words(tag: &str) -> Result<JsValue, JsValue>;
}

thread_local! {
    static FAILED: Cell<Option<Language>> = const { Cell::new(None) };
}

/// Takes the language that `start.js` has fetched beside the wasm.
pub fn start() {
    let words = Reflect::get(&window(), &"LUDO_WORDS".into()).expect("a window has properties");
    let [tag, messages] =
        [0, 1].map(|at| Array::from(&words).get(at).as_string().unwrap_or_default());
    let language = Language::of(&tag).unwrap_or_default();
    language.learn(&messages);
    switch_to(language);
}

/// The player's choice, or else the first of the device's languages that Ludo has.
fn wanted(chosen: Option<LanguageTag>) -> Language {
    let wishes = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    let mut wishes = chosen.map(String::from).into_iter().chain(wishes);
    wishes.find_map(|tag| Language::of(&tag)).unwrap_or_default()
}

/// Whether the language that is wanted has failed to load. It is tried again until it does.
pub fn has_failed() -> bool {
    FAILED.get().is_some()
}

/// Calls `then` once the language can be spoken, or has failed to load. Mostly that is at once.
pub fn prepare(chosen: Option<LanguageTag>, then: impl FnOnce() + 'static) {
    let language = wanted(chosen);
    FAILED.set(FAILED.get().filter(|&failed| failed == language));
    if language.is_known() || has_failed() {
        return then();
    }
    spawn_local(async move {
        let is_first_failure = !fetch(language).await && FAILED.replace(Some(language)).is_none();
        then();
        while is_first_failure && FAILED.get() == Some(language) {
            TimeoutFuture::new(AGAIN_MS).await;
            if fetch(language).await {
                FAILED.set(FAILED.get().filter(|&failed| failed != language));
                crate::bridge::send(Intent::Refresh);
            }
        }
    });
}

async fn fetch(language: Language) -> bool {
    match fetch_words(language.tag()).await {
        Ok(messages) => language.learn(&messages.as_string().unwrap_or_default()),
        Err(error) => log::warn!("could not fetch the words of {}: {error:?}", language.tag()),
    }
    language.is_known()
}

/// If the language has failed to load, the one before it stays.
pub fn speak(chosen: Option<LanguageTag>) {
    let wanted = wanted(chosen);
    if wanted.is_known() && wanted != language() {
        switch_to(wanted);
    }
}

fn switch_to(language: Language) {
    ludo_locales::set_language(language);
    for (name, value) in [("lang", language.tag()), ("dir", &language.direction())] {
        document_element().set_attribute(name, value).expect("the name is a plain one");
    }
}
