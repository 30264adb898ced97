//! Sending and showing reactions.

use ludo_api::{Reaction, RoomAction};
use yew::prelude::*;

use crate::online::closes_and;
use crate::parts::{SheetFrame, use_guard_for};

const SHOWN_MS: u32 = 3500;

const REACTIONS: [(Reaction, &str, &str); 6] = [
    (Reaction::Hello, "👋", "hello"),
    (Reaction::WellPlayed, "👏", "well-played"),
    (Reaction::Laugh, "😂", "laugh"),
    (Reaction::Wow, "😮", "wow"),
    (Reaction::OhNo, "😭", "oh-no"),
    (Reaction::GoodGame, "🤝", "good-game"),
];

#[component]
pub fn ReactSheet() -> Html {
    let button = |(reaction, emoji, key): (Reaction, &str, &str)| {
        html! {
            <button class="button" onclick={closes_and(RoomAction::React { reaction })}>
                <span aria-hidden="true">{ emoji }</span>{ t!("reaction", reaction = key) }
            </button>
        }
    };
    html! { <SheetFrame title={t!("react")}><div class="reactions">{ for REACTIONS.map(button) }</div></SheetFrame> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub reaction: Option<(u64, Reaction)>,
}

/// A player's reaction, under their name for a moment.
#[component]
pub fn Bubble(Props { name, reaction }: &Props) -> Html {
    let is_new = use_guard_for(SHOWN_MS, *reaction).is_up;
    let shown = REACTIONS
        .iter()
        .find(|(kind, ..)| is_new && reaction.is_some_and(|(_, sent)| sent == *kind));
    html! {
        <span aria-live="polite" class="bubble-place">
            if let Some(&(_, emoji, key)) = shown {
                <span class="bubble" aria-hidden="true"><span>{ emoji }</span>{ t!("reaction", reaction = key) }</span>
                <span class="spoken">{ t!("reacted", name = name.as_str(), reaction = t!("reaction", reaction = key)) }</span>
            }
        </span>
    }
}
