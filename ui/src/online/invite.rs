//! A room's link, and the ways to pass it on.

use ludo_client::view::{Link, Reach};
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
    let address = link.address.clone();
    html! {
        <section class="invite card">
            <Qr link={link.address.clone()} />
            <div>
                <small>{ t!("invite-code") }</small>
                <b class="invite-code">{ link.code.grouped() }</b>
                <small>{ t!("invite-reach", reach = reach) }</small>
            </div>
            <Copyable label={t!("link")} text={link.address.clone()} />
            if share::is_possible() {
                <button class="button primary" onclick={move |_| share::link(&t!("invite-message"), &address)}>
                    <Icon glyph={Glyph::Share} />{ t!("invite-share") }
                </button>
            }
        </section>
    }
}
