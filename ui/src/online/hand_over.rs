use ludo_client::OnlineIntent;
use yew::prelude::*;

use super::invite::Props;
use super::qr::Qr;
use crate::bridge;
use crate::parts::{Copyable, SheetFrame};

/// A link that works once, and moves the player to another device.
#[component]
pub fn HandOver(Props { link }: &Props) -> Html {
    let has_asked = use_state(|| false);
    use_effect_with((), {
        let has_asked = has_asked.setter();
        move |()| {
            bridge::online(OnlineIntent::HandOver);
            has_asked.set(true);
        }
    });
    html! {
        <SheetFrame title={t!("hand-over")}>
            <p>{ t!("hand-over-text") }</p>
            if let Some(address) = link.handover.clone().filter(|_| *has_asked) {
                <Qr link={address.clone()} />
                <Copyable label={t!("link")} text={address} />
            } else if link.is_busy || !*has_asked {
                <p class="empty">{ t!("please-wait") }</p>
            } else {
                <p class="error" role="alert">{ t!("trouble-unreachable") }</p>
            }
        </SheetFrame>
    }
}
