//! An invitation before its room is known, so that a friend can type their name meanwhile.

use yew::prelude::*;

use super::lobby::{join_button, join_form};
use crate::parts::{Glyph, Icon, NameField, Page};

#[component]
pub fn EarlyInvitation() -> Html {
    let typed = use_state(String::new);
    let field =
        html! { <NameField label={t!("your-name")} placeholder={t!("your-name-hint")} {typed} /> };
    html! {
        <Page title={t!("invite-message")} footer={join_button(true)}>
            { join_form(field, None) }
            <div class="empty" role="status"><Icon glyph={Glyph::Globe} /><p>{ t!("room-message-opening") }</p></div>
        </Page>
    }
}
