//! The result of a game.

use std::cell::Cell;

use ludo_client::view::{Rematch, ResultChart, ResultView};
use ludo_client::{GameId, Intent, OnlineIntent, Place};
use ludo_core::Seat;
use yew::prelude::*;

use super::result_card::ShareSheet;
use super::story::{self, AwardWords};
use crate::bridge;
use crate::navigation::{self, Sheet};
use crate::parts::{Confirm, Glyph, Icon, IconButton, Page, Token, use_guard_for, use_sheet};
use crate::review::Chart;
use crate::words::{self, Cast};

const CONFETTI: usize = 28;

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
    let own_outcome = story::own_outcome(view);
    let have_you_lost = own_outcome.is_some() && game.winners().all(|seat| Some(seat) != view.you);
    let has_confetti = !have_you_lost && game.winners().any(|seat| cast.level(seat).is_none());
    let heroes: Vec<Seat> =
        if have_you_lost { view.you.into_iter().collect() } else { game.winners().collect() };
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
    let line = |(seat, place): (Seat, Option<u8>)| {
        let about = [
            cast.level(seat).map(words::computer),
            Some(t!("pieces-home", count = view.pieces_home[seat])),
        ];
        html! {
            <tr>
                if let Some(place) = place {
                    <td class="result-place"><span class={format!("medal-{place}")}>{ words::place(place) }</span></td>
                }
                <th scope="row">
                    <span class="result-player">
                        <Token colour={cast.colour(seat)} />
                        <span>
                            <b>{ cast.name(seat) }</b>
                            <small>{ about.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small>
                        </span>
                    </span>
                </th>
                <td class="result-wins">{ view.wins[seat] }</td>
            </tr>
        }
    };

    let forget = move |()| {
        navigation::leave_screen();
        bridge::send(Intent::Forget(id));
    };
    let action = html! { <IconButton glyph={Glyph::Trash} label={t!("forget")} onclick={navigation::opens(Sheet::Forget)} /> };
    let rematch = match view.rematch {
        Rematch::Local => Some((t!("rematch"), Intent::Rematch(id))),
        Rematch::Online { is_offered: false } => {
            Some((t!("rematch"), Intent::Online(OnlineIntent::Rematch)))
        }
        Rematch::Online { is_offered: true } => {
            Some((t!("rematch-join"), Intent::Online(OnlineIntent::Rematch)))
        }
        Rematch::None => None,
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
                }
                if is_won {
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
        <Page title={words::named_rules(game.rules, game.rules_name.as_ref())} {action} {footer}>
            <div class="result">
                <div class="result-hero">
                    if has_confetti {
                        <div class="confetti" aria-hidden="true">{ for (0..CONFETTI).map(scrap) }</div>
                    }
                    if is_won {
                        <div class="result-winners">{ for heroes.into_iter().map(|seat| html! { <Token colour={cast.colour(seat)} /> }) }</div>
                    } else {
                        <div class="result-winners"><Icon glyph={if game.is_draw { Glyph::Equal } else { Glyph::Flag }} /></div>
                    }
                    <h2>{ own_outcome.unwrap_or_else(|| story::outcome(game)) }</h2>
                    if have_you_lost {
                        <p class="muted">{ story::outcome(game) }</p>
                    }
                    if let Some(finding) = view.finding {
                        { super::dice_check::badge(finding) }
                    }
                    if view.was_settled {
                        <small>{ t!("result-settled") }</small>
                    }
                </div>
                if let Some(earnings) = view.earnings {
                    { crate::services::earned(earnings) }
                }
                <div class="card">
                    <table class="result-table">
                        <thead>
                            <tr>
                                <th scope="col" colspan={if game.places.is_some() { "2" } else { "1" }}>
                                    { t!("games-together", count = view.games_together) }
                                </th>
                                <th scope="col">{ t!("wins") }</th>
                            </tr>
                        </thead>
                        <tbody>{ for story::ranking(game).into_iter().map(line) }</tbody>
                    </table>
                </div>
            </div>
            if !view.story.awards.is_empty() {
                <ul class="awards">{ for view.story.awards.iter().map(|&own| award(story::award(own))) }</ul>
            }
            if let Some(chances) = chances {
                <Chart cast={cast.clone()} {chances} is_small=true />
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

/// Strides that share no factor with their ranges scatter the scraps evenly.
fn scrap(index: usize) -> Html {
    let colour = ["red", "green", "yellow", "blue"][index % 4];
    let style = format!(
        "left:{}%;--delay:{}ms;--spin:{}deg",
        index * 37 % 100,
        index * 271 % 900,
        240 + index * 97 % 500
    );
    html! { <i class={colour} {style} /> }
}
