//! The form for a room's code.

use ludo_api::Code;
use ludo_client::OnlineIntent;
use yew::prelude::*;

use crate::bridge;
use crate::parts::{Glyph, Icon, Page, types_into};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_server: bool,
    /// A code that has led to no room. It is left in the field, to be corrected.
    #[prop_or_default]
    pub missed: Option<Code>,
}

#[component]
pub fn JoinByCode(&Props { has_server, missed }: &Props) -> Html {
    let typed = use_state(|| missed.map(Code::grouped).unwrap_or_default());
    let onsubmit = {
        let typed = typed.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            bridge::online(OnlineIntent::Follow((*typed).clone()));
        }
    };
    let oninput = types_into(&typed);
    html! {
        <Page title={t!("join-by-code")}>
            <form class="stack" {onsubmit}>
                if missed.is_some() {
                    <div class="empty" role="status"><Icon glyph={Glyph::Hash} /><p>{ t!("room-message-no-room") }</p></div>
                } else {
                    <p class="muted">{ if has_server { t!("join-text") } else { t!("join-text-link") } }</p>
                }
                <label class="field">
                    <b>{ if has_server { t!("join-field") } else { t!("join-field-link") } }</b>
                    <input type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"
                        placeholder={has_server.then_some("7K3M-9QXA")} value={(*typed).clone()} {oninput} />
                </label>
                <button class="button primary">{ t!("join-find") }</button>
            </form>
        </Page>
    }
}
