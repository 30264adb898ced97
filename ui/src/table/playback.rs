//! Plays a view's frames, and then tells the client that it has been shown.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use ludo_client::presentation::{
    Cast,
    script::{self, Frame, Style},
};
use ludo_client::view::TableView;
use ludo_client::{Settings, TableIntent};
use yew::prelude::*;

use crate::platform::{self, wake_lock::WakeLock};

pub struct Playback {
    /// None once the view has been shown to its end.
    pub frame: Option<Frame>,
    pub skip: Callback<()>,
}

/// Plays each new view's frames.
#[hook]
pub fn use_playback(view: &Rc<TableView>, settings: Settings) -> Playback {
    let number = view.number;
    let playlist = use_memo(number, |_| {
        let style =
            Style { speed: settings.speed, reduced_motion: platform::prefers_reduced_motion() };
        script::playlist(view, &Cast::at(view).brief(), style)
    });
    let reached = use_state(|| (number, 0));
    let index = if reached.0 == number { reached.1 } else { 0 };
    let frame = playlist.frames.get(index).cloned();

    use_effect_with((number, index), {
        let (reached, ms) = (reached.setter(), frame.as_ref().map(|frame| frame.ms));
        let cue = frame.as_ref().map_or(playlist.last_cue, |frame| frame.cue);
        move |_| {
            if let Some(cue) = cue {
                super::cue::give(cue, settings);
            }
            let timeout = ms.map(|ms| Timeout::new(ms, move || reached.set((number, index + 1))));
            move || drop(timeout)
        }
    });

    Playback { frame, skip: Callback::from(move |()| reached.set((number, usize::MAX))) }
}

/// Says that a view has been shown, once it `is_played`. That waits while nobody can see the table,
/// so the computers never play unwatched.
#[hook]
pub fn use_shown(view: &TableView, is_played: bool, is_held: bool) {
    let is_hidden = use_page_hidden();
    let may_wait_for_days = view.online.as_ref().is_some_and(|online| {
        online.is_slow && view.turn.as_ref().is_none_or(|turn| !online.is_yours[turn.seat])
    });
    use_effect_with(!is_hidden && !may_wait_for_days, |&stays_awake| {
        let lock = stays_awake.then(WakeLock::new);
        || drop(lock)
    });
    // An online game waits for no sheet and no voice, so its table keeps up.
    let is_shown = is_played && !is_hidden && (!is_held || view.online.is_some());
    let answer = super::props::answer(view);
    use_effect_with((view.number, is_shown), move |_| {
        if is_shown {
            answer.emit(TableIntent::Shown);
        }
    });
}

#[hook]
fn use_page_hidden() -> bool {
    let is_hidden = use_state_eq(|| document().hidden());
    let setter = is_hidden.setter();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&document(), "visibilitychange", move |_| {
            setter.set(document().hidden())
        });
        move || drop(listener)
    });
    *is_hidden
}
