//! A small synthesiser, so that there are no sound files to download.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioContext, OscillatorType};
use yew::platform::spawn_local;

const VOLUME: f32 = 0.12;
/// After this much silence the speaker is let go, so that an idle table does no work.
const SILENCE_MS: u32 = 2500;

/// Opening the speaker is slow, so the tap is answered first. Safari still counts this as the tap's.
const OPENING_MS: u32 = 150;

/// A struck note, which dies away.
pub struct Note {
    pub at_ms: u16,
    pub ms: u16,
    pub hertz: f32,
    /// Its pitch at the end, as a multiple. A falling one sounds like a knock on wood.
    pub bend: f32,
}

thread_local! {
    /// With the timer that silences it.
    static SPEAKER: RefCell<Option<(AudioContext, Timeout)>> = const { RefCell::new(None) };
}

/// A browser allows sound only from a tap or a key onwards.
pub fn wake_at_first_touch() -> [EventListener; 2] {
    ["click", "keyup"].map(|kind| {
        EventListener::once(&document(), kind, |_| {
            let open = || {
                let speaker = SPEAKER.take().map(|(speaker, _)| speaker);
                speaker.or_else(|| AudioContext::new().ok()).into_iter().for_each(keep_open);
            };
            Timeout::new(OPENING_MS, open).forget();
        })
    })
}

pub fn play(notes: &[Note]) {
    if let Some((speaker, _)) = SPEAKER.take() {
        notes.iter().try_for_each(|note| strike(&speaker, note)).ok();
        keep_open(speaker);
    }
}

fn keep_open(speaker: AudioContext) {
    // A device with no speaker refuses, which is no fault of the game's.
    let settle = |change: Result<Promise, JsValue>| {
        change.map(|change| spawn_local(async { drop(JsFuture::from(change).await) })).ok();
    };
    settle(speaker.resume());
    let same = speaker.clone();
    SPEAKER.set(Some((speaker, Timeout::new(SILENCE_MS, move || settle(same.suspend())))));
}

fn strike(speaker: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let start = speaker.current_time() + f64::from(note.at_ms) / 1000.0;
    let end = start + f64::from(note.ms) / 1000.0;
    let (tone, loudness) = (speaker.create_oscillator()?, speaker.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency()
        .set_value_at_time(note.hertz, start)?
        .exponential_ramp_to_value_at_time(note.hertz * note.bend, end)?;
    loudness
        .gain()
        .set_value_at_time(0.0, start)?
        .linear_ramp_to_value_at_time(VOLUME, start + 0.004)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&loudness)?.connect_with_audio_node(&speaker.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
