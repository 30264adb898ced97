//! The sheet that renames an account.

use ludo_client::{Name, ServiceIntent};
use yew::prelude::*;

use super::intents::closes_and_asks;
use crate::parts::{NameField, SheetFrame};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: Name,
}

/// The one place where an account's name is changed.
#[component]
pub fn Rename(Props { name }: &Props) -> Html {
    let typed = use_state(|| name.to_string());
    let rename = Name::new(&typed).ok().map(|name| closes_and_asks(ServiceIntent::Rename(name)));
    let disabled = rename.is_none();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(rename) = &rename {
            rename.emit(());
        }
    };
    html! {
        <SheetFrame title={t!("rename")}>
            <form class="stack" {onsubmit}>
                <p class="muted">{ t!("rename-text") }</p>
                <NameField label={t!("your-name")} autofocus=true {typed} />
                <button class="button primary" {disabled}>{ t!("save") }</button>
            </form>
        </SheetFrame>
    }
}
