//! A standing table's card on Home.

use ludo_client::Place;
use ludo_client::presentation::{Colour, words};
use ludo_client::view::{CardPerson, TableCard};
use ludo_core::engine::Board;
use yew::prelude::*;

use super::members::{called, likeness};
use crate::navigation::goes;
use crate::parts::face;

const FACES: usize = 3;

pub fn table_card(card: &TableCard) -> Html {
    let names =
        |people: &[&CardPerson]| words::list(people.iter().map(|own| called(&own.name, own.face)));
    let mut people: Vec<_> = card.people.iter().collect();
    let title = card.name.as_ref().map_or_else(|| names(&people), words::typed);
    people.sort_by_cached_key(|person| u64::from(!person.is_here));
    let here = &people[..people.iter().filter(|person| person.is_here).count()];
    let (state, action) = match card.unseen_result {
        Some(_) => (t!("room-over"), t!("table-open")),
        None if card.is_playing => (t!("table-playing"), t!("table-watch")),
        None if !here.is_empty() => {
            (t!("table-here", names = names(here), count = here.len()), t!("table-join"))
        }
        None if card.played_at.is_none() => (t!("room-in-lobby"), t!("table-open")),
        None => (t!("games-together", count = card.games), t!("table-open")),
    };
    let picture = |own: &&CardPerson| {
        face(likeness(own.face), own.colour.map(|seat| Colour::of(Board::SixArms, seat)))
    };
    html! {
        <button class={classes!("button", "table-card", (!here.is_empty()).then_some("has-company"))}
            onclick={goes(Place::Room(card.unseen_result.unwrap_or(card.room)))}>
            <span class="faces-row">{ for people.iter().take(FACES).map(picture) }</span>
            <span><b>{ title }</b><small>{ state }</small></span>
            <span class="pill">{ action }</span>
        </button>
    }
}
