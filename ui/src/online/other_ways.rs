//! What is offered when there is no server to open a room on.

use ludo_api::NewRoom;
use ludo_client::{Intent, OnlineIntent};
use yew::prelude::*;

use crate::bridge;
use crate::parts::{Glyph, RowButton};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: NewRoom,
}

/// Each goes on with this room's rules.
#[component]
pub fn OtherWays(Props { room }: &Props) -> Html {
    let goes_on = |intent| bridge::sends(Intent::Online(intent));
    html! {
        <>
            <h2>{ t!("other-ways") }</h2>
            <div class="card rows">
                if bridge::is_app() {
                    <RowButton glyph={Glyph::Wifi} label={t!("nearby")} onclick={goes_on(OnlineIntent::HostInstead(room.clone()))} />
                }
                <RowButton glyph={Glyph::People} label={t!("pass-phone")} onclick={goes_on(OnlineIntent::PassPhoneInstead(room.clone()))} />
            </div>
        </>
    }
}
