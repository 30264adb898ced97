//! The one way to the game: Tauri commands in the app, a direct call in a browser.

use std::cell::{Cell, RefCell};

use js_sys::{Function, JSON, Promise, Reflect};
use ludo_client::{Intent, View};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
    fn invoke(command: &str, args: &JsValue) -> Promise;

    #[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
    type Channel;
    #[wasm_bindgen(constructor, js_namespace = ["__TAURI__", "core"])]
    fn new(on_message: &Function) -> Channel;
}

/// A view, and whether it already takes in every intent that has been sent.
pub type OnView = Callback<(View, bool)>;

thread_local! {
    static SENT: Cell<u64> = const { Cell::new(0) };
    /// The last command. Tauri runs commands side by side, so each waits for the one before.
    static QUEUE: RefCell<Promise> = RefCell::new(Promise::resolve(&JsValue::NULL));
}

pub fn is_app() -> bool {
    Reflect::has(&gloo::utils::window(), &"__TAURI__".into()).unwrap_or(false)
}

pub fn connect(on_view: OnView) {
    if !is_app() {
        #[cfg(target_arch = "wasm32")]
        direct::connect(on_view);
        return;
    }
    let on_message = Closure::<dyn Fn(JsValue)>::new(move |message: JsValue| {
        let json = JSON::stringify(&message).map(String::from).unwrap_or_default();
        match serde_json::from_str::<(u64, View)>(&json) {
            Ok((handled, view)) => on_view.emit((view, handled == SENT.get())),
            Err(error) => gloo::console::error!(error.to_string()),
        }
    });
    let args = js_sys::Object::new();
    let channel = Channel::new(on_message.into_js_value().unchecked_ref());
    Reflect::set(&args, &"views".into(), &channel).ok();
    enqueue("connect", args.into());
}

pub fn send(intent: Intent) {
    if is_app() {
        SENT.set(SENT.get() + 1);
        enqueue("send", to_js(&serde_json::json!({ "intent": intent })));
    } else {
        #[cfg(target_arch = "wasm32")]
        direct::send(intent);
    }
}

/// A callback that sends this intent.
pub fn sends<E>(intent: Intent) -> Callback<E> {
    Callback::from(move |_| send(intent.clone()))
}

/// Runs one of the app's other commands.
pub async fn command(name: &str, args: serde_json::Value) -> Result<JsValue, JsValue> {
    JsFuture::from(invoke(name, &to_js(&args))).await
}

fn to_js(value: &serde_json::Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_or_default()
}

fn enqueue(command: &'static str, args: JsValue) {
    let before = QUEUE.with_borrow(Clone::clone);
    QUEUE.set(future_to_promise(async move {
        JsFuture::from(before).await?;
        if let Err(error) = JsFuture::from(invoke(command, &args)).await {
            gloo::console::error!(error);
        }
        Ok(JsValue::NULL)
    }));
}

#[cfg(target_arch = "wasm32")]
mod direct {
    use std::cell::RefCell;

    use gloo::events::EventListener;
    use ludo_client::store::BrowserStore;
    use ludo_client::{Client, Device, Intent};

    use super::OnView;

    thread_local! {
        static CLIENT: RefCell<Option<(Client, OnView)>> = const { RefCell::new(None) };
    }

    pub fn connect(on_view: OnView) {
        CLIENT.set(Some((Client::new(BrowserStore, Device), on_view)));
        EventListener::new(&gloo::utils::window(), "storage", |_| send(Intent::Refresh)).forget();
    }

    pub fn send(intent: Intent) {
        // Drawing the view may send the next intent, so the client is let go first.
        let answer = CLIENT.with_borrow_mut(|client| {
            client.as_mut().map(|(client, on_view)| (client.handle(intent), on_view.clone()))
        });
        if let Some((view, on_view)) = answer {
            on_view.emit((view, true));
        }
    }
}
