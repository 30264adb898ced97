//! The speaker.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::failure::{log_failure, watch};

pub const SAMPLE_RATE: f32 = 24_000.0;

/// After this much silence the speaker is let go, so that an idle table does no work.
const SILENCE_MS: u32 = 2500;

/// Opening the speaker is slow, so the tap is answered first. Safari still counts this as the tap's.
const OPENING_MS: u32 = 300;

thread_local! {
    /// With the timer that silences it.
    static SPEAKER: RefCell<Option<(AudioContext, Timeout)>> = const { RefCell::new(None) };
    /// The sound of the tap that is opening the speaker.
    static FIRST_SOUND: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// A browser allows sound only from a tap or a key onwards.
pub fn wake_at_first_touch() -> [EventListener; 2] {
    ["click", "keyup"].map(|kind| {
        // Before the tap's own handlers, so that only a sound from before it is dropped.
        let first = EventListenerOptions::run_in_capture_phase();
        EventListener::once_with_options(&document(), kind, first, |_| {
            FIRST_SOUND.take();
            let open = || {
                mix_with_other_sound();
                let speaker = SPEAKER.take().map(|(speaker, _)| speaker);
                speaker
                    .or_else(|| log_failure(AudioContext::new()))
                    .into_iter()
                    .for_each(keep_open);
                play(&FIRST_SOUND.take());
            };
            Timeout::new(OPENING_MS, open).forget();
        })
    })
}

/// Safari may otherwise stop music or a call for a page's sound. Other browsers mix anyway.
fn mix_with_other_sound() {
    let session = Reflect::get(&window().navigator(), &"audioSession".into());
    if let Some(session) = log_failure(session).filter(JsValue::is_object) {
        log_failure(Reflect::set(&session, &"type".into(), &"ambient".into()));
    }
}

pub fn play(samples: &[f32]) {
    if samples.is_empty() {
        return;
    }
    let Some((speaker, _)) = SPEAKER.take() else { return FIRST_SOUND.set(samples.into()) };
    if let Err(error) = start(&speaker, samples) {
        log::warn!("could not play a sound: {error:?}");
    }
    keep_open(speaker);
}

fn keep_open(speaker: AudioContext) {
    watch("open the speaker", speaker.resume());
    let same = speaker.clone();
    let silence = Timeout::new(SILENCE_MS, move || watch("close the speaker", same.suspend()));
    SPEAKER.set(Some((speaker, silence)));
}

fn start(speaker: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    let buffer = speaker.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = speaker.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&speaker.destination())?;
    source.start()
}
