//! Asks "me" who they are, on the result of a game.

use ludo_client::PeopleIntent;
use ludo_client::presentation::words;
use ludo_client::view::EndedGame;
use yew::prelude::*;

use super::person_form::PersonSheet;
use crate::navigation::{self, Sheet, opens};
use crate::parts::{
    Glyph, IconButton, Likeness, change_people, face, face_of, link_row, nothing, use_people,
};

pub fn card() -> Html {
    let faces = ludo_client::Face::all().take(3).map(|own| face(Likeness::Person(own), None));
    html! {
        <div class="card rows who-are-you">
            <div class="pill-row">
                { link_row(html! { <i class="faces-row">{ for faces }</i> }, t!("who-are-you"), t!("who-are-you-about"), opens(Sheet::WhoAreYou)) }
                <IconButton glyph={Glyph::Close} label={t!("not-now")} onclick={|_| change_people(PeopleIntent::Decline)} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: EndedGame,
}

#[component]
pub fn WhoAreYou(Props { game }: &Props) -> Html {
    let people = use_people();
    let me = use_state(|| people.me().cloned());
    let Some(mut me) = (*me).clone() else { return nothing() };
    let seat_of = |id| {
        game.players.present().find(|(_, player)| player.person == Some(id)).map(|(seat, _)| seat)
    };
    if let Some(seat) = seat_of(me.id) {
        me.colour = me.colour.or(Some(seat));
        me.name = game.players[seat].as_ref().and_then(|player| player.name.clone());
    }
    // Whoever sat beside "me" is somebody else.
    let mut known = people.introduced().filter(|other| seat_of(other.id).is_none()).peekable();
    let i_am = |other: &ludo_client::Person| {
        let merge = PeopleIntent::Merge { from: me.id, into: other.id };
        let onclick = Callback::from(move |_| {
            change_people(merge.clone());
            navigation::close_sheet();
        });
        link_row(
            face_of(other),
            t!("claim-i-am", name = words::person(other)),
            String::new(),
            onclick,
        )
    };
    html! {
        <PersonSheet title={t!("who-are-you")} person={me.clone()}>
            if known.peek().is_some() {
                <div class="card rows">{ for known.map(i_am) }</div>
                <h3>{ t!("person-new") }</h3>
            }
        </PersonSheet>
    }
}
