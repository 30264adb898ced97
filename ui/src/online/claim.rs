//! Asking a nearby host for one's seat, from a device that has no token for it.

use ludo_client::presentation::words;
use ludo_client::view::{ClaimView, Link, Nearby};
use ludo_client::{Name, OnlineIntent};
use yew::prelude::*;

use crate::parts::{Glyph, NameField, RowButton, SheetFrame, nothing};
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
}

pub fn may_claim(link: &Link) -> bool {
    matches!(&link.nearby, Some(Nearby::Guest { claimable: Some(_), .. }))
}

/// None unless the host has been asked.
pub fn claim_status(link: &Link) -> Option<String> {
    let Some(Nearby::Guest { claimable: Some(_), claim }) = link.nearby else { return None };
    Some(match claim? {
        ClaimView::Asking => t!("please-wait"),
        ClaimView::Waiting(number) => t!("claim-waiting", number = number),
        ClaimView::Refused => t!("claim-refused"),
    })
}

/// Those who have a seat are listed. A member who has none types their name, which only members are shown.
#[component]
pub fn ClaimSheet(Props { link }: &Props) -> Html {
    let typed = use_state(String::new);
    let Some(Nearby::Guest { claimable: Some(names), .. }) = &link.nearby else { return nothing() };
    let claim = |name: Name| {
        navigation::close_sheet();
        bridge::online(OnlineIntent::ClaimSeat(Some(name)));
    };
    let seated = names.iter().map(|name| {
        let (label, name) = (t!("claim-i-am", name = words::typed(name)), name.clone());
        html! { <RowButton glyph={Glyph::Person} {label} onclick={move |_| claim(name.clone())} /> }
    });
    let name = Name::new(&typed).ok();
    let is_ready = name.is_some();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        name.clone().into_iter().for_each(claim);
    };
    html! {
        <SheetFrame title={t!("claim")}>
            <p>{ t!("claim-text") }</p>
            if !names.is_empty() { <div class="card rows">{ for seated }</div> }
            <form class="stack" {onsubmit}>
                <NameField label={t!("your-name")} {typed} />
                <button class="button" disabled={!is_ready}>{ t!("claim") }</button>
            </form>
        </SheetFrame>
    }
}
