//! The sheet that renames an account.

use ludo_client::{Name, ServiceIntent};
use yew::prelude::*;

use super::intents::submits;
use super::progress::Progress;
use crate::navigation;
use crate::parts::{NameField, SheetFrame};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: Name,
    pub progress: Progress,
}

/// The one place where an account's name is changed.
#[component]
pub fn Rename(Props { name, progress }: &Props) -> Html {
    let typed = use_state(|| name.to_string());
    // The sheet stays until the account has another name, so that a refused one can be mended.
    let is_renamed = *use_state(|| name.clone()) != *name;
    use_effect_with(is_renamed, |&is_renamed| {
        if is_renamed {
            navigation::close_sheet();
        }
    });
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
