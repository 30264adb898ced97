//! Taking a seat for someone else on this device.

use ludo_client::{Name, OnlineIntent};
use yew::prelude::*;

use super::own_name::{NameForm, use_name};
use crate::parts::SheetFrame;
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub taken: Vec<Name>,
}

#[component]
pub fn CompanionSheet(Props { taken }: &Props) -> Html {
    let NameForm { name, field } = use_name(t!("companion-name"), None, taken.clone());
    let is_ready = name.is_some();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(name) = name.clone() {
            navigation::close_sheet();
            bridge::online(OnlineIntent::AddCompanion(name.take()));
        }
    };
    html! {
        <SheetFrame title={t!("companion-add")}>
            <form class="stack" {onsubmit}>
                <p>{ t!("companion-text") }</p>
                { field }
                <button class="button primary" disabled={!is_ready}>{ t!("companion-yes") }</button>
            </form>
        </SheetFrame>
    }
}
