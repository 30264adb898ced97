//! The field for a server's address.

use ludo_client::OnlineIntent;
use ludo_client::view::ServerSetting;
use yew::prelude::*;

use crate::bridge;
use crate::parts::types_into;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setting: ServerSetting,
}

/// The app's server for new rooms.
#[component]
pub fn ServerField(Props { setting }: &Props) -> Html {
    let typed = use_state(|| setting.chosen.as_ref().map(ToString::to_string).unwrap_or_default());
    let oninput = types_into(&typed);
    let value = (*typed).clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        bridge::online(OnlineIntent::SetServer((*typed).clone()));
    };
    html! {
        <form class="stack" {onsubmit}>
            <label class="field">
                <b>{ t!("server-address") }</b>
                <input type="text" dir="ltr" inputmode="url" autocomplete="off" autocapitalize="off" spellcheck="false"
                    placeholder={t!("server-example")} {value} {oninput} />
            </label>
            if let Some(server) = setting.chosen.as_ref().or(setting.usual.as_ref()) {
                <small role="status">{ t!("server-in-use", address = ludo_client::presentation::words::typed(&server)) }</small>
            }
            <small>{ t!("server-about") }</small>
            <button class="button">{ t!("save") }</button>
        </form>
    }
}
