//! Asking a nearby host for one's seat, from a device that has no token for it.

use ludo_client::presentation::words;
use ludo_client::view::{ClaimView, Link, Nearby};
use ludo_client::{Intent, OnlineIntent};
use yew::prelude::*;

use crate::bridge;
use crate::navigation;
use crate::parts::{Glyph, RowButton, SheetFrame, nothing};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
}

pub fn may_claim(link: &Link) -> bool {
    matches!(&link.nearby, Some(Nearby::Guest { claimable, .. }) if !claimable.is_empty())
}

/// The claim lasts for as long as the sheet is open, and the sheet closes once the seat is had.
#[component]
pub fn ClaimSheet(Props { link }: &Props) -> Html {
    use_effect_with((), |()| || bridge::online(OnlineIntent::ClaimSeat(None)));
    use_effect_with(may_claim(link), |&may| {
        if !may {
            navigation::close_sheet();
        }
    });
    let Some(Nearby::Guest { claimable, claim }) = &link.nearby else { return nothing() };
    let seats = claimable.iter().map(|(seat, name)| {
        let onclick = bridge::sends(Intent::Online(OnlineIntent::ClaimSeat(Some(*seat))));
        html! { <RowButton glyph={Glyph::Person} label={t!("claim-i-am", name = words::typed(name))} {onclick} /> }
    });
    html! {
        <SheetFrame title={t!("claim")}>
            <div role="status">
                {
                    match claim {
                        None => html! { <p>{ t!("claim-text") }</p> },
                        Some(ClaimView::Refused) => html! { <p class="error">{ t!("claim-refused") }</p> },
                        Some(ClaimView::Asking) => html! { <p class="empty">{ t!("please-wait") }</p> },
                        Some(ClaimView::Waiting(number)) => html! {
                            <p class="empty"><b class="claim-number">{ number }</b>{ t!("claim-waiting") }</p>
                        },
                    }
                }
            </div>
            if matches!(claim, None | Some(ClaimView::Refused)) {
                <div class="card rows">{ for seats }</div>
            }
        </SheetFrame>
    }
}
