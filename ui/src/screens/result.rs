//! The result of a game.

use std::cell::Cell;

use ludo_client::presentation::{Cast, words};
use ludo_client::view::{Rematch, ResultChart, ResultView};
use ludo_client::{GameId, Intent, OnlineIntent, Place};
use yew::prelude::*;

use super::result_card::ShareSheet;
use super::standings::Standings;
use super::story::{self, AwardWords};
use crate::bridge;
use crate::navigation::{self, Sheet};
use crate::parts::{Confirm, Glyph, Icon, IconButton, Page, Token, use_guard_for, use_sheet};
use crate::review::Chart;

thread_local! {
    static LAST_SHOWN: Cell<Option<GameId>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: ResultView,
}

#[component]
pub fn GameResult(Props { view }: &Props) -> Html {
    let (game, sheet) = (&view.game, use_sheet());
    let (cast, id) = (Cast::new(game.rules, &game.players), game.id);
    // Its buttons appear where the last move's button was, and the winner may still be tapping.
    let is_first_sight = *use_memo((), |()| LAST_SHOWN.replace(Some(id)) != Some(id));
    let guard = use_guard_for(if is_first_sight { 1500 } else { 0 }, ());

    let is_won = game.winners().next().is_some();
    let award = |AwardWords { seat, glyph, title, about }| {
        html! {
            <li class="card">
                <span class="award-medal"><Icon {glyph} /></span>
                <b>{ title }</b>
                <span class="award-player"><Token colour={cast.colour(seat)} /><span>{ cast.name(seat) }</span></span>
                <small>{ about }</small>
            </li>
        }
    };
    let forget = move |()| {
        navigation::leave_screen();
        bridge::send(Intent::Forget(id));
    };
    let action = html! { <IconButton glyph={Glyph::Trash} label={t!("forget")} onclick={navigation::opens(Sheet::Forget)} /> };
    let rematch = match view.rematch {
        Rematch::Local => Some((t!("rematch"), Intent::Rematch(id))),
        Rematch::NextRival(rival) => {
            Some((t!("ladder-next", name = words::rival(rival)), Intent::PlayRival(rival)))
        }
        Rematch::Online { is_offered: false } => {
            Some((t!("rematch"), Intent::Online(OnlineIntent::Rematch)))
        }
        Rematch::Online { is_offered: true } => {
            Some((t!("rematch-join"), Intent::Online(OnlineIntent::Rematch)))
        }
        Rematch::None | Rematch::AwaitsHost => None,
    };
    let chances = match &view.chart {
        ResultChart::None => None,
        ResultChart::Working => Some(Vec::new()),
        ResultChart::Ready(chances) => Some(chances.clone()),
    };
    let footer = html! {
        <>
            <div class="result-more">
                if view.was_public {
                    <button class="button primary" aria-disabled={guard.aria()} onclick={guard.tap(navigation::goes(Place::SEARCH))}>{ t!("search-again") }</button>
                } else if let Some((label, intent)) = rematch.clone() {
                    <button class="button primary" aria-disabled={guard.aria()} onclick={guard.tap(bridge::sends(intent))}>{ label }</button>
                } else if view.rematch == Rematch::AwaitsHost {
                    <p class="lobby-note" role="status">{ t!("rematch-awaits-host") }</p>
                }
                if is_won && view.daily.is_some() {
                    <button class="button primary" aria-disabled={guard.aria()} onclick={guard.tap(navigation::opens(Sheet::Daily))}>
                        <Icon glyph={Glyph::Share} />{ t!("daily-share") }
                    </button>
                } else if is_won {
                    <button class="button" aria-disabled={guard.aria()} onclick={guard.tap(navigation::opens(Sheet::ShareCard))}>
                        <Icon glyph={Glyph::Share} />{ t!("result-share") }
                    </button>
                }
            </div>
            <div class="result-more">
                <button class="button" aria-disabled={guard.aria()} onclick={guard.tap(navigation::goes(Place::Review(id)))}>
                    <Icon glyph={Glyph::Chart} />{ t!("review") }
                </button>
                <button class="button" aria-disabled={guard.aria()} onclick={guard.tap(navigation::goes(Place::DiceCheck(id)))}>
                    <Icon glyph={Glyph::Die} />{ t!("check-dice") }
                </button>
            </div>
        </>
    };
    html! {
        <Page title={story::title(game)} {action} {footer}>
            <Standings view={view.clone()} />
            if !view.story.awards.is_empty() {
                <ul class="awards">{ for view.story.awards.iter().map(|&own| award(story::award(own))) }</ul>
            }
            if let Some(chances) = chances {
                <Chart cast={cast.clone()} {chances} is_small=true />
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
            if sheet == Some(Sheet::Forget) {
                <Confirm title={t!("forget-ask")} text={t!("forget-text")} yes={t!("forget")} no={t!("forget-no")}
                    onyes={forget} />
            }
        </Page>
    }
}
