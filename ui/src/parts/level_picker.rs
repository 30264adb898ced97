//! The choice of a person or a computer's level.

use ludo_client::presentation::words;
use ludo_core::engine::Level;
use yew::prelude::*;

use super::Segmented;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whose seat it is about.
    pub name: AttrValue,
    pub level: Option<Level>,
    pub onchange: Callback<Option<Level>>,
}

/// A person, or a computer of some level.
#[component]
pub fn LevelPicker(props: &Props) -> Html {
    let levels = [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)];
    html! {
        <Segmented<Option<Level>> label={t!("who-plays-seat", name = props.name.as_str())}
            options={levels.map(|level| (level, words::level(level))).to_vec()}
            chosen={props.level} onchange={&props.onchange} />
    }
}
