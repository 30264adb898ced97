//! The service worker, which keeps the web app for play with no signal and hears pushes.

use gloo::utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response, ServiceWorkerContainer};

use crate::failure::log_failure;

/// Plain HTTP has none.
fn workers() -> Option<ServiceWorkerContainer> {
    let workers = Reflect::get(&window().navigator(), &"serviceWorker".into()).ok()?;
    workers.is_truthy().then(|| workers.unchecked_into())
}

pub async fn keep_every_game() {
    let Some(workers) = workers() else { return };
    if let Err(error) = JsFuture::from(workers.register("sw.js")).await {
        log::warn!("the app cannot be kept for play with no signal: {error:?}");
    }
}

/// Starts a worker that keeps no files, unless there is one already.
pub async fn hear_pushes() -> Result<(), JsValue> {
    let workers = workers().ok_or("there are no service workers")?;
    if JsFuture::from(workers.get_registration()).await?.is_falsy() {
        JsFuture::from(workers.register("sw.js?pushes")).await?;
    }
    Ok(())
}

/// A host that has been updated no longer has this version's chunks. The address holds the
/// place, so a reload comes back to it.
pub async fn reload_if_outdated() {
    let own = document().query_selector("meta[name=version]").ok().flatten();
    let Some(own) = own.and_then(|meta| meta.get_attribute("content")) else { return };
    if hosts_page()
        .await
        .is_some_and(|page| page.contains("name=\"version\"") && !page.contains(&own))
    {
        log_failure(window().location().reload());
    }
}

/// None with no connection.
async fn hosts_page() -> Option<String> {
    let fresh = RequestInit::new();
    fresh.set_cache(RequestCache::Reload);
    let response = JsFuture::from(window().fetch_with_str_and_init("./", &fresh)).await.ok()?;
    JsFuture::from(response.unchecked_into::<Response>().text().ok()?).await.ok()?.as_string()
}
