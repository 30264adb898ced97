//! The list of the device's people.

use ludo_client::presentation::words;
use ludo_client::{PeopleIntent, Person, Place};
use yew::prelude::*;

use super::person_form::NewPersonSheet;
use crate::navigation::{Sheet, goes, opens};
use crate::parts::{Glyph, Icon, Page, change_people, face_of, link_row, use_people, use_sheet};

#[component]
pub fn PeopleList() -> Html {
    let (people, sheet) = (use_people(), use_sheet());
    let row = |person: &Person| {
        let (id, name) = (person.id, words::person(person));
        let is_me = people.me == Some(id);
        html! {
            <li class="pill-row">
                { link_row(face_of(person), name.clone(), if is_me { t!("person-is-me") } else { String::new() }, goes(Place::Person(id))) }
                if !is_me {
                    <button class="pill" aria-label={t!("person-switch-to", name = name)} onclick={move |_| change_people(PeopleIntent::PlayAs(id))}>
                        { t!("person-switch") }
                    </button>
                }
            </li>
        }
    };
    let footer = html! {
        <button class="button" onclick={opens(Sheet::NewPerson)}><Icon glyph={Glyph::Plus} />{ t!("person-new") }</button>
    };
    html! {
        <Page title={t!("people")} {footer}>
            <ul class="card rows people">{ for people.all.iter().map(row) }</ul>
            if sheet == Some(Sheet::NewPerson) {
                <NewPersonSheet />
            }
        </Page>
    }
}
