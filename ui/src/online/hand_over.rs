use ludo_client::OnlineIntent;
use yew::prelude::*;

use super::qr::Qr;
use crate::bridge;
use crate::parts::{Copyable, SheetFrame};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// None until the server has made it.
    pub address: Option<String>,
    pub is_busy: bool,
}

/// A link that works once, and moves the player to another device.
#[component]
pub fn HandOver(Props { address, is_busy }: &Props) -> Html {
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
            if let Some(address) = address.clone().filter(|_| *has_asked) {
                <Qr link={address.clone()} />
                <Copyable label={t!("link")} text={address} />
            } else if *is_busy || !*has_asked {
                <p class="empty">{ t!("please-wait") }</p>
            } else {
                <p class="error" role="alert">{ t!("trouble-unreachable") }</p>
            }
        </SheetFrame>
    }
}
