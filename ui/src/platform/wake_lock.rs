//! Keeps the screen on during a game.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::browser;
use crate::bridge;
use crate::failure::{in_background, watch};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel) -> Promise;
    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;
}

thread_local! {
    /// The table and the hosting each hold one, and the shell has only one switch.
    static SHELL_LOCKS: Cell<usize> = const { Cell::new(0) };
}

/// Keeps the screen on until it is dropped. A browser lets go while its page is hidden.
pub enum WakeLock {
    Shell,
    Browser { _listeners: [EventListener; 2] },
}

/// The lock that the browser has granted.
struct Granted(Sentinel);

impl Drop for Granted {
    fn drop(&mut self) {
        watch("let the screen sleep", Ok(self.0.release()));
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
        let ask_at = |kind| {
            let held = held.clone();
            EventListener::new(&document(), kind, move |_| ask_browser(&held))
        };
        Self::Browser { _listeners: ["click", "visibilitychange"].map(ask_at) }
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

/// After a refusal the screen sleeps as it usually does, and the next tap asks again.
fn ask_browser(held: &Rc<RefCell<Option<Granted>>>) {
    let is_held = held.borrow().as_ref().is_some_and(|Granted(lock)| !lock.released());
    // Plain HTTP has no wake lock.
    if is_held || document().hidden() || !browser::has(&window().navigator(), "wakeLock") {
        return;
    }
    let (answer, held) = (request("screen"), held.clone());
    in_background("keep the screen awake", async move {
        let lock = JsFuture::from(answer?).await?;
        held.replace(Some(Granted(lock.unchecked_into())));
        Ok(())
    });
}
