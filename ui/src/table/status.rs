//! Whose turn it is, and what the dice show.

use ludo_client::presentation::{Cast, Scene, words};
use ludo_client::view::OnlineTable;
use ludo_core::engine::{Die, Seat};
use yew::prelude::*;

use super::clock::TurnClock;
use crate::online::nudges;
use crate::parts::{DieFace, Glyph, Icon, RollingDie};

/// In a longer throw, one six stands for them all.
const MOST_DICE: usize = 4;

/// With more letters than these, the words are set smaller.
const LONG_DETAIL: usize = 42;
const LONG_HINT: usize = 110;

/// The dice on show.
#[derive(Clone, PartialEq)]
pub struct ShownDice {
    pub dice: Vec<Die>,
    pub roller: Option<Seat>,
    /// A bonus, in place of the dice.
    pub count: Option<u8>,
    /// How long the last of them tumbles, while it does.
    pub tumble_ms: Option<u32>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub scene: Scene,
    pub shown_dice: ShownDice,
    /// Set while a tap on the die rolls it.
    pub onroll: Option<Callback<()>>,
    /// Set while a hint can be asked for.
    pub onhint: Option<Callback<()>>,
    pub online: Option<OnlineTable>,
    /// Another player's corner says the same to a screen reader.
    pub is_echo: bool,
}

/// The dice, and two lines on what is happening.
#[component]
pub fn Status(Props { cast, scene, shown_dice, onroll, onhint, online, is_echo }: &Props) -> Html {
    let ShownDice { dice, roller, count, tumble_ms } = shown_dice;
    let dice: &[Die] = if count.is_some() { &[] } else { dice };
    let folded = (dice.len() > MOST_DICE).then(|| dice.len() - 1);
    let shown = &dice[folded.map_or(0, |sixes| sixes - 1)..];
    let face = |(index, &die): (usize, &Die)| {
        if tumble_ms.is_some() && index + 1 == shown.len() {
            html! { <RollingDie die={Some(die)} /> }
        } else {
            html! { <DieFace die={Some(die)} /> }
        }
    };
    let label = match (*roller, *count) {
        (Some(seat), Some(count)) => t!("counts", name = cast.name(seat), count = count),
        (Some(seat), None) if !dice.is_empty() => {
            t!("rolled", name = cast.name(seat), dice = words::dice(dice))
        }
        _ => t!("die-unrolled"),
    };
    let class = classes!(
        "status-dice",
        format!("of-{}", shown.len()),
        roller.map(|seat| cast.colour(seat).key()),
        (tumble_ms.is_none() && dice.last() == Some(&Die::SIX)).then_some("six"),
        onroll.as_ref().map(|_| "rollable"),
        online.as_ref().filter(|online| online.is_rolling).map(|_| "shaken"),
    );
    let is_long =
        scene.detail.chars().count() > if scene.is_hint { LONG_HINT } else { LONG_DETAIL };
    html! {
        <div class={classes!("status", scene.is_hint.then_some("has-hint"), is_long.then_some("long"))} aria-hidden={is_echo.then_some("true")}>
            // The Roll button does the same for a keyboard and a screen reader.
            <div {class} style={tumble_ms.map(|ms| format!("--frame:{ms}ms"))} role="img" aria-label={label}
                onclick={onroll.as_ref().map(|onroll| onroll.reform(drop::<MouseEvent>))}>
                if let Some(count) = count {
                    <span class="status-count">{ format!("+{count}") }</span>
                } else if shown.is_empty() {
                    <DieFace die={None::<Die>} />
                } else {
                    { for shown.iter().enumerate().map(face) }
                }
                if let Some(sixes) = folded {
                    <b>{ format!("×{sixes}") }</b>
                }
            </div>
            <div class="status-words">
                <h2 class={classes!(scene.is_big_news.then_some("big-news"), scene.is_hint.then_some("spoken"))}>{ &scene.headline }</h2>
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
            if let Some((online, turn)) = online.as_ref().filter(|online| online.minutes_waited.is_some()).zip(scene.turn) {
                <button class="status-hint" onclick={nudges(&online.link, t!("nudge-message", name = cast.name(turn.seat)))}>
                    <Icon glyph={Glyph::Bell} />{ t!("nudge") }
                </button>
            }
            if let Some(clock) = online.as_ref().filter(|online| !online.link.is_reconnecting).and_then(|online| online.clock) {
                <TurnClock {clock} is_quiet={online.as_ref().zip(scene.turn).is_none_or(|(online, turn)| !online.is_yours[turn.seat])} />
            }
        </div>
    }
}
