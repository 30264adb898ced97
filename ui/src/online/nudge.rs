//! Reminding friends that a game or a table waits for them.

use ludo_client::view::Link;
use yew::prelude::*;

use crate::navigation::{self, Sheet};
use crate::parts::{Copyable, SheetFrame};
use crate::platform::share;

/// It opens the share sheet, or where there is none the [`NudgeSheet`].
pub fn nudges(link: &Link, message: String) -> Callback<MouseEvent> {
    let address = link.address.clone().unwrap_or_default();
    match share::is_possible() {
        true => Callback::from(move |_| share::link(&message, &address)),
        false => navigation::opens(Sheet::Nudge),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
    pub message: String,
}

#[component]
pub fn NudgeSheet(Props { link, message }: &Props) -> Html {
    let text = format!("{message} {}", link.address.as_deref().unwrap_or_default());
    html! { <SheetFrame title={t!("nudge")}><Copyable label={t!("nudge-send")} {text} /></SheetFrame> }
}
