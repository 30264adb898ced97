//! The browser's push subscription, and the notifications that pushes have left.

use gloo::utils::window;
use js_sys::{Array, JSON, Reflect};
use ludo_api::{Code, PushSubscription};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Notification, NotificationPermission, PushSubscriptionOptionsInit, ServiceWorkerRegistration,
};

use crate::{bridge, text};

/// Not in the app, on plain HTTP, or on an iPhone outside the Home Screen.
pub fn is_possible() -> bool {
    let has = |object: &JsValue, name: &str| Reflect::has(object, &name.into()).unwrap_or(false);
    !bridge::is_app()
        && has(&window(), "PushManager")
        && has(&window(), "Notification")
        && has(&window().navigator(), "serviceWorker")
}

pub fn is_blocked() -> bool {
    Notification::permission() == NotificationPermission::Denied
}

pub async fn subscription() -> Result<Option<PushSubscription>, JsValue> {
    current().await?.map(|subscription| read(&subscription)).transpose()
}

/// It must follow a tap, since the browser asks the player. `key` is the server's.
pub async fn subscribe(key: &str) -> Result<PushSubscription, JsValue> {
    if JsFuture::from(Notification::request_permission()?).await? != "granted" {
        return Err("notifications were not allowed".into());
    }
    let options = PushSubscriptionOptionsInit::new();
    options.set_user_visible_only(true);
    Reflect::set(&options, &"applicationServerKey".into(), &key.into())?;
    let subscribing = registration().await?.push_manager()?.subscribe_with_options(&options)?;
    read(&JsFuture::from(subscribing).await?)
}

pub async fn unsubscribe() -> Result<(), JsValue> {
    if let Some(subscription) = current().await? {
        JsFuture::from(subscription.unsubscribe()?).await?;
    }
    Ok(())
}

/// The player is in the room, so its notification has done its job.
pub async fn close_notification(code: Code) -> Result<(), JsValue> {
    let shown = JsFuture::from(registration().await?.get_notifications()?).await?;
    for notification in Array::from(&shown).iter().map(Notification::unchecked_from_js) {
        if notification.tag() == Some(code.to_string()) {
            notification.close();
        }
    }
    Ok(())
}

async fn registration() -> Result<ServiceWorkerRegistration, JsValue> {
    Ok(JsFuture::from(window().navigator().service_worker().ready()?).await?.unchecked_into())
}

async fn current() -> Result<Option<web_sys::PushSubscription>, JsValue> {
    let found = JsFuture::from(registration().await?.push_manager()?.get_subscription()?).await?;
    Ok(found.is_truthy().then(|| found.unchecked_into()))
}

fn read(subscription: &JsValue) -> Result<PushSubscription, JsValue> {
    let json = String::from(JSON::stringify(subscription)?);
    let read: PushSubscription = serde_json::from_str(&json).map_err(|error| error.to_string())?;
    Ok(PushSubscription { language: Some(text::language().tag().into()), ..read })
}
