//! The room links that the system hands to the app, at its start or later.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, Url};
use tauri_plugin_deep_link::DeepLinkExt;

/// A phone may report the link that started the app twice, and a hand-over works only once.
const ECHO: Duration = Duration::from_secs(3);
/// How long a phone may take to replace a page.
const RELOAD: Duration = Duration::from_secs(10);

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

/// The first page is handed whatever link came before it. A later one takes the place of a page that
/// the system has ended, so it is handed a link only if that has just gone to the dead one.
pub fn connect(app: &AppHandle, page: Channel<String>) {
    let (is_first, just_sent) = with_links(app, |links| {
        (links.page.replace(page).is_none(), links.last.take_if(|(_, at)| at.elapsed() < RELOAD))
    });
    if is_first {
        match app.deep_link().get_current() {
            Ok(urls) => hand_on(app, urls.unwrap_or_default()),
            Err(error) => eprintln!("Could not read the link that started the app: {error}"),
        }
    } else if let Some((url, _)) = just_sent {
        hand_on(app, vec![url]);
    }
}

fn hand_on(app: &AppHandle, mut urls: Vec<Url>) {
    with_links(app, |Links { page, last }| {
        let (page, url) = (page.as_ref()?, urls.pop()?);
        if last.as_ref().is_none_or(|(old, at)| *old != url || at.elapsed() > ECHO) {
            if let Err(error) = page.send(url.to_string()) {
                log::warn!("could not hand a link to the page: {error}");
            }
            *last = Some((url, Instant::now()));
        }
        Some(())
    });
}

fn with_links<R>(app: &AppHandle, work: impl FnOnce(&mut Links) -> R) -> R {
    work(&mut app.state::<Mutex<Links>>().lock().unwrap_or_else(PoisonError::into_inner))
}
