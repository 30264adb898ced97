//! Who has won a game, and everyone's place.

use ludo_client::presentation::{Cast, words};
use ludo_client::view::{RankedBy, ResultView};
use ludo_core::engine::Seat;
use yew::prelude::*;

use super::story;
use crate::parts::{Glyph, Icon, portrait};

const CONFETTI: usize = 28;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: ResultView,
}

#[component]
pub fn Standings(Props { view }: &Props) -> Html {
    let game = &view.game;
    let (cast, is_won) = (Cast::new(game.rules, &game.players), game.winners().next().is_some());
    let own_outcome = story::own_outcome(view);
    let have_you_lost = own_outcome.is_some() && game.winners().all(|seat| Some(seat) != view.you);
    let has_confetti = !have_you_lost && game.winners().any(|seat| cast.level(seat).is_none());
    let heroes: Vec<Seat> =
        if have_you_lost { view.you.into_iter().collect() } else { game.winners().collect() };
    let line = |(seat, place): (Seat, Option<u8>)| {
        let (home, squares) = match view.standings[seat] {
            RankedBy::Home(home) => (Some(home), None),
            RankedBy::Squares(squares) => (None, Some(squares)),
            RankedBy::HomeAndSquares(home, squares) => (Some(home), Some(squares)),
        };
        let about = [
            cast.level(seat).map(words::computer),
            home.map(|count| t!("pieces-home", count = count)),
            squares.map(|count| t!("squares-come", count = count)),
        ];
        html! {
            <tr>
                if let Some(place) = place {
                    <td class="result-place"><span class={format!("medal-{place}")}>{ words::place(place) }</span></td>
                }
                <th scope="row">
                    <span class="result-player">
                        { portrait(&cast, seat) }
                        <span>
                            <b>{ cast.name(seat) }</b>
                            <small>{ about.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small>
                        </span>
                    </span>
                </th>
                if view.games_together > 0 {
                    <td class="result-wins">{ view.wins[seat] }</td>
                }
            </tr>
        }
    };
    html! {
        <div class="result">
            <div class="result-hero">
                if has_confetti {
                    <div class="confetti" aria-hidden="true">{ for (0..CONFETTI).map(scrap) }</div>
                }
                if is_won {
                    <div class="result-winners">{ for heroes.into_iter().map(|seat| portrait(&cast, seat)) }</div>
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
            if let Some(daily) = view.daily {
                { super::daily::figures(daily) }
            }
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
                            if view.games_together > 0 {
                                <th scope="col">{ t!("wins") }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>{ for story::ranking(game).into_iter().map(line) }</tbody>
                </table>
            </div>
        </div>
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
