//! Moving a player to another device.

use ludo_client::OnlineIntent;
use ludo_client::view::Notice;
use yew::prelude::*;

use super::qr::Qr;
use crate::bridge;
use crate::parts::{Copyable, SheetFrame, notice_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// None until the server has made it.
    pub address: Option<String>,
    pub is_busy: bool,
    #[prop_or_default]
    pub has_qr: bool,
}

#[component]
pub fn HandOver(&Props { ref address, is_busy, .. }: &Props) -> Html {
    html! {
        <SheetFrame title={t!("hand-over")}>
            <p>{ t!("hand-over-text") }</p>
            <HandOverLink address={address.clone()} {is_busy} has_qr=true />
        </SheetFrame>
    }
}

/// Asks for a link that works once, and moves the player to another device.
#[component]
pub fn HandOverLink(Props { address, is_busy, has_qr }: &Props) -> Html {
    let (has_asked, notice) = (use_state(|| false), use_context::<Option<Notice>>().flatten());
    use_effect_with((), {
        let has_asked = has_asked.setter();
        move |()| {
            bridge::online(OnlineIntent::HandOver);
            has_asked.set(true);
        }
    });
    html! {
        if let Some(address) = address.clone().filter(|_| *has_asked) {
            if *has_qr {
                <Qr link={address.clone()} />
            }
            <Copyable label={t!("link")} text={address} />
        } else if *is_busy || !*has_asked {
            <p class="empty">{ t!("please-wait") }</p>
        } else {
            // The sheet covers the notice.
            if let Some(notice @ Notice::Online(_)) = notice {
                <p class="error" role="alert">{ notice_text(notice) }</p>
            }
            <button class="button" onclick={|_| bridge::online(OnlineIntent::HandOver)}>{ t!("try-again") }</button>
        }
    }
}
