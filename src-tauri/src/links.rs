//! The room links that the system hands to the app, at its start or later.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, Url};
use tauri_plugin_deep_link::DeepLinkExt;

/// A phone may report the link that started the app twice, and a hand-over works only once.
const ECHO: Duration = Duration::from_secs(3);

#[derive(Default)]
struct Links {
    page: Option<Channel<String>>,
    last: Option<(Url, Instant)>,
}

pub fn listen(app: &AppHandle) {
    app.manage(Mutex::<Links>::default());
    let handle = app.clone();
    app.deep_link().on_open_url(move |opened| hand_on(&handle, opened.urls()));
}

/// The first page is handed whatever link came before it. A reloaded one is not.
pub fn connect(app: &AppHandle, page: Channel<String>) {
    if with_links(app, |links| links.page.replace(page).is_none()) {
        hand_on(app, app.deep_link().get_current().ok().flatten().unwrap_or_default());
    }
}

fn hand_on(app: &AppHandle, mut urls: Vec<Url>) {
    with_links(app, |Links { page, last }| {
        let (page, url) = (page.as_ref()?, urls.pop()?);
        if last.as_ref().is_none_or(|(old, at)| *old != url || at.elapsed() > ECHO) {
            page.send(url.to_string()).ok();
            *last = Some((url, Instant::now()));
        }
        Some(())
    });
}

fn with_links<R>(app: &AppHandle, work: impl FnOnce(&mut Links) -> R) -> R {
    work(&mut app.state::<Mutex<Links>>().lock().unwrap_or_else(PoisonError::into_inner))
}
