//! The sheet with the form for a person's name, face and colour.

use ludo_client::presentation::words;
use ludo_client::{MAX_PEOPLE, Name, PeopleIntent, Person, PersonDraft, PersonError, spare_face};
use ludo_core::engine::{Board, Seat};
use yew::prelude::*;

use crate::navigation;
use crate::parts::{NameField, SheetFrame, change_people, colour_picker, face_picker, use_people};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// What stands above the form.
    #[prop_or_default]
    pub children: Html,
    /// None for a new person.
    #[prop_or_default]
    pub person: Option<Person>,
}

#[component]
pub fn PersonSheet(Props { title, children, person }: &Props) -> Html {
    let (people, own) = (use_people(), person.as_ref());
    let seats: Vec<Seat> = Board::SixArms.seats().iter().collect();
    let typed = use_state(|| {
        own.and_then(|own| own.name.as_ref()).map(ToString::to_string).unwrap_or_default()
    });
    let face =
        use_state(|| own.and_then(|own| own.face).unwrap_or_else(|| spare_face(&people.all)));
    let colour = use_state(|| {
        // Most games are on the board for four, so its colours go first.
        let others = people.all.iter().filter(|other| Some(other.id) != own.map(|own| own.id));
        let wearers = |seat: &Seat| {
            others.clone().filter(|other| other.colour.unwrap_or(Seat::Red) == *seat).count()
        };
        own.and_then(|own| own.colour).or(seats[..4].iter().copied().min_by_key(wearers))
    });
    // The new person arrives before the sheet has closed, and is no clash with themselves.
    let is_sent = use_state(|| false);

    let draft = PersonDraft { name: (*typed).clone(), face: *face, colour: *colour };
    let others = people.all.iter().filter(|other| Some(other.id) != own.map(|own| own.id));
    let error = check(&draft, others).err().filter(|_| !*is_sent);
    let intent = match own {
        Some(own) => PeopleIntent::Edit(own.id, draft),
        None => PeopleIntent::Add(draft),
    };
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if error.is_none() && !*is_sent {
            is_sent.set(true);
            change_people(intent.clone());
            navigation::close_sheet();
        }
    };
    let (set_face, set_colour) = (face.setter(), colour.setter());
    let footer = html! {
        <button class="button primary" form="person" disabled={error.is_some()}>{ if own.is_some() { t!("save") } else { t!("companion-yes") } }</button>
    };
    html! {
        <SheetFrame {title} {footer}>
            { children.clone() }
            <form id="person" class="stack person-form" {onsubmit}>
                <NameField label={t!("person-name")} placeholder={words::face(*face)} {typed}
                    problem={error.map(|error| AttrValue::from(words::person_error(error)))} />
                { face_picker(Some(*face), Callback::from(move |own| set_face.set(own))) }
                <b>{ t!("person-colour") }</b>
                { colour_picker(Board::SixArms, &seats, *colour, Callback::from(move |seat| set_colour.set(Some(seat)))) }
            </form>
        </SheetFrame>
    }
}

/// Whoever has no name goes by a word in the reader's language, which another person may have typed.
/// Only the screens know that language, so [`PersonDraft::check`] cannot tell.
fn check<'a>(
    draft: &PersonDraft,
    mut others: impl Iterator<Item = &'a Person> + Clone,
) -> Result<(), PersonError> {
    let key = |shown: String| Name::new(&shown).ok().map(|name| name.key());
    let (name, face) = draft.check(others.clone())?;
    let own = key(name.map_or_else(|| words::face(face), |name| words::typed(&name)));
    match others.any(|other| key(words::person(other)) == own) {
        true => Err(PersonError::NameTaken),
        false => Ok(()),
    }
}

#[component]
pub fn NewPersonSheet() -> Html {
    let people = use_people();
    let is_full = *use_state(|| people.introduced().count() >= MAX_PEOPLE);
    if is_full {
        return html! { <SheetFrame title={t!("person-new")}><p role="alert">{ words::person_error(PersonError::TooMany) }</p></SheetFrame> };
    }
    html! { <PersonSheet title={t!("person-new")} /> }
}
