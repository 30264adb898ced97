//! Whose turn it is, and what the dice show.

use ludo_client::view::OnlineTable;
use ludo_core::Die;
use yew::prelude::*;

use super::clock::TurnClock;
use super::scene::Scene;
use crate::parts::{DieFace, Glyph, Icon};
use crate::words::{self, Cast};

/// In a longer throw, one six stands for them all.
const MOST_DICE: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub scene: Scene,
    pub frame_ms: u32,
    /// Set while a tap on the die rolls it.
    pub onroll: Option<Callback<()>>,
    /// Set while a hint can be asked for.
    pub onhint: Option<Callback<()>>,
    pub online: Option<OnlineTable>,
}

/// The dice, and two lines on what is happening.
#[component]
pub fn Status(Props { cast, scene, frame_ms, onroll, onhint, online }: &Props) -> Html {
    let folded = (scene.dice.len() > MOST_DICE).then(|| scene.dice.len() - 1);
    let shown = &scene.dice[folded.map_or(0, |sixes| sixes - 1)..];
    let face = |(index, &die): (usize, &Die)| {
        html! { <DieFace die={Some(die)} is_tumbling={scene.is_tumbling && index + 1 == shown.len()} /> }
    };
    let label = match scene.roller {
        Some(seat) => t!("rolled", name = cast.name(seat), dice = words::dice(&scene.dice)),
        None => t!("die-unrolled"),
    };
    let class = classes!(
        "status-dice",
        format!("of-{}", shown.len()),
        scene.roller.map(|seat| cast.colour(seat).key()),
        onroll.as_ref().map(|_| "rollable"),
        online.as_ref().filter(|online| online.is_rolling).map(|_| "shaken"),
    );
    html! {
        <div class="status">
            // The Roll button does the same for a keyboard and a screen reader.
            <div {class} style={format!("--frame:{frame_ms}ms")} role="img" aria-label={label} onclick={onroll.as_ref().map(|onroll| onroll.reform(drop::<MouseEvent>))}>
                if shown.is_empty() {
                    <DieFace die={None::<Die>} />
                } else {
                    { for shown.iter().enumerate().map(face) }
                }
                if let Some(sixes) = folded {
                    <b>{ format!("×{sixes}") }</b>
                }
            </div>
            <div class="status-words">
                <h2>{ &scene.headline }</h2>
                <p>
                    if let Some(badge) = &scene.badge {
                        <b>{ badge }</b><span class="spoken">{ "." }</span>{ " " }
                    }
                    { &scene.detail }
                </p>
            </div>
            if let Some(onhint) = onhint {
                <button class="status-hint" onclick={onhint.reform(drop::<MouseEvent>)}><Icon glyph={Glyph::Bulb} />{ t!("hint") }</button>
            }
            if let Some(clock) = online.as_ref().filter(|online| !online.link.is_reconnecting).and_then(|online| online.clock) {
                <TurnClock {clock} />
            }
        </div>
    }
}
