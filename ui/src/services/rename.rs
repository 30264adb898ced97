//! The sheet that renames an account.

use ludo_client::view::ServicePage;
use ludo_client::{Name, ServiceIntent};
use yew::prelude::*;

use super::intents::submits;
use super::progress::Progress;
use crate::navigation::{self, Sheet};
use crate::parts::{NameField, SheetFrame, use_sheet};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: Name,
    pub progress: Progress,
}

/// The one place where an account's name is changed.
#[component]
pub fn Rename(Props { name, progress }: &Props) -> Html {
    let typed = use_state(|| name.to_string());
    let new = Name::new(&typed).ok().filter(|new| new != name);
    let (disabled, onsubmit) = (new.is_none(), submits(new.map(ServiceIntent::Rename)));
    html! {
        <SheetFrame title={t!("rename")}>
            <form class="stack" {onsubmit}>
                <p class="muted">{ t!("rename-text") }</p>
                <NameField label={t!("your-name")} autofocus=true {typed} />
                { progress.alert() }
                <button class="button primary" {disabled}>{ progress.label(t!("save")) }</button>
            </form>
        </SheetFrame>
    }
}

/// The sheet stays until the account has another name, so that a refused one can be mended. Its
/// page is made anew in between, so this is for the screen around it.
#[hook]
pub fn use_closing_when_renamed(page: &ServicePage) {
    let (last, is_open) = (use_mut_ref(|| None::<Name>), use_sheet() == Some(Sheet::Rename));
    let name = if let ServicePage::Account(view) = page { Some(view.name.clone()) } else { None };
    use_effect_with(name, move |name| {
        if name.is_some()
            && last.replace(name.clone()).is_some_and(|last| Some(last) != *name)
            && is_open
        {
            navigation::close_sheet();
        }
    });
}
