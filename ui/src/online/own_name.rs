//! Who is about to sit down online, in a form.

use ludo_client::presentation::words;
use ludo_client::view::OwnName;
use ludo_client::{Face, Name, PeopleIntent, Person, PersonDraft};
use yew::prelude::*;

use crate::parts::{
    Glyph, Icon, NameField, Segmented, change_people, face_of, face_picker, use_people,
};

/// The name that a player is about to sit down under.
pub struct NameForm {
    /// None while what is typed will not do.
    pub name: Option<SeatName>,
    pub field: Html,
}

/// A name, with the face that was picked for it if it is nobody's yet.
#[derive(Clone)]
pub struct SeatName {
    name: Name,
    new_person: Option<PeopleIntent>,
}

impl SeatName {
    /// Makes the person first, so that the client finds their face by the name.
    pub fn take(&self) -> Name {
        self.new_person.clone().into_iter().for_each(change_people);
        self.name.clone()
    }
}

/// A guest taps one of the device's people, or types a name that none of `taken` has. An account
/// has its own. A companion is never "me".
#[hook]
pub fn use_name(label: String, own: Option<&OwnName>, taken: Vec<Name>) -> NameForm {
    let (people, picked) = (use_people(), use_state(|| None::<Face>));
    let typed = use_state(|| match own {
        Some(OwnName::Typed(Some(name))) => name.to_string(),
        _ => String::new(),
    });
    if let Some(OwnName::Account(name)) = own {
        let field = html! { <p class="muted">{ t!("playing-as", name = words::typed(name)) }</p> };
        return NameForm { name: Some(SeatName { name: name.clone(), new_person: None }), field };
    }
    let is_taken = |name: &Name| taken.iter().any(|other| other.key() == name.key());
    let name = match picked.filter(|_| typed.trim().is_empty()) {
        Some(face) => Name::new(face.emoji()).ok(),
        None => Name::new(&typed).ok(),
    };
    let problem =
        name.as_ref().filter(|name| is_taken(name)).map(|_| AttrValue::from(t!("name-taken")));
    let person =
        name.as_ref().and_then(|name| people.all.iter().find(|person| person.is_called(name)));
    let new_person = picked.filter(|_| person.is_none()).map(|face| {
        let draft = PersonDraft { name: (*typed).clone(), face, colour: None };
        let is_me = own.is_some() && people.me().is_none_or(|me| !me.is_introduced());
        if is_me { PeopleIntent::Introduce(draft) } else { PeopleIntent::Add(draft) }
    });
    let free: Vec<&Person> = people
        .all
        .iter()
        .filter(|own| own.online_name().is_some_and(|name| !is_taken(&name)))
        .collect();
    let options: Vec<_> = free.iter().map(|own| (own.online_name(), words::person(own))).collect();
    let pictures: Vec<_> = free.iter().map(|own| face_of(own)).collect();
    let (set_typed, set_picked) = (typed.setter(), picked.setter());
    let field = html! {
        <>
            if !options.is_empty() {
                <Segmented<Option<Name>> look="chips" label={t!("people")} {options} {pictures} chosen={person.and_then(Person::online_name)}
                    onchange={move |name: Option<Name>| set_typed.set(name.map(|name| name.to_string()).unwrap_or_default())} />
            }
            <NameField {label} placeholder={t!("your-name-hint")} typed={typed.clone()} problem={problem.clone()} />
            if person.is_none() {
                <details class="own-picture">
                    <summary>{ t!("pick-face") }<Icon glyph={Glyph::Forward} /></summary>
                    { face_picker(*picked, Callback::from(move |face| set_picked.set(Some(face)))) }
                </details>
            }
        </>
    };
    NameForm {
        name: name.filter(|_| problem.is_none()).map(|name| SeatName { name, new_person }),
        field,
    }
}
