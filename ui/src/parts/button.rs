//! Buttons with an icon.

use yew::prelude::*;

use super::{Glyph, Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub glyph: Glyph,
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub fn IconButton(Props { glyph, label, onclick }: &Props) -> Html {
    html! {
        <button type="button" class="icon-button" aria-label={label} title={label} {onclick}>
            <Icon glyph={*glyph} />
        </button>
    }
}

/// A line of a menu.
#[component]
pub fn RowButton(Props { glyph, label, onclick }: &Props) -> Html {
    html! {
        <button type="button" class="row-button" {onclick}>
            <Icon glyph={*glyph} />
            <span>{ label }</span>
        </button>
    }
}

/// A line that leads to more, with a picture and a line about it.
pub fn link_row(
    picture: Html,
    title: String,
    about: String,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class="link-row" {onclick}>
            { picture }
            <span><b>{ title }</b>if !about.is_empty() { <small>{ about }</small> }</span>
            <Icon glyph={Glyph::Forward} />
        </button>
    }
}
