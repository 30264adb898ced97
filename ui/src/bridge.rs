//! The one way to the game: Tauri commands in the app, a direct call in a browser.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use js_sys::{Function, JSON, Promise, Reflect};
use ludo_api::RoomAction;
use ludo_client::runtime::Output;
use ludo_client::{Intent, OnlineIntent};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::Callback;

use crate::failure::log_failure;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
    fn invoke(command: &str, args: &JsValue) -> Promise;

    #[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
    type Channel;
    #[wasm_bindgen(constructor, js_namespace = ["__TAURI__", "core"])]
    fn new(on_message: &Function) -> Channel;
}

thread_local! {
    static SHELL: Cell<Option<Json>> = const { Cell::new(None) };
    static SENT: Cell<u64> = const { Cell::new(0) };
    /// The last command. Tauri runs commands side by side, so each waits for the one before.
    static QUEUE: RefCell<Promise> = RefCell::new(Promise::resolve(&JsValue::NULL));
}

/// Whether this is the app's window, whose client runs in the shell.
pub fn is_app() -> bool {
    thread_local! {
        static IS_APP: bool = Reflect::has(&gloo::utils::window(), &"__TAURI__".into()) == Ok(true);
    }
    IS_APP.with(|is_app| *is_app)
}

/// How an intent and an output cross to and from the shell. Only the app needs that much JSON, so it
/// is a chunk that no browser downloads.
#[derive(Clone, Copy)]
struct Json {
    read: fn(&str) -> serde_json::Result<Output>,
    write: fn(&Intent) -> serde_json::Result<String>,
}

#[wasm_split(shell, fallible)]
fn shell_json() -> Result<Json, SplitLoaderError> {
    Ok(Json { read: |text| serde_json::from_str(text), write: serde_json::to_string })
}

/// The app calls this before it connects.
pub async fn prepare_shell() -> Result<(), SplitLoaderError> {
    SHELL.set(Some(shell_json().await?));
    Ok(())
}

/// Whether this is the app on Android or iOS, where the shell does what the WebView cannot.
pub fn is_phone() -> bool {
    is_app_on("android") || is_app_on("ios")
}

/// `system` is spelled as in `std::env::consts::OS`.
pub fn is_app_on(system: &str) -> bool {
    Reflect::get(&gloo::utils::window(), &"LUDO_OS".into()).is_ok_and(|own| own == system)
}

/// Whether the client, having handled this many intents, has handled all that were sent.
pub fn is_caught_up(handled: u64) -> bool {
    handled >= SENT.get()
}

pub fn connect(on_output: impl Fn(Output) + 'static) {
    let wake = |_: &_| {
        online(if gloo::utils::document().hidden() {
            OnlineIntent::Sleep
        } else {
            OnlineIntent::Wake
        });
    };
    EventListener::new(&gloo::utils::document(), "visibilitychange", wake).forget();
    EventListener::new(&gloo::utils::window(), "online", wake).forget();
    let Some(shell) = SHELL.get() else {
        #[cfg(target_arch = "wasm32")]
        direct::connect(on_output);
        return;
    };
    let on_message = Closure::<dyn Fn(JsValue)>::new(move |message: JsValue| {
        let json = JSON::stringify(&message).map(String::from).unwrap_or_default();
        match (shell.read)(&json) {
            Ok(output) => on_output(output),
            Err(error) => log::error!("could not read what the shell sent: {error}"),
        }
    });
    // The shell hears the links that the system hands to the app.
    let on_link = Closure::<dyn Fn(String)>::new(|link| online(OnlineIntent::Follow(link)));
    let args = js_sys::Object::new();
    log_failure(Reflect::set(
        &args,
        &"links".into(),
        &Channel::new(on_link.into_js_value().unchecked_ref()),
    ));
    let channel = Channel::new(on_message.into_js_value().unchecked_ref());
    log_failure(Reflect::set(&args, &"outputs".into(), &channel));
    enqueue("connect", args.into());
}

pub fn send(intent: Intent) {
    SENT.set(SENT.get() + 1);
    if let Some(shell) = SHELL.get() {
        let intent = (shell.write)(&intent).unwrap_or_default();
        enqueue("send", JSON::parse(&format!(r#"{{"intent":{intent}}}"#)).unwrap_or_default());
    } else {
        #[cfg(target_arch = "wasm32")]
        direct::send(intent);
    }
}

/// A callback that sends this intent.
pub fn sends<E>(intent: Intent) -> Callback<E> {
    Callback::from(move |_| send(intent.clone()))
}

pub fn online(intent: OnlineIntent) {
    send(Intent::Online(intent));
}

/// A callback that does this in the room, whatever has happened there meanwhile.
pub fn does<E>(action: RoomAction) -> Callback<E> {
    sends(Intent::Online(OnlineIntent::Do { version: None, action }))
}

/// Runs one of the app's other commands.
pub async fn command(name: &str, args: serde_json::Value) -> Result<JsValue, JsValue> {
    JsFuture::from(invoke(name, &to_js(&args))).await
}

/// Runs a command after those before it, and waits for no answer.
pub fn order(name: &'static str, args: serde_json::Value) {
    enqueue(name, to_js(&args));
}

fn to_js(value: &serde_json::Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_or_default()
}

fn enqueue(command: &'static str, args: JsValue) {
    let before = QUEUE.with_borrow(Clone::clone);
    QUEUE.set(future_to_promise(async move {
        JsFuture::from(before).await?;
        if let Err(error) = JsFuture::from(invoke(command, &args)).await {
            log::error!("{command} failed: {error:?}");
        }
        Ok(JsValue::NULL)
    }));
}

#[cfg(target_arch = "wasm32")]
mod direct {
    use std::cell::OnceCell;

    use gloo::events::EventListener;
    use ludo_client::runtime::{self, Archive, BrowserStore, HttpClient, Intents, Output};
    use ludo_client::{Client, Intent, Network, ServerAddress, SystemDevice};

    thread_local! {
        static INTENTS: OnceCell<Intents> = const { OnceCell::new() };
    }

    pub fn connect(on_output: impl FnMut(Output) + 'static) {
        // The page's folder is its server, also behind a proxy that adds a path.
        let page =
            super::log_failure(gloo::utils::document().base_uri()).flatten().unwrap_or_default();
        let page = page.split(['?', '#']).next().and_then(|page| page.rsplit_once('/'));
        let server = page.and_then(|(folder, _)| ServerAddress::parse(folder));
        let client = Client::new(
            BrowserStore,
            SystemDevice,
            server.map_or(Network::App(None), Network::Web),
        );

        let (intents, running) = runtime::run(client, Archive, HttpClient::default(), on_output);
        assert!(INTENTS.with(|cell| cell.set(intents).is_ok()), "a page connects once");
        yew::platform::spawn_local(async {
            crate::scheduler::yield_now().await;
            running.await;
        });
        EventListener::new(&gloo::utils::window(), "storage", |_| super::send(Intent::Refresh))
            .forget();
    }

    pub fn send(intent: Intent) {
        INTENTS.with(|intents| intents.get().map(|intents| intents.send(intent)));
    }
}
