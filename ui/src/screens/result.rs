//! The result of a game.

use std::cell::Cell;

use ludo_client::presentation::{ending, words};
use ludo_client::view::{Rematch, ResultView};
use ludo_client::{GameId, Intent, OnlineIntent, Place, Settings};
use yew::prelude::*;

use super::result_card::ShareSheet;
use super::standings::Standings;
use super::who_are_you::{self, WhoAreYou};
use crate::bridge;
use crate::navigation::{self, Sheet};
use crate::parts::{Confirm, Glyph, Icon, IconButton, Page, use_guard_for, use_sheet};

thread_local! {
    static LAST_SHOWN: Cell<Option<GameId>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: ResultView,
    pub settings: Settings,
}

#[component]
pub fn GameResult(Props { view, settings }: &Props) -> Html {
    let (game, sheet) = (&view.game, use_sheet());
    let id = game.id;
    // Its buttons appear where the last move's button was, and the winner may still be tapping.
    let is_first_sight = *use_memo((), |()| LAST_SHOWN.replace(Some(id)) != Some(id));
    let guard = use_guard_for(if is_first_sight { 1500 } else { 0 }, ());

    let is_won = game.winners().next().is_some();
    let forget = move |()| {
        navigation::leave_screen();
        bridge::send(Intent::Forget(id));
    };
    let action = html! { <IconButton glyph={if view.has_real_dice { Glyph::Die } else { Glyph::Lock }} label={t!("check-dice")} onclick={navigation::goes(Place::DiceCheck(id))} /> };
    let rematch = match view.rematch {
        // The daily game has one try, and its result has the line to share in this place.
        Rematch::Local if view.daily.is_some() => None,
        Rematch::Local => Some((t!("play-again"), Intent::Rematch(id))),
        Rematch::NextRival(rival) => {
            Some((t!("ladder-next", name = words::rival(rival)), Intent::PlayRival(rival)))
        }
        Rematch::Online { is_offered: false } => {
            Some((t!("play-again"), Intent::Online(OnlineIntent::Rematch)))
        }
        Rematch::Online { is_offered: true } => {
            Some((t!("rematch-join"), Intent::Online(OnlineIntent::Rematch)))
        }
        Rematch::Watch => Some((t!("table-watch-next"), Intent::Online(OnlineIntent::Rematch))),
        Rematch::None => None,
    };
    let button =
        |class: &'static str, glyph: Option<Glyph>, label: String, action: Callback<()>| {
            html! {
                <button {class} aria-disabled={guard.aria()} onclick={guard.tap(action)}>
                    if let Some(glyph) = glyph { <Icon {glyph} /> }
                    { label }
                </button>
            }
        };
    let footer = html! {
        <>
            if view.was_public {
                { button("button primary", None, t!("search-again"), navigation::goes(Place::SEARCH)) }
            } else if let Some((label, intent)) = rematch.clone() {
                { button("button primary", None, label, bridge::sends(intent)) }
            } else if is_won && view.daily.is_some() {
                { button("button primary", Some(Glyph::Share), t!("daily-share"), navigation::opens(Sheet::Daily)) }
            }
            <div class="result-more">
                { button("", Some(Glyph::Chart), t!("review"), navigation::goes(Place::Review(id))) }
                if is_won && view.daily.is_none() {
                    { button("", Some(Glyph::Share), t!("result-share"), navigation::opens(Sheet::ShareCard)) }
                }
            </div>
        </>
    };
    html! {
        <Page title={ending::title(game)} {action} {footer} is_wide=true>
            <Standings view={view.clone()} />
            if view.asks_who {
                { who_are_you::card() }
            }
            <>{ for view.new_looks.iter().map(|&look| super::looks::news(look, *settings)) }</>
            if sheet == Some(Sheet::WhoAreYou) {
                <WhoAreYou game={game.clone()} />
            }
            if let Some(daily) = view.daily.filter(|_| sheet == Some(Sheet::Daily)) {
                { super::daily::result_sheet(daily) }
            }
            if sheet == Some(Sheet::ShareCard) {
                <ShareSheet view={view.clone()} />
            }
            if let Some((label, intent)) = rematch.filter(|_| view.was_public) {
                <button class="button" onclick={bridge::sends(intent)}>{ t!("rematch-for-fun", rematch = label) }</button>
            }
            <div class="result-more forget">{ button("", Some(Glyph::Trash), t!("forget"), navigation::opens(Sheet::Forget)) }</div>
            if sheet == Some(Sheet::Forget) {
                <Confirm title={t!("forget-ask")} text={t!("forget-text")} yes={t!("forget")} no={t!("forget-no")}
                    onyes={forget} />
            }
        </Page>
    }
}
