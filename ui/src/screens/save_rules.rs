use ludo_client::{Intent, Name, NameError};
use ludo_core::Rules;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::parts::SheetFrame;
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
}

/// Asks what the family calls these rules.
#[component]
pub fn SaveRules(&Props { rules }: &Props) -> Html {
    let typed = use_state(String::new);
    let name = Name::new(&typed);
    let is_too_long = name == Err(NameError::TooLong);
    let oninput = {
        let typed = typed.setter();
        move |event: InputEvent| {
            typed.set(event.target_unchecked_into::<HtmlInputElement>().value())
        }
    };
    let disabled = name.is_err();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(name) = &name {
            bridge::send(Intent::SaveRules(name.clone(), rules));
            navigation::close_sheet();
        }
    };
    html! {
        <SheetFrame title={t!("save-rules")}>
            <form class="stack" {onsubmit}>
                <p class="muted">{ t!("save-rules-text") }</p>
                <input type="text" dir="auto" autofocus=true autocomplete="off" aria-label={t!("save-rules-name")}
                    placeholder={t!("save-rules-example")} aria-invalid={is_too_long.to_string()} value={(*typed).clone()} {oninput} />
                if is_too_long {
                    <p class="error" role="alert">{ t!("name-too-long", most = Name::MAX_CHARACTERS) }</p>
                }
                <button class="button primary" {disabled}>{ t!("save") }</button>
            </form>
        </SheetFrame>
    }
}
