//! Sending and showing reactions.

use ludo_api::{Reaction, RoomAction};
use yew::prelude::*;

use super::closes_and;
use crate::bridge;
use crate::navigation::{Sheet, opens};
use crate::parts::{Glyph, IconButton, SheetFrame, use_guard, use_guard_for};

const SHOWN_MS: u32 = 3500;
/// How many of the first are one tap away.
const QUICK: usize = 6;
const REACTIONS: [(Reaction, &str, &str); 15] = [
    (Reaction::Hello, "👋", "hello"),
    (Reaction::Heart, "❤️", "heart"),
    (Reaction::Laugh, "😂", "laugh"),
    (Reaction::Wow, "😮", "wow"),
    (Reaction::OhNo, "😭", "oh-no"),
    (Reaction::WellPlayed, "👏", "well-played"),
    (Reaction::GoodLuck, "🍀", "good-luck"),
    (Reaction::Thanks, "🙏", "thanks"),
    (Reaction::Sorry, "🙈", "sorry"),
    (Reaction::SoClose, "😅", "so-close"),
    (Reaction::YourTurn, "🎲", "your-turn"),
    (Reaction::OneMoment, "⏳", "one-moment"),
    (Reaction::GoodGame, "🤝", "good-game"),
    (Reaction::OneMore, "🔁", "one-more"),
    (Reaction::Bye, "🌙", "bye"),
];

#[derive(PartialEq, Properties)]
pub struct BarProps {
    /// It ends with a button for the [`ReactSheet`].
    #[prop_or_default]
    pub has_more: bool,
}

/// The reactions that take one tap.
#[component]
pub fn ReactionBar(&BarProps { has_more }: &BarProps) -> Html {
    // At the table it appears under the finger that has just moved.
    let guard = use_guard(());
    let button = |&(reaction, emoji, key): &(Reaction, &str, &str)| {
        let onclick = guard.tap(bridge::does(RoomAction::React { reaction }));
        html! {
            <button aria-label={t!("reaction", reaction = key)} aria-disabled={guard.aria()} {onclick}>{ emoji }</button>
        }
    };
    html! {
        <div class="reaction-bar" role="group" aria-label={t!("react")}>
            { for REACTIONS[..QUICK].iter().map(button) }
            if has_more { <IconButton glyph={Glyph::Smile} label={t!("react-more")} onclick={opens(Sheet::React)} /> }
        </div>
    }
}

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
    // One that was there before this appeared has been shown on the screen before.
    let first = *use_memo((), |()| *reaction);
    let is_new = use_guard_for(SHOWN_MS, *reaction).is_up && *reaction != first;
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
