//! The sheet that names a set of rules.

use ludo_client::{Intent, Name};
use ludo_core::engine::{Preset, Rules};
use yew::prelude::*;

use crate::parts::{NameField, SheetFrame};
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub suggested: Option<Name>,
    pub onsave: Callback<Name>,
}

/// Asks what the family calls these rules.
#[component]
pub fn SaveRules(&Props { rules, ref suggested, ref onsave }: &Props) -> Html {
    let typed = use_state(|| suggested.as_ref().map(Name::to_string).unwrap_or_default());
    let is_presets = |name: &Name| {
        let presets = Preset::ALL.iter().map(|preset| t!("preset", preset = preset.name()));
        presets.chain([t!("indian")]).any(|taken| taken.to_lowercase() == name.key())
    };
    let problem =
        Name::new(&typed).ok().filter(is_presets).map(|_| AttrValue::from(t!("save-rules-taken")));
    let name = Name::new(&typed).ok().filter(|_| problem.is_none());
    let (disabled, onsave) = (name.is_none(), onsave.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(name) = &name {
            bridge::send(Intent::SaveRules(name.clone(), rules));
            onsave.emit(name.clone());
            navigation::close_sheet();
        }
    };
    html! {
        <SheetFrame title={t!("save-rules")}>
            <form class="stack" {onsubmit}>
                <p class="muted">{ t!("save-rules-text") }</p>
                <NameField label={t!("save-rules-name")} placeholder={t!("save-rules-example")} autofocus=true
                    {typed} {problem} />
                <button class="button primary" {disabled}>{ t!("save") }</button>
            </form>
        </SheetFrame>
    }
}
