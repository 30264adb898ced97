//! A switch with its label.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub about: AttrValue,
    pub is_on: bool,
    pub onchange: Callback<bool>,
}

/// A switch with a line that explains it.
#[component]
pub fn Toggle(props: &Props) -> Html {
    let is_on = props.is_on;
    html! {
        <button type="button" class="toggle" role="switch" aria-checked={is_on.to_string()}
            onclick={props.onchange.reform(move |_| !is_on)}>
            <span><b>{ &props.label }</b>if !props.about.is_empty() { <small>{ &props.about }</small> }</span>
            <span class="toggle-track" />
        </button>
    }
}
