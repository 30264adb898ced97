//! Loads the code that comes after Home and the table: when it is needed, or ahead of that.

mod screens;

use std::cell::Cell;

use gloo::timers::future::TimeoutFuture;
use ludo_client::view::{Chunk, Screen};
use ludo_client::{Intent, Place, View};
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use self::screens::{Draw, chunk_of, download};
use crate::bridge;
use crate::parts::{SETTLE_MS, use_task};
use crate::platform::offline;

const AGAIN_MS: u32 = 2000;

thread_local! {
    static LOADED: [Cell<Option<Draw>>; Chunk::ALL.len()] = Default::default();
}

/// None until the view's chunk has come. For Home and the table it draws the open sheet.
pub fn draw(view: &View) -> Option<Html> {
    let draw = loaded(chunk_of(view)).filter(|_| !matches!(view.screen, Screen::Loading(_)))?;
    Some((draw.screen)(view.clone()))
}

pub fn bars(view: &View) -> Html {
    let bar =
        |chunk: Chunk| Some(html! { <key={chunk as usize}>{ (loaded(chunk)?.bar)(view) }</> });
    Chunk::ALL.into_iter().filter_map(bar).collect()
}

fn loaded(chunk: Chunk) -> Option<Draw> {
    LOADED.with(|all| all[chunk as usize].get())
}

async fn load(chunk: Chunk) -> Result<(), SplitLoaderError> {
    let draw = download(chunk).await?;
    LOADED.with(|all| all[chunk as usize].set(Some(draw)));
    Ok(())
}

/// For the app, whose files are at hand.
pub async fn load_all() -> Result<(), SplitLoaderError> {
    for chunk in Chunk::ALL {
        load(chunk).await?;
    }
    Ok(())
}

/// Loads the chunk of a view that cannot be drawn yet. True while that keeps failing.
#[hook]
pub fn use_chunk(waiting: Option<&View>) -> bool {
    let (needed, failed) = (waiting.map(chunk_of), use_state(|| None::<Chunk>));
    // A reload would lose a game that the store has refused.
    let may_reload = waiting.is_some_and(|view| view.is_saved);
    let set_failed = failed.setter();
    use_task((needed, may_reload), async move |(needed, may_reload), wanted| {
        let Some(chunk) = needed else { return };
        while wanted.is_still() && load(chunk).await.is_err() {
            set_failed.set(Some(chunk));
            if may_reload {
                offline::reload_if_outdated().await;
            }
            TimeoutFuture::new(AGAIN_MS).await;
        }
        set_failed.set(None);
        bridge::send(Intent::Loaded);
    });
    needed.is_some() && *failed == needed
}

/// Loads what will be wanted next. Someone who has only been in a room gets what a game there needs.
/// Everyone else gets every chunk, and then every game for play with no signal.
#[hook]
pub fn use_loading_ahead(view: Option<&View>) {
    let shown = view.filter(|view| !matches!(view.screen, Screen::Loading(_)));
    let (is_guest, wants_all) = (use_mut_ref(|| false), use_mut_ref(|| false));
    match shown.map(|view| view.place) {
        Some(Place::Home) => *wants_all.borrow_mut() = true,
        Some(Place::Room(_) | Place::BigScreen(_)) => *is_guest.borrow_mut() = true,
        Some(_) => *wants_all.borrow_mut() |= !*is_guest.borrow(),
        None => {}
    }
    let wanted: &[Chunk] = match (*wants_all.borrow(), *is_guest.borrow()) {
        _ if bridge::is_app() => &[],
        (true, _) => &Chunk::ALL,
        (false, true) => &[Chunk::Game],
        (false, false) => &[],
    };
    // What has failed gets another try on the way back to Home.
    let is_home = shown.is_some_and(|view| view.place == Place::Home);
    use_task((wanted, is_home), async |(wanted, _), _| {
        TimeoutFuture::new(SETTLE_MS).await;
        for &chunk in wanted {
            // The loader has logged any failure.
            if loaded(chunk).is_none() && load(chunk).await.is_ok() {
                bridge::send(Intent::Loaded);
            }
        }
        if wanted == Chunk::ALL {
            offline::keep_every_game().await;
        }
    });
}
