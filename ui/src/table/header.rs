//! The bar at the top of the table.

use ludo_client::presentation::words;
use ludo_client::view::Challenge;
use yew::prelude::*;

use crate::navigation::{self, Sheet};
use crate::parts::{Glyph, Icon, IconButton};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: ludo_core::engine::Rules,
    pub rules_name: Option<ludo_client::Name>,
    pub is_saved: bool,
    /// Its dice are public, and so are not called sealed.
    pub challenge: Option<Challenge>,
    pub has_real_dice: bool,
    pub is_first_game: bool,
    /// The player has a seat in a room.
    pub can_react: bool,
    /// Going Home would spoil a public table for the others.
    pub is_needed: bool,
}

#[component]
pub fn Header(
    &Props {
        rules,
        ref rules_name,
        is_saved,
        challenge,
        has_real_dice,
        is_first_game,
        can_react,
        is_needed,
    }: &Props,
) -> Html {
    let is_daily = matches!(challenge, Some(Challenge::Daily(_)));
    let title = match rules_name {
        _ if !is_saved => t!("table-unsaved"),
        _ if matches!(challenge, Some(Challenge::Ladder(_))) => t!("ladder"),
        _ if is_daily => t!("table-public"),
        Some(name) => words::typed(name),
        None => words::game(rules),
    };
    let (glyph, label) = if is_daily {
        (Glyph::Calendar, t!("public-title"))
    } else if has_real_dice {
        (Glyph::Die, t!("real-dice"))
    } else {
        (Glyph::Lock, t!("seal-title"))
    };
    if is_first_game {
        return html! {
            <header>
                <h1 class="table-title">{ t!("first-game-title") }</h1>
                <button class="pill" onclick={|_| navigation::back()}>{ t!("skip") }</button>
            </header>
        };
    }
    html! {
        <header>
            <h1 class="spoken">{ words::rules(rules) }</h1>
            <IconButton glyph={Glyph::Back} label={t!("home")}
                onclick={if is_needed { navigation::opens(Sheet::StepOut) } else { Callback::from(|_| navigation::home()) }} />
            <p class={classes!("table-title", (!is_saved).then_some("unsaved"))}>
                if !is_saved { <Icon glyph={Glyph::Warning} /> }
                <span>{ title }</span>
            </p>
            <span class="seal"><IconButton {glyph} {label} onclick={navigation::opens(Sheet::Seal)} /></span>
            if can_react {
                <IconButton glyph={Glyph::Smile} label={t!("react")} onclick={navigation::opens(Sheet::React)} />
            } else {
                <IconButton glyph={Glyph::List} label={t!("log")} onclick={navigation::opens(Sheet::Log)} />
            }
            <IconButton glyph={Glyph::More} label={t!("menu")} onclick={navigation::opens(Sheet::Menu)} />
        </header>
    }
}
