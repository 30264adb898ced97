//! The device's voice.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::Reflect;
use web_sys::{EventTarget, SpeechSynthesisUtterance};
use yew::Callback;

use crate::{bridge, text};

/// A voice that never says that it has finished must not stop the game.
const LONGEST_WAIT_MS: u32 = 2500;
const LONGEST_CHARACTER_MS: u32 = 130;

/// Android's WebView has no voice, so the app uses the system's.
pub fn is_possible() -> bool {
    bridge::is_app_on("android") || Reflect::has(&window(), &"speechSynthesis".into()) == Ok(true)
}

/// Words that are being said. Once it is dropped, nobody is told when they end.
pub struct Speech {
    _endings: [EventListener; 2],
    _deadline: Timeout,
}

/// Says `words` after whatever is being said. None if the device has no voice.
pub fn say(words: &str, onend: Callback<()>) -> Option<Speech> {
    let language = text::language().tag();
    let speaker: EventTarget = if bridge::is_app_on("android") {
        // Voice.kt tells the window.
        bridge::order("speak", serde_json::json!({ "text": words, "language": language }));
        window().into()
    } else {
        let utterance = SpeechSynthesisUtterance::new_with_text(words).ok()?;
        utterance.set_lang(language);
        window().speech_synthesis().ok()?.speak(&utterance);
        utterance.into()
    };
    let listen = |kind| {
        let onend = onend.clone();
        EventListener::once(&speaker, kind, move |_| onend.emit(()))
    };
    let endings = ["end", "error"].map(listen);
    let longest = LONGEST_WAIT_MS + LONGEST_CHARACTER_MS * words.chars().count() as u32;
    Some(Speech { _endings: endings, _deadline: Timeout::new(longest, move || onend.emit(())) })
}

/// Cuts the voice off.
pub fn hush() {
    if bridge::is_app_on("android") {
        bridge::order("speak", serde_json::json!({ "text": "", "language": "" }));
    } else if is_possible()
        && let Ok(voice) = window().speech_synthesis()
    {
        voice.cancel();
    }
}
