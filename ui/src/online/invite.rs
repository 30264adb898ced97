//! A room's link, and the ways to pass it on.

use ludo_client::view::{Link, Nearby, Reach};
use yew::prelude::*;

use super::qr::Qr;
use crate::parts::{Copyable, Glyph, Icon};
use crate::platform::share;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
}

/// The three ways to bring someone in: the code, the QR code and the link.
#[component]
pub fn Invite(Props { link }: &Props) -> Html {
    let reach = match link.reach {
        Reach::ThisComputer => "computer",
        Reach::ThisWifi => "wifi",
        Reach::Anyone => "anyone",
    };
    let Some(address) = link.address.clone() else {
        return html! { <div class="card empty"><Icon glyph={Glyph::Wifi} /><p>{ t!("invite-not-yet") }</p></div> };
    };
    html! {
        <section class="invite card">
            <Qr link={address.clone()} />
            <div>
                // A code alone does not say which phone hosts the room.
                if link.nearby.is_some() {
                    <b>{ t!("invite-scan") }</b>
                } else {
                    <small>{ t!("invite-code") }</small>
                    <b class="invite-code">{ link.shared_code.grouped() }</b>
                }
                <small>{ t!("invite-reach", reach = reach) }</small>
            </div>
            if matches!(link.nearby, Some(Nearby::Host { .. })) {
                <small>{ t!("invite-keep-open") }</small>
            }
            // With mobile data on, Android does not route to a Wi-Fi that has no internet.
            if link.nearby.is_some() {
                <small>{ t!("invite-mobile-data") }</small>
            }
            <Copyable label={t!("link")} text={address.clone()} />
            if share::is_possible() {
                <button class="button primary" onclick={move |_| share::link(&t!("invite-message"), &address)}>
                    <Icon glyph={Glyph::Share} />{ t!("invite-share") }
                </button>
            }
        </section>
    }
}
