//! The service worker, which keeps the web app for play with no signal and hears pushes.

use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;

use super::browser::{fetch_text, has};
use crate::failure::log_failure;

/// Plain HTTP has no service workers.
pub fn is_possible() -> bool {
    has(&window().navigator(), "serviceWorker")
}

pub async fn keep_every_game() {
    if is_possible()
        && let Err(error) = register("sw.js").await
    {
        log::warn!("the app cannot be kept for play with no signal: {error:?}");
    }
}

/// Starts a worker that keeps no files, unless there is one already.
pub async fn hear_pushes() -> Result<(), JsValue> {
    if registration().await?.is_none() {
        register("sw.js?pushes").await?;
    }
    Ok(())
}

async fn register(script: &str) -> Result<JsValue, JsValue> {
    JsFuture::from(window().navigator().service_worker().register(script)).await
}

/// None for a guest who has not asked for pushes.
pub async fn registration() -> Result<Option<ServiceWorkerRegistration>, JsValue> {
    let found = JsFuture::from(window().navigator().service_worker().get_registration()).await?;
    Ok(found.is_truthy().then(|| found.unchecked_into()))
}

/// A host that has been updated no longer has this version's chunks. The address holds the
/// place, so a reload comes back to it.
pub async fn reload_if_outdated() {
    let own = document().query_selector("meta[name=version]").ok().flatten();
    let Some(own) = own.and_then(|meta| meta.get_attribute("content")) else { return };
    if fetch_text("./")
        .await
        .is_some_and(|page| page.contains("name=\"version\"") && !page.contains(&own))
    {
        log_failure(window().location().reload());
    }
}
