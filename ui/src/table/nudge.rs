//! Reminding a friend that a slow room waits for them.

use ludo_client::view::Link;
use yew::prelude::*;

use crate::navigation::{self, Sheet};
use crate::parts::{Copyable, Glyph, Icon, SheetFrame};
use crate::platform::share;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
    /// Of whoever is to play.
    pub name: String,
}

/// It opens the share sheet, or where there is none a message to copy.
#[component]
pub fn NudgeButton(Props { link, name }: &Props) -> Html {
    let (message, address) =
        (t!("nudge-message", name = name), link.address.clone().unwrap_or_default());
    let onclick = match share::is_possible() {
        true => Callback::from(move |_| share::link(&message, &address)),
        false => navigation::opens(Sheet::Nudge),
    };
    html! { <button class="status-hint" {onclick}><Icon glyph={Glyph::Bell} />{ t!("nudge") }</button> }
}

#[component]
pub fn NudgeSheet(Props { link, name }: &Props) -> Html {
    let text = format!(
        "{} {}",
        t!("nudge-message", name = name),
        link.address.as_deref().unwrap_or_default()
    );
    html! { <SheetFrame title={t!("nudge")}><Copyable label={t!("nudge-send")} {text} /></SheetFrame> }
}
