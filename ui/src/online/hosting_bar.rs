//! What the host of a nearby game is told, over every screen.

use ludo_api::{ClaimAnswer, HostingFault};
use ludo_client::presentation::words;
use ludo_client::view::HostingView;
use ludo_client::{Intent, OnlineIntent};
use yew::prelude::*;

use crate::parts::{Glyph, Icon, use_guard};
use crate::platform::wake_lock::WakeLock;
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hosting: Option<HostingView>,
}

/// A claim to answer, or why the app cannot host, or that it still does. It also keeps the screen awake.
#[component]
pub fn HostingBar(Props { hosting }: &Props) -> Html {
    use_effect_with(hosting.is_some(), |&is_hosting| {
        let lock = is_hosting.then(WakeLock::new);
        || drop(lock)
    });
    // A guest asks just after scanning the code, whose sheet would cover the question.
    let asking = hosting.as_ref().and_then(|hosting| Some(hosting.claim.as_ref()?.number));
    use_effect_with(asking, |asking| {
        if asking.is_some() {
            navigation::close_sheet();
        }
    });
    // The next claim takes the place of the last, under the same finger.
    let guard = use_guard(hosting.as_ref().map(|hosting| hosting.claim.clone()));
    let button = |label: String, intent: OnlineIntent| {
        let onclick = guard.tap(bridge::sends(Intent::Online(intent)));
        html! { <button aria-disabled={guard.aria()} {onclick}>{ label }</button> }
    };
    let bar = hosting.as_ref().and_then(|hosting| {
        let stop = (!hosting.is_needed).then(|| button(t!("hosting-stop"), OnlineIntent::StopHosting));
        let (glyph, text, buttons) = match (&hosting.claim, &hosting.address) {
            (Some(claim), _) => {
                let answer = |accept| OnlineIntent::AnswerClaim(ClaimAnswer { number: claim.number, accept });
                (
                    Glyph::Person,
                    t!("claim-asked", name = words::typed(&claim.name), number = claim.number),
                    vec![button(t!("claim-give"), answer(true)), button(t!("claim-refuse"), answer(false))],
                )
            }
            (None, Err(fault)) => (Glyph::Warning, explain(*fault), Vec::from_iter(stop)),
            (None, Ok(_)) => (Glyph::Wifi, t!("hosting"), vec![stop?]),
        };
        Some(html! {
            <div class="notice-bar asking hosting-bar"><Icon {glyph} /><p>{ text }</p><span>{ for buttons }</span></div>
        })
    });
    html! { <div role="alert">{ for bar }</div> }
}

fn explain(fault: HostingFault) -> String {
    match fault {
        HostingFault::NoNetwork => t!("hosting-no-network"),
        HostingFault::PortInUse(port) => t!("hosting-port-in-use", port = port.to_string()),
        HostingFault::NotAllowed => t!("hosting-not-allowed"),
        HostingFault::Other => t!("hosting-failed"),
    }
}
