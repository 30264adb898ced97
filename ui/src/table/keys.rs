//! Playing by keyboard.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element};
use ludo_client::TableIntent;
use ludo_core::engine::Piece;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub struct Keys {
    pub is_covered: bool,
    pub is_playing: bool,
    pub act: Callback<TableIntent>,
    pub skip: Callback<()>,
}

/// Space rolls, and 1 to 4 move that piece. During an animation they skip it.
#[hook]
pub fn use_keys(keys: Keys) {
    use_effect(move || {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                keys.press(event.unchecked_ref());
            });
        move || drop(listener)
    });
}

impl Keys {
    fn press(&self, event: &KeyboardEvent) {
        crate::failure::log_failure(document_element().set_attribute("data-keyboard", ""));
        if self.is_covered || event.ctrl_key() || event.alt_key() || event.meta_key() {
            return;
        }
        // On any other button, such as a move's, Space keeps its usual meaning.
        let focus = event.target_dyn_into::<Element>();
        let is_taken =
            focus.is_some_and(|focus| focus.matches("button:not(.rolls)").unwrap_or(false));
        // On an AZERTY keyboard, the keys that show 1 to 4 type other signs.
        let digit =
            event.key().parse::<u8>().or_else(|_| event.code().replace("Digit", "").parse());
        let piece = digit.ok().and_then(|digit| Piece::try_from(i64::from(digit) - 1).ok());
        let intent = match piece {
            Some(piece) => TableIntent::Move(piece),
            None if event.key() == " " && !is_taken => TableIntent::Roll,
            None => return,
        };
        event.prevent_default();
        match (event.repeat(), self.is_playing) {
            (true, _) => {}
            (false, true) => self.skip.emit(()),
            (false, false) => self.act.emit(intent),
        }
    }
}
