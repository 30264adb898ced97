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
    /// The player has a seat in a room.
    pub can_react: bool,
    /// Going Home would spoil a public table for the others.
    pub is_needed: bool,
}

#[component]
pub fn Header(
    &Props { rules, ref rules_name, is_saved, challenge, can_react, is_needed }: &Props,
) -> Html {
    let is_daily = matches!(challenge, Some(Challenge::Daily(_)));
    let title = match rules_name {
        _ if !is_saved => t!("table-unsaved"),
        _ if matches!(challenge, Some(Challenge::Ladder(_))) => t!("ladder"),
        Some(name) => words::typed(name),
        None => words::game(rules),
    };
    let (glyph, label) = match (is_saved, is_daily) {
        (true, true) => (Glyph::Calendar, t!("table-public")),
        (false, true) => (Glyph::Warning, title),
        (true, false) => (Glyph::Lock, t!("table-seal", preset = title)),
        (false, false) => (Glyph::Warning, t!("table-seal", preset = title)),
    };
    html! {
        <header>
            <h1 class="spoken">{ words::rules(rules) }</h1>
            <IconButton glyph={Glyph::Back} label={t!("home")}
                onclick={if is_needed { navigation::opens(Sheet::StepOut) } else { Callback::from(|_| navigation::home()) }} />
            <button class={classes!("seal", (!is_saved).then_some("unsaved"))} onclick={navigation::opens(Sheet::Seal)}>
                <Icon {glyph} />
                <span>{ label }</span>
            </button>
            if can_react {
                <IconButton glyph={Glyph::Smile} label={t!("react")} onclick={navigation::opens(Sheet::React)} />
            } else {
                <IconButton glyph={Glyph::List} label={t!("log")} onclick={navigation::opens(Sheet::Log)} />
            }
            <IconButton glyph={Glyph::More} label={t!("menu")} onclick={navigation::opens(Sheet::Menu)} />
        </header>
    }
}
