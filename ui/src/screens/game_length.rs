//! How long the game that is being set up will last.

use gloo::timers::future::TimeoutFuture;
use ludo_client::pace::{sample_lengths, usual_minutes};
use ludo_client::{Players, Settings};
use ludo_core::engine::Rules;
use yew::prelude::*;

use crate::parts::{Glyph, Icon, use_task};

/// The frame that answers the tap is drawn first.
const AFTER_MS: u32 = 50;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub players: Players,
    pub settings: Settings,
}

/// It plays one sample game at a time, so that the next tap never waits for more than one.
#[component]
pub fn GameLength(props: &Props) -> Html {
    let found = use_state(|| None::<(Props, Option<u32>)>);
    let set_found = found.setter();
    use_task(props.clone(), async move |props, wanted| {
        TimeoutFuture::new(AFTER_MS).await;
        let mut lengths = Vec::new();
        for length in sample_lengths(props.rules, &props.players, props.settings) {
            lengths.push(length);
            TimeoutFuture::new(0).await;
            if !wanted.is_still() {
                return;
            }
        }
        set_found.set(Some((props, usual_minutes(lengths))));
    });
    let minutes = found.as_ref().filter(|(of, _)| of == props).and_then(|&(_, minutes)| minutes);
    html! {
        <p class="game-length" role="status"><Icon glyph={Glyph::Clock} />{ minutes.map(|minutes| t!("setup-minutes", minutes = minutes)) }</p>
    }
}
