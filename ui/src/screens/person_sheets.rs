//! The sheets of a person's page.

use ludo_client::presentation::words;
use ludo_client::view::PersonView;
use ludo_client::{PeopleIntent, Person, PersonError, PersonId, Settings};
use yew::prelude::*;

use super::person_form::PersonSheet;
use crate::navigation::{self, Sheet};
use crate::parts::{
    Confirm, HelpToggles, Segmented, SheetFrame, change_people, face_of, nothing, use_people,
    use_sheet,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: PersonView,
    pub settings: Settings,
}

#[component]
pub fn PersonSheets(Props { view, settings }: &Props) -> Html {
    let (id, name) = (view.person.id, words::person(&view.person));
    let remove = move |()| {
        navigation::leave_screen();
        change_people(PeopleIntent::Remove(id));
    };
    match use_sheet() {
        Some(Sheet::EditPerson) => html! {
            <PersonSheet title={t!("person-edit")} person={view.person.clone()} />
        },
        Some(Sheet::PlayerHelp) => html! {
            <SheetFrame title={help_title(&view.person)}>
                <p class="muted">{ t!("help-about") }</p>
                <div class="card rows">
                    <HelpToggles {name} device={*settings} help={view.person.help}
                        onchange={move |help| change_people(PeopleIntent::SetHelp(id, help))} />
                </div>
            </SheetFrame>
        },
        Some(Sheet::MergePerson) => {
            html! { <MergeSheet view={view.clone()} settings={*settings} /> }
        }
        Some(Sheet::RemovePerson) if view.is_playing => html! {
            <SheetFrame title={t!("remove")}><p role="alert">{ words::person_error(PersonError::IsPlaying) }</p></SheetFrame>
        },
        Some(Sheet::RemovePerson) => html! {
            <Confirm title={t!("remove-ask", name = name)} text={t!("remove-text")} yes={t!("remove")} no={t!("not-now")} onyes={remove} />
        },
        _ => nothing(),
    }
}

/// Asks who else this person is. That one keeps their name and face.
#[component]
fn MergeSheet(Props { view, .. }: &Props) -> Html {
    let (people, chosen) = (use_people(), use_state(|| None::<PersonId>));
    let from = view.person.id;
    let others: Vec<&Person> = people.all.iter().filter(|other| other.id != from).collect();
    let options: Vec<_> =
        others.iter().map(|other| (Some(other.id), words::person(other))).collect();
    let pictures: Vec<_> = others.iter().map(|other| face_of(other)).collect();
    let other = others.iter().find(|other| Some(other.id) == *chosen);
    let set_chosen = chosen.setter();
    let answer = other.map(|other| {
        // "You" is no name to keep.
        let (gone, kept) = if other.is_introduced() { (&view.person, *other) } else { (*other, &view.person) };
        let merge = PeopleIntent::Merge { from: gone.id, into: kept.id };
        let onclick = move |_| {
            navigation::close_sheet();
            change_people(merge.clone());
        };
        html! {
            if view.has_met.contains(&other.id) {
                <p class="error" role="alert">{ words::person_error(PersonError::HaveMet) }</p>
            } else {
                <p role="status">{ t!("merge-text", gone = words::person(gone), kept = words::person(kept)) }</p>
                <button class="button primary" {onclick}>{ t!("merge-yes") }</button>
            }
        }
    });
    html! {
        <SheetFrame title={t!("merge")}>
            <p class="muted">{ t!("merge-ask", name = words::person(&view.person)) }</p>
            <Segmented<Option<PersonId>> look="chips" label={t!("people")} {options} {pictures} chosen={*chosen} onchange={move |id| set_chosen.set(id)} />
            { for answer }
        </SheetFrame>
    }
}

/// "Help for You" would not be a phrase.
pub fn help_title(person: &Person) -> String {
    match person.is_introduced() {
        true => t!("help-for", name = words::person(person)),
        false => t!("help-small"),
    }
}
