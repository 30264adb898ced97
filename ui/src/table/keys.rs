//! Playing by keyboard.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element};
use ludo_core::engine::{Die, Piece, Seat};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub struct Keys {
    pub is_covered: bool,
    pub is_playing: bool,
    pub roll: Callback<()>,
    /// The pieces of the player to move, by the numbers on them.
    pub pieces: Vec<(usize, (Seat, Piece))>,
    pub pick: Callback<(Seat, Piece)>,
    pub let_go: Callback<()>,
    /// Set while the face of a real die is asked for.
    pub enter: Option<Callback<Die>>,
    pub skip: Callback<()>,
}

/// Space rolls, and a piece's number picks it, or says why it cannot move. During an animation they skip it.
/// With real dice, 1 to 6 say what fell.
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
        if event.key() == "Escape" {
            return self.let_go.emit(());
        }
        // On any other button, such as a move's, Space keeps its usual meaning.
        let focus = event.target_dyn_into::<Element>();
        let is_taken =
            focus.is_some_and(|focus| focus.matches("button:not(.rolls)").unwrap_or(false));
        // On an AZERTY keyboard, the keys that show 1 to 4 type other signs.
        let digit =
            event.key().parse::<u8>().or_else(|_| event.code().replace("Digit", "").parse());
        let die = digit.as_ref().ok().and_then(|&digit| Die::try_from(i64::from(digit)).ok());
        if let Some((enter, die)) = self.enter.as_ref().zip(die) {
            event.prevent_default();
            if !event.repeat() {
                enter.emit(die);
            }
            return;
        }
        let piece = self.pieces.iter().find(|&&(number, _)| digit == Ok(number as u8));
        if piece.is_none() && (event.key() != " " || is_taken) {
            return;
        }
        event.prevent_default();
        match piece {
            _ if event.repeat() => {}
            _ if self.is_playing => self.skip.emit(()),
            Some(&(_, piece)) => self.pick.emit(piece),
            None => self.roll.emit(()),
        }
    }
}
