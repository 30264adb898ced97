//! Keeps the second tap of a double tap from landing on whatever the first one brought.
//!
//! After a tap, the page is watched. Once the tapped control has gone from under the finger, or says
//! something else, the whole page takes no taps for a moment. So no screen or sheet has to see to it.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, document_element};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, MutationObserver, MutationObserverInit};

use crate::parts::GUARD_MS;

/// What comes later than this was not brought by the tap, and nobody is still tapping.
const WATCH_MS: f64 = 2000.0;
/// `app.css` turns the pointer off under this class.
const CLASS: &str = "settling";

struct Tap {
    x: f32,
    y: f32,
    at: f64,
    control: Element,
    words: Option<String>,
    /// How far its page was scrolled.
    scrolled: Option<i32>,
}

thread_local! {
    static LAST_TAP: RefCell<Option<Tap>> = const { RefCell::new(None) };
    static LOWERING: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

pub fn start() {
    // It listens on the way down, to see the control before anything has answered the tap.
    let options = EventListenerOptions::run_in_capture_phase();
    let listener = EventListener::new_with_options(&document(), "click", options, |event| {
        if let Some(tap) = Tap::of(event.unchecked_ref()) {
            LAST_TAP.set(Some(tap));
        }
    });
    listener.forget();

    let on_change = Closure::<dyn Fn()>::new(raise_if_replaced).into_js_value();
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    changes.set_attributes(true);
    changes.set_character_data(true);
    MutationObserver::new(on_change.unchecked_ref())
        .and_then(|observer| observer.observe_with_options(&body(), &changes))
        .expect("every browser can watch its page");
}

impl Tap {
    /// None for a key, and for the click that a label passes on to its input.
    fn of(event: &MouseEvent) -> Option<Self> {
        let (x, y) = (event.client_x() as f32, event.client_y() as f32);
        let control = control_at(x, y)
            .filter(|control| event.detail() > 0 && *control != document_element())?;
        Some(Self {
            x,
            y,
            at: crate::platform::steady_now(),
            words: control.text_content(),
            scrolled: scrolled(&control),
            control,
        })
    }

    fn is_replaced(&self) -> bool {
        // Asking what is at a point comes last, since it lays the page out.
        !self.control.is_connected()
            || self.control.text_content() != self.words
            // A control that the player has scrolled away has not been replaced.
            || scrolled(&self.control) == self.scrolled
                && control_at(self.x, self.y).as_ref() != Some(&self.control)
    }
}

fn scrolled(control: &Element) -> Option<i32> {
    Some(control.closest(".page-body").ok()??.scroll_top())
}

fn control_at(x: f32, y: f32) -> Option<Element> {
    let element = document().element_from_point(x, y)?;
    Some(element.closest("button, label, summary, svg").ok().flatten().map_or(element, |control| {
        // An icon is part of its button.
        control.closest("button, label, summary").ok().flatten().unwrap_or(control)
    }))
}

fn raise_if_replaced() {
    let is_replaced = LAST_TAP.with_borrow_mut(|last| {
        last.take_if(|tap| crate::platform::steady_now() - tap.at > WATCH_MS);
        last.take_if(|tap| tap.is_replaced()).is_some()
    });
    if is_replaced {
        set_class(true);
        LOWERING.set(Some(Timeout::new(GUARD_MS, || set_class(false))));
    }
}

fn set_class(is_up: bool) {
    document_element()
        .class_list()
        .toggle_with_force(CLASS, is_up)
        .expect("the class has a plain name");
}
