//! Keeps the screen on during a game.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::platform::spawn_local;

use crate::bridge;

#[wasm_bindgen]
extern "C" {
    /// It throws on plain HTTP, which has no wake lock.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;
}

thread_local! {
    /// The table and the hosting each hold one, and the shell has only one switch.
    static SHELL_LOCKS: Cell<usize> = const { Cell::new(0) };
}

/// Keeps the screen on until it is dropped. A browser also lets go when its page is hidden.
pub enum WakeLock {
    Shell,
    Browser { _taps: EventListener },
}

/// The lock that the browser has granted.
struct Granted(Sentinel);

impl Drop for Granted {
    fn drop(&mut self) {
        self.0.release();
    }
}

impl WakeLock {
    pub fn new() -> Self {
        if bridge::is_phone() {
            tell_shell(SHELL_LOCKS.get() + 1);
            return Self::Shell;
        }
        let held = Rc::default();
        ask_browser(&held);
        // WebKit grants a page's first lock only just after a tap, which an invited player's
        // table does not open with.
        let document = gloo::utils::document();
        Self::Browser { _taps: EventListener::new(&document, "click", move |_| ask_browser(&held)) }
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        if matches!(self, Self::Shell) {
            tell_shell(SHELL_LOCKS.get() - 1);
        }
    }
}

fn tell_shell(locks: usize) {
    SHELL_LOCKS.set(locks);
    bridge::order("keep_awake", serde_json::json!({ "isOn": locks > 0 }));
}

/// A refusal needs no answer: the screen sleeps as it usually does, and the next tap asks again.
fn ask_browser(held: &Rc<RefCell<Option<Granted>>>) {
    if held.borrow().as_ref().is_some_and(|Granted(lock)| !lock.released()) {
        return;
    }
    let (Ok(answer), held) = (request("screen"), held.clone()) else { return };
    spawn_local(async move {
        if let Ok(lock) = JsFuture::from(answer).await {
            held.replace(Some(Granted(lock.unchecked_into())));
        }
    });
}
