//! Naming a new account.

use ludo_client::{Name, ServiceIntent};
use yew::prelude::*;

use super::intents::submits;
use super::progress::Progress;
use crate::parts::{NameField, Page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub suggestion: Option<Name>,
    pub progress: Progress,
    pub children: Html,
}

#[component]
pub fn ChooseName(Props { suggestion, progress, children }: &Props) -> Html {
    let typed = use_state(|| suggestion.as_ref().map(Name::to_string).unwrap_or_default());
    let name = Name::new(&typed).ok().filter(|name| *name != Name::nobody());
    let footer = html! {
        <>
            { progress.alert() }
            <button class="button primary" form="choose-name" disabled={name.is_none()}>{ progress.label(t!("save")) }</button>
        </>
    };
    html! {
        <Page title={t!("account")} {footer}>
            <form id="choose-name" class="stack" onsubmit={submits(name.map(ServiceIntent::Rename))}>
                <p>{ t!("choose-name-text") }</p>
                <NameField label={t!("your-name")} placeholder={t!("your-name-hint")} {typed} />
            </form>
            { children.clone() }
        </Page>
    }
}
