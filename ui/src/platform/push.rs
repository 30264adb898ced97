//! The browser's push subscription, and the notifications that pushes have left.

use std::cell::RefCell;

use gloo::utils::window;
use js_sys::{Array, JSON, Promise, Reflect, Uint8Array};
use ludo_api::{Code, PushSubscription};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{
    Notification, NotificationPermission, PushSubscriptionOptionsInit, ServiceWorkerRegistration,
};

use super::browser::has;
use super::offline;
use crate::bridge;

thread_local! {
    /// The last look at the subscription. During a renewal there is none, so the next look waits.
    static LAST_LOOK: RefCell<Promise> = RefCell::new(Promise::resolve(&JsValue::NULL));
}

/// Not in the app, on plain HTTP, or on an iPhone outside the Home Screen.
pub fn is_possible() -> bool {
    !bridge::is_app()
        && has(&window(), "PushManager")
        && has(&window(), "Notification")
        && offline::is_possible()
}

pub fn is_blocked() -> bool {
    Notification::permission() == NotificationPermission::Denied
}

/// One that was made for another key can receive nothing, so it is made anew for this one.
pub async fn subscription(key: String) -> Result<Option<PushSubscription>, JsValue> {
    let before = Promise::all_settled(&Array::of1(&LAST_LOOK.with_borrow(Clone::clone)));
    let look = future_to_promise(async move {
        JsFuture::from(before).await?;
        match current().await? {
            None => Ok(JsValue::NULL),
            Some(own) if has_key(&own, &key)? => Ok(own.into()),
            Some(stale) => {
                JsFuture::from(stale.unsubscribe()?).await?;
                new_subscription(&key).await
            }
        }
    });
    LAST_LOOK.set(look.clone());
    let found = JsFuture::from(look).await?;
    found.is_truthy().then(|| read(&found)).transpose()
}

fn has_key(subscription: &JsValue, key: &str) -> Result<bool, JsValue> {
    let options = Reflect::get(subscription, &"options".into())?;
    let own = Uint8Array::new(&Reflect::get(&options, &"applicationServerKey".into())?).to_vec();
    let wanted = window().atob(&key.replace('-', "+").replace('_', "/"))?;
    Ok(own.into_iter().map(char::from).eq(wanted.chars()))
}

/// It must follow a tap, since the browser asks the player. `key` is the server's.
pub async fn subscribe(key: &str) -> Result<PushSubscription, JsValue> {
    if JsFuture::from(Notification::request_permission()?).await? != "granted" {
        return Err("notifications were not allowed".into());
    }
    offline::hear_pushes().await?;
    read(&new_subscription(key).await?)
}

async fn new_subscription(key: &str) -> Result<JsValue, JsValue> {
    let options = PushSubscriptionOptionsInit::new();
    options.set_user_visible_only(true);
    Reflect::set(&options, &"applicationServerKey".into(), &key.into())?;
    let ready = JsFuture::from(window().navigator().service_worker().ready()?).await?;
    let subscribing =
        ServiceWorkerRegistration::from(ready).push_manager()?.subscribe_with_options(&options)?;
    JsFuture::from(subscribing).await
}

pub async fn unsubscribe() -> Result<(), JsValue> {
    if let Some(subscription) = current().await? {
        JsFuture::from(subscription.unsubscribe()?).await?;
    }
    Ok(())
}

/// Closes those whose room's code `is_done`.
pub async fn close_notifications(is_done: impl Fn(Code) -> bool) -> Result<(), JsValue> {
    let Some(registration) = offline::registration().await? else { return Ok(()) };
    let shown = JsFuture::from(registration.get_notifications()?).await?;
    for notification in Array::from(&shown).iter().map(Notification::unchecked_from_js) {
        if notification.tag().is_some_and(|tag| tag.parse().is_ok_and(&is_done)) {
            notification.close();
        }
    }
    Ok(())
}

async fn current() -> Result<Option<web_sys::PushSubscription>, JsValue> {
    let Some(registration) = offline::registration().await? else { return Ok(None) };
    let found = JsFuture::from(registration.push_manager()?.get_subscription()?).await?;
    Ok(found.is_truthy().then(|| found.unchecked_into()))
}

fn read(subscription: &JsValue) -> Result<PushSubscription, JsValue> {
    let json = String::from(JSON::stringify(subscription)?);
    let read: PushSubscription = serde_json::from_str(&json).map_err(|error| error.to_string())?;
    Ok(PushSubscription { language: Some(ludo_locales::language().tag().into()), ..read })
}
