//! The device's voice.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use web_sys::{EventTarget, SpeechSynthesisUtterance};
use yew::Callback;

use super::browser;
use crate::bridge;
use crate::failure::log_failure;

/// A voice that never says that it has finished must not stop the game.
const LONGEST_WAIT_MS: u32 = 2500;
const LONGEST_CHARACTER_MS: u32 = 130;

/// Android's WebView has no voice, so the app uses the system's.
pub fn is_possible() -> bool {
    bridge::is_app_on("android") || browser::has(&window(), "speechSynthesis")
}

/// Safari on iOS is silent until speech has once been started inside a tap
/// (`RequireUserGestureForSpeechStartRestriction` in WebKit's `SpeechSynthesis.cpp`).
pub fn wake_at_first_tap() -> EventListener {
    let first = EventListenerOptions::run_in_capture_phase();
    EventListener::once_with_options(&document(), "click", first, |_| {
        if is_possible() && !bridge::is_app_on("android") {
            say("", Callback::noop());
        }
    })
}

/// Words that are being said. Once it is dropped, nobody is told when they end.
pub struct Speech {
    _endings: [EventListener; 2],
    _deadline: Timeout,
}

/// Says `words` after whatever is being said. None if the device has no voice.
pub fn say(words: &str, onend: Callback<()>) -> Option<Speech> {
    let language = ludo_locales::language().tag();
    let speaker: EventTarget = if bridge::is_app_on("android") {
        // Voice.kt tells the window.
        bridge::order("speak", serde_json::json!({ "text": words, "language": language }));
        window().into()
    } else {
        let utterance = log_failure(SpeechSynthesisUtterance::new_with_text(words))?;
        utterance.set_lang(language);
        log_failure(window().speech_synthesis())?.speak(&utterance);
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
        && let Some(voice) = log_failure(window().speech_synthesis())
    {
        voice.cancel();
    }
}
