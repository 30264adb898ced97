//! A media query, for what is worth drawing only on some screens.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::platform::browser::matches_media;

#[hook]
pub fn use_media(query: &'static str) -> bool {
    let matches = use_state_eq(|| matches_media(query));
    let setter = matches.setter();
    use_effect_with(query, move |&query| {
        let listener =
            EventListener::new(&window(), "resize", move |_| setter.set(matches_media(query)));
        || drop(listener)
    });
    *matches
}
