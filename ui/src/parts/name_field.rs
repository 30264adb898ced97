//! The field for a name.

use ludo_client::{Name, NameError};
use yew::prelude::*;

use super::typing::types_into;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    pub typed: UseStateHandle<String>,
    /// Anything else that is wrong with the name than its length.
    #[prop_or_default]
    pub problem: Option<AttrValue>,
    #[prop_or_default]
    pub autofocus: bool,
}

#[component]
pub fn NameField(props: &Props) -> Html {
    let is_too_long = Name::new(&props.typed) == Err(NameError::TooLong);
    let too_long = is_too_long.then(|| t!("name-too-long", most = Name::MAX_CHARACTERS).into());
    let (problem, oninput) = (too_long.or(props.problem.clone()), types_into(&props.typed));
    html! {
        <>
            <label class="field">
                <b>{ &props.label }</b>
                <input type="text" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false"
                    autofocus={props.autofocus} placeholder={props.placeholder.clone()} value={(*props.typed).clone()}
                    aria-invalid={problem.is_some().to_string()} {oninput} />
            </label>
            if let Some(problem) = problem {
                <p class="error" role="alert">{ problem }</p>
            }
        </>
    }
}
