//! Whose turn it is, and what the dice show.

use ludo_client::presentation::{Cast, Scene};
use ludo_client::view::OnlineTable;
use yew::prelude::*;

use super::clock::TurnClock;
use super::dice::{ShownDice, dice};
use crate::online::nudges;
use crate::parts::{Glyph, Icon};

/// With more letters than these, the words are set smaller.
const LONG_DETAIL: usize = 42;
const LONG_HINT: usize = 110;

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
    let is_shaken = online.as_ref().is_some_and(|online| online.is_rolling);
    let is_long =
        scene.detail.chars().count() > if scene.is_hint { LONG_HINT } else { LONG_DETAIL };
    html! {
        <div class={classes!("status", cast.rules.has_two_dice().then_some("two-dice"), scene.is_hint.then_some("has-hint"), is_long.then_some("long"))} aria-hidden={is_echo.then_some("true")}>
            { dice(cast, shown_dice, onroll.as_ref(), is_shaken) }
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
