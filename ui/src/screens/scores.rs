//! Scores, and the list of past games.

use ludo_client::presentation::{Cast, Colour, words};
use ludo_client::view::{Contender, DuelScore, EndedGame, Score, ScoresView};
use ludo_client::{GameId, Place};
use yew::prelude::*;

use super::accuracy::AccuracyChart;
use super::story::{self, outcome};
use crate::parts::{Glyph, Icon, Page};
use crate::{navigation, platform};

/// How many more past games each tap shows.
const PAGE: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: ScoresView,
}

#[component]
pub fn Scores(Props { view }: &Props) -> Html {
    let shown = use_state(|| PAGE);
    let DuelScore { white, black, draws } = view.duel;
    let duels = white + black + draws;
    let figure = |label: String, count: u32| {
        html! { <p>{ label }<b>{ count }</b><small>{ words::percent(count, duels) }</small></p> }
    };
    let more = {
        let shown = shown.clone();
        move |_| shown.set(*shown + PAGE)
    };
    html! {
        <Page title={t!("scores")}>
            if view.past.is_empty() {
                <div class="empty"><Icon glyph={Glyph::Trophy} /><p>{ t!("scores-empty") }</p></div>
            }
            if !view.scores.is_empty() {
                <div class="card">
                    <table class="scores">
                        <thead>
                            <tr>
                                { for [t!("player"), t!("games"), t!("wins"), t!("win-share")].map(|title| html! { <th scope="col">{ title }</th> }) }
                            </tr>
                        </thead>
                        <tbody>{ for view.scores.iter().map(line) }</tbody>
                    </table>
                </div>
            }
            <AccuracyChart people={view.accuracy.iter().map(|(who, games)| (name(who), games.clone())).collect::<Vec<_>>()} />
            if duels > 0 {
                <h2>{ t!("preset", preset = "duel") }</h2>
                <div class="card figures">
                    { figure(words::colour(Colour::White), white) }
                    { figure(words::colour(Colour::Black), black) }
                    { figure(t!("draws"), draws) }
                </div>
            }
            if !view.past.is_empty() {
                <h2>{ t!("past-games") }</h2>
                <ul class="card rows">{ for view.past.iter().take(*shown).map(|game| past(game, Place::Game)) }</ul>
            }
            if view.past.len() > *shown {
                <button class="button" onclick={more}>{ t!("show-more") }</button>
            }
        </Page>
    }
}

fn name(contender: &Contender) -> String {
    match contender {
        Contender::Person(name) => words::typed(name),
        Contender::Namesake(name, nth) => t!("namesake", name = words::typed(name), nth = *nth),
        Contender::You => t!("lobby-you"),
        Contender::Colour(board, seat) => {
            t!("nameless", colour = words::colour(Colour::of(*board, *seat)))
        }
        Contender::Computer(level) => words::computer(*level),
        Contender::Rival(rival) => t!(
            "name-of-computer",
            name = words::rival(*rival),
            computer = words::computer(rival.level())
        ),
    }
}

fn line(score: &Score) -> Html {
    html! {
        <tr>
            <th scope="row">{ name(&score.contender) }</th>
            <td>{ score.games }</td>
            <td><b>{ score.wins }</b></td>
            <td>{ words::percent(score.wins, score.games) }</td>
        </tr>
    }
}

/// A past game's line, which leads to this place.
pub fn past(game: &EndedGame, place: fn(GameId) -> Place) -> Html {
    let cast = Cast::new(game.rules, &game.players);
    let mut about = story::title(game);
    // A daily game may have ended on a later day, and a bare record from a file has no date.
    if let Some(day) = game.day {
        about = format!("{about} · {}", platform::date(day));
    } else if game.ended_at > 0 {
        about = format!("{about} · {}", platform::when(game.ended_at));
    }
    html! {
        <li>
            <button class="past-game" onclick={navigation::goes(place(game.id))}>
                <span>
                    <b>{ outcome(game) }</b>
                    <small>{ words::list(cast.seats().map(|seat| cast.name(seat))) }</small>
                    <small>{ about }</small>
                </span>
                <Icon glyph={Glyph::Forward} />
            </button>
        </li>
    }
}
