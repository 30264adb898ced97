//! Keeps what is typed into a field.

use web_sys::HtmlInputElement;
use yew::prelude::*;

/// For a field's `oninput`.
pub fn types_into(state: &UseStateHandle<String>) -> Callback<InputEvent> {
    let state = state.setter();
    Callback::from(move |event: InputEvent| {
        state.set(event.target_unchecked_into::<HtmlInputElement>().value())
    })
}
