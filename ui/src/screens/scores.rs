//! Scores: a podium of people, each month's champion, and the past games.

use ludo_client::presentation::{Colour, ending, words};
use ludo_client::view::{Champions, DuelScore, EndedGame, PeopleView, Score, ScoresView};
use ludo_client::{Intent, Place};
use yew::prelude::*;

use super::past_game;
use super::person::wins_in;
use crate::bridge;
use crate::navigation::goes;
use crate::parts::{
    Glyph, Icon, Page, RowButton, Segmented, Stand, face_of, link_row, podium, use_people,
};
use crate::platform::intl;

const CHAMPIONS_SHOWN: usize = 6;
/// An earlier month than this many days ago could be taken for this year's.
const NEEDS_YEAR_DAYS: i32 = 330;

#[derive(Clone, Copy, PartialEq)]
enum Period {
    Week,
    Month,
    AllTime,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: ScoresView,
}

#[component]
pub fn Scores(Props { view }: &Props) -> Html {
    let (people, period, shows_all) =
        (use_people(), use_state(|| Period::Month), use_state(|| false));
    let periods = vec![
        (Period::Week, t!("league-tab", league = "weekly")),
        (Period::Month, intl::month(view.today, false)),
        (Period::AllTime, t!("league-tab", league = "all_time")),
    ];
    let scores = match *period {
        Period::Week => &view.week,
        Period::Month => &view.month,
        Period::AllTime => &view.all_time,
    };
    let champion = |own: &Champions| {
        let winners: Vec<_> = own.people.iter().filter_map(|&id| people.find(id)).collect();
        html! {
            <li class={classes!("card", (winners.len() > 1).then_some("shared"))}>
                <i class="faces-row">{ for winners.iter().take(3).map(|person| face_of(person)) }</i>
                <b>{ words::list(winners.iter().map(|person| words::person(person))) }</b>
                <small>{ intl::month(own.month, view.today.0 - own.month.0 > NEEDS_YEAR_DAYS) }</small>
                <small>{ t!("lobby-score", count = own.wins) }</small>
            </li>
        }
    };
    let champions = if *shows_all { usize::MAX } else { CHAMPIONS_SHOWN };
    let set_period = period.setter();
    html! {
        <Page title={t!("scores")}>
            if view.past.is_empty() {
                <div class="empty"><Icon glyph={Glyph::Trophy} /><p>{ t!("scores-empty") }</p></div>
            } else {
                <Segmented<Period> label={t!("scores")} options={periods} chosen={*period} onchange={move |own| set_period.set(own)} />
                { table(scores, &people) }
            }
            if *period == Period::AllTime {
                { duels(view.duel) }
            }
            if !view.champions.is_empty() {
                <h2>{ t!("champions") }</h2>
                <ul class="champions">{ for view.champions.iter().take(champions).map(champion) }</ul>
            }
            if view.champions.len() > champions {
                <button class="button" onclick={move |_| shows_all.set(true)}>{ t!("champions-all") }</button>
            }
            if !view.past.is_empty() {
                <h2>{ t!("past-games") }</h2>
                <ul class="card rows">{ for view.past.iter().map(past) }</ul>
            }
            if view.past_count > view.past.len() {
                <button class="button" onclick={bridge::sends(Intent::ShowMore)}>{ t!("show-more") }</button>
            }
            <div class="card rows">
                <RowButton glyph={Glyph::Lock} label={t!("dice-check")} onclick={goes(Place::RecordCheck)} />
            </div>
        </Page>
    }
}

/// The podium, and a line for everyone else who has played in the period.
fn table(scores: &[Score], people: &PeopleView) -> Html {
    // A tie that the podium has no room for stays off it whole.
    let next_rank = scores.get(3).and_then(|fourth| fourth.rank);
    let on_podium =
        scores.iter().take(3).take_while(|own| own.rank.is_some() && own.rank != next_rank).count();
    let stand = |score: &Score| {
        let person = people.find(score.person)?;
        Some(Stand {
            rank: score.rank?,
            face: face_of(person),
            name: words::person(person),
            note: None,
            figure: t!("lobby-score", count = score.with_people.wins),
            onclick: Some(goes(Place::Person(person.id))),
        })
    };
    let row = |score: &Score| {
        let about = match (score.with_people, score.with_computers) {
            (own, _) if own.games > 0 => wins_in(own),
            (_, own) if own.games > 0 => format!("{} · {}", t!("against-computer"), wins_in(own)),
            _ => return None,
        };
        let person = people.find(score.person)?;
        Some(
            html! { <li>{ link_row(face_of(person), words::person(person), about, goes(Place::Person(person.id))) }</li> },
        )
    };
    let rows: Vec<Html> = scores[on_podium..].iter().filter_map(row).collect();
    html! {
        <div class="scores">
            if on_podium > 0 {
                { podium(scores[..on_podium].iter().filter_map(stand).collect()) }
            } else if scores.iter().all(|score| score.rank.is_none()) {
                <div class="empty"><Icon glyph={Glyph::Podium} /><p>{ t!("scores-no-winner") }</p></div>
            }
            if !rows.is_empty() {
                <ul class="card rows">{ for rows }</ul>
            }
        </div>
    }
}

fn duels(DuelScore { white, black, draws }: DuelScore) -> Html {
    let all = white + black + draws;
    let figure = |label: String, count: u32| html! { <p>{ label }<b>{ count }</b><small>{ words::percent(count, all) }</small></p> };
    html! {
        if all > 0 {
            <h2>{ t!("preset", preset = "duel") }</h2>
            <div class="card figures">
                { figure(words::colour(Colour::White), white) }
                { figure(words::colour(Colour::Black), black) }
                { figure(t!("draws"), draws) }
            </div>
        }
    }
}

fn past(game: &EndedGame) -> Html {
    html! {
        <li class="pill-row past-game">
            { past_game::line(game, Place::Game) }
            <button class="pill" aria-label={format!("{}: {}", t!("again"), ending::title(game))} onclick={bridge::sends(Intent::Rematch(game.id))}>
                { t!("again") }
            </button>
        </li>
    }
}
