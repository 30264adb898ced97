//! The form for a room's code.

use ludo_client::OnlineIntent;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::bridge;
use crate::parts::Page;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_server: bool,
}

#[component]
pub fn JoinByCode(&Props { has_server }: &Props) -> Html {
    let input = use_node_ref();
    let onsubmit = {
        let input = input.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed = input.cast::<HtmlInputElement>().map(|input| input.value());
            bridge::online(OnlineIntent::Follow(typed.unwrap_or_default()));
        }
    };
    html! {
        <Page title={t!("join-by-code")}>
            <form class="stack" {onsubmit}>
                <p class="muted">{ if has_server { t!("join-text") } else { t!("join-text-link") } }</p>
                <label class="field">
                    <b>{ if has_server { t!("join-field") } else { t!("join-field-link") } }</b>
                    <input ref={input} type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"
                        placeholder={has_server.then_some("7K3M-9QXA")} />
                </label>
                <button class="button primary">{ t!("join-find") }</button>
            </form>
        </Page>
    }
}
