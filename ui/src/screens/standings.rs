//! Who has won a game: the headline, the podium, and a line for each person.

use ludo_client::presentation::recap::Mood;
use ludo_client::presentation::{Cast, ending, words};
use ludo_client::view::{RankedBy, ResultView};
use ludo_core::engine::Seat;
use yew::prelude::*;

use crate::parts::{Glyph, Icon, Stand, podium, portrait};

const CONFETTI: usize = 28;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: ResultView,
}

#[component]
pub fn Standings(Props { view }: &Props) -> Html {
    let game = &view.game;
    let (cast, ranking) = (Cast::new(game.rules, &game.players), ending::ranking(game));
    let (brief, is_won) = (cast.clone().brief(), game.winners().next().is_some());
    let on_podium = if !is_won {
        0
    } else if game.rules.has_teams() {
        4
    } else {
        ranking.len().min(3)
    };
    let mood = |seat: Seat| match game.winners().any(|winner| winner == seat) {
        true => Mood::Grin,
        // A person is never shown wincing at their own result.
        false if is_won && cast.rival(seat).is_some() => Mood::Wince,
        false => Mood::Calm,
    };
    let stand = |&(seat, place): &(Seat, Option<u8>)| Stand {
        rank: place.unwrap_or(1).min(3).into(),
        face: portrait(&cast, seat, mood(seat)),
        name: brief.name(seat),
        note: cast.level(seat).map(words::computer),
        figure: place.map(words::place).unwrap_or_default(),
        onclick: None,
    };
    let row = |(index, &(seat, place)): (usize, &(Seat, Option<u8>))| {
        let (line, is_off_podium) = (ending::line(view, seat), index >= on_podium);
        let mut about = Vec::from_iter(line.as_ref().map(|_| cast.name(seat)));
        about.extend(place.filter(|_| is_off_podium).map(words::place));
        about.extend(cast.level(seat).filter(|_| is_off_podium).map(words::computer));
        about.extend(ranked_by(view.standings[seat]));
        (line.is_some() || is_off_podium).then(|| html! {
            <li class={is_off_podium.then_some("off-podium")}>
                { portrait(&cast, seat, mood(seat)) }
                <p><b>{ line.unwrap_or_else(|| cast.name(seat)) }</b><small>{ about.join(" · ") }</small></p>
            </li>
        })
    };
    let rows: Vec<Html> = ranking.iter().enumerate().filter_map(row).collect();
    let mut notes = ending::starts(&cast, &game.players);
    notes.extend(view.was_settled.then(|| t!("result-settled")));
    let next_lobby = view.next_lobby.as_deref().filter(|lobby| lobby.room.is_for_member());
    // A room keeps no wins for a computer's seat.
    let has_wins =
        |(seat, _): &&(Seat, Option<u8>)| view.finding.is_none() || cast.level(*seat).is_none();
    let wins = ranking
        .iter()
        .filter(has_wins)
        .map(|&(seat, _)| format!("{}\u{a0}{}", brief.name(seat), view.wins[seat]));
    html! {
        <div class="result">
            <div class="result-hero">
                if game.winners().any(|seat| cast.level(seat).is_none()) {
                    <div class="confetti" aria-hidden="true">{ for (0..CONFETTI).map(scrap) }</div>
                }
                if !is_won {
                    <Icon glyph={if game.is_draw { Glyph::Equal } else { Glyph::Flag }} />
                }
                <h2>{ ending::outcome(game) }</h2>
                if let Some(count) = view.wins_this_month.filter(|&count| count > 1) {
                    <p class="muted">{ t!("wins-this-month", count = count) }</p>
                }
                if let Some(finding) = view.finding {
                    { super::dice_check::badge(finding) }
                }
                if is_won {
                    { podium(ranking[..on_podium].iter().map(stand).collect()) }
                }
            </div>
            <div class="stack">
                if let Some(daily) = view.daily {
                    { super::daily::figures(daily) }
                }
                if let Some(earnings) = view.earnings {
                    { crate::services::earned(earnings) }
                }
                if let Some(lobby) = next_lobby { <crate::online::NextGame lobby={lobby.clone()} /> }
                if !rows.is_empty() {
                    <ul class="card rows result-lines">{ for rows }</ul>
                }
                if view.games_together > 1 && next_lobby.is_none() {
                    <p class="result-wins"><small>{ t!("games-together", count = view.games_together) }</small>{ wins.collect::<Vec<_>>().join(" · ") }</p>
                }
                if !notes.is_empty() {
                    <small class="result-notes">{ notes.join(" ") }</small>
                }
            </div>
        </div>
    }
}

/// What a place rests on.
fn ranked_by(ranked_by: RankedBy) -> Vec<String> {
    match ranked_by {
        RankedBy::Home(home) => vec![t!("pieces-home", count = home)],
        RankedBy::Squares(squares) => vec![t!("squares-come", count = squares)],
        RankedBy::HomeAndSquares(home, squares) => {
            vec![t!("pieces-home", count = home), t!("squares-come", count = squares)]
        }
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
