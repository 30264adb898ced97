//! The result of a game.

use ludo_client::view::{EndedGame, Rematch, ResultView};
use ludo_client::{Intent, OnlineIntent, Place};
use ludo_core::Seat;
use yew::prelude::*;

use crate::bridge;
use crate::navigation::{self, Sheet};
use crate::parts::{Confirm, Glyph, Icon, IconButton, Page, Token, use_guard_for, use_sheet};
use crate::words::{self, Cast};

const CONFETTI: usize = 28;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: ResultView,
}

/// How a game ended, in a few words.
pub fn outcome(game: &EndedGame) -> String {
    let cast = Cast::new(game.rules, &game.players);
    let winners: Vec<_> = game.winners().map(|seat| cast.name(seat)).collect();
    match winners.len() {
        0 if game.is_draw => t!("result-draw"),
        0 => t!("result-given-up"),
        count => t!("result-winners", count = count, names = words::list(winners)),
    }
}

#[component]
pub fn GameResult(Props { view }: &Props) -> Html {
    let (game, sheet) = (&view.game, use_sheet());
    let (cast, id) = (Cast::new(game.rules, &game.players), game.id);
    // Its buttons appear where the last move's button was, and the winner may still be tapping.
    let guard = use_guard_for(1500, ());

    let place = |seat: Seat| game.places.and_then(|places| places[seat]);
    let mut seats: Vec<Seat> = cast.seats().collect();
    seats.sort_by_cached_key(|&seat| place(seat));
    let line = |seat: Seat| {
        let about = [
            cast.level(seat).map(words::computer),
            Some(t!("pieces-home", count = view.pieces_home[seat])),
        ];
        html! {
            <tr>
                if let Some(place) = place(seat) {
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
    let footer = html! {
        <>
            if view.was_public {
                <button class="button primary" aria-disabled={guard.aria()} onclick={guard.tap(navigation::goes(Place::SEARCH))}>{ t!("search-again") }</button>
            } else if let Some((label, intent)) = rematch.clone() {
                <button class="button primary" aria-disabled={guard.aria()} onclick={guard.tap(bridge::sends(intent))}>{ label }</button>
            }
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
                    if game.winners().next().is_some() {
                        <div class="confetti" aria-hidden="true">{ for (0..CONFETTI).map(scrap) }</div>
                        <div class="result-winners">{ for game.winners().map(|seat| html! { <Token colour={cast.colour(seat)} /> }) }</div>
                    } else {
                        <div class="result-winners"><Icon glyph={if game.is_draw { Glyph::Equal } else { Glyph::Flag }} /></div>
                    }
                    <h2>{ outcome(game) }</h2>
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
                        <tbody>{ for seats.into_iter().map(line) }</tbody>
                    </table>
                </div>
            </div>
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
