//! The player's own name, in a form.

use ludo_api::Name;
use ludo_client::presentation::words;
use ludo_client::view::OwnName;
use yew::prelude::*;

use crate::parts::{Glyph, Icon, NameField, PicturePicker};

/// The name that a player is about to sit down under.
pub struct NameForm {
    /// None while what is typed will not do.
    pub name: Option<Name>,
    pub field: Html,
}

/// A guest types a name that none of `taken` has. An account has its own.
#[hook]
pub fn use_name(label: String, own: &OwnName, taken: Vec<Name>) -> NameForm {
    let typed = use_state(|| match own {
        OwnName::Typed(name) => name.as_ref().map(Name::to_string).unwrap_or_default(),
        OwnName::Account(_) => String::new(),
    });
    if let OwnName::Account(name) = own {
        let field = html! { <p class="muted">{ t!("playing-as", name = words::typed(name)) }</p> };
        return NameForm { name: Some(name.clone()), field };
    }
    let name = Name::new(&typed).ok();
    let is_taken =
        name.as_ref().is_some_and(|name| taken.iter().any(|other| other.key() == name.key()));
    let problem = is_taken.then(|| AttrValue::from(t!("name-taken")));
    NameForm {
        name: name.filter(|_| !is_taken),
        field: html! {
            <>
                <NameField {label} placeholder={t!("your-name-hint")} typed={typed.clone()} {problem} />
                <details class="own-picture">
                    <summary>{ t!("pictures-or") }<Icon glyph={Glyph::Forward} /></summary>
                    <PicturePicker name={(*typed).clone()} taken={taken.iter().map(Name::to_string).collect::<Vec<_>>()}
                        onpick={move |picture| typed.set(picture)} />
                </details>
            </>
        },
    }
}
