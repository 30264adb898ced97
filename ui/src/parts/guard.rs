//! Keeps a tap that was meant for one button off the button that replaces it.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Longer than the gap in a double tap, and shorter than it takes to read a new button.
pub const GUARD_MS: u32 = 350;

/// Whether a control is still ignoring taps and keys, because the game or the server has only just
/// changed its meaning. What a tap itself changes is `tap_guard`'s to see to.
#[derive(Clone, Copy, PartialEq)]
pub struct Guard {
    pub is_up: bool,
}

impl Guard {
    /// For `aria-disabled`. The control looks the same meanwhile, so nothing flickers.
    pub fn aria(self) -> Option<&'static str> {
        self.is_up.then_some("true")
    }

    pub fn tap<E>(self, action: Callback<()>) -> Callback<E> {
        Callback::from(move |_| {
            if !self.is_up {
                action.emit(());
            }
        })
    }
}

/// A guard that goes up when the component appears, and whenever `meaning` changes.
#[hook]
pub fn use_guard<T>(meaning: T) -> Guard
where
    T: Clone + PartialEq + 'static,
{
    use_guard_for(GUARD_MS, meaning)
}

#[hook]
pub fn use_guard_for<T>(ms: u32, meaning: T) -> Guard
where
    T: Clone + PartialEq + 'static,
{
    let settled = use_state(|| None::<T>);
    use_effect_with(meaning.clone(), {
        let settled = settled.setter();
        move |meaning| {
            let meaning = meaning.clone();
            let timeout = Timeout::new(ms, move || settled.set(Some(meaning)));
            move || drop(timeout)
        }
    });
    Guard { is_up: *settled != Some(meaning) }
}
