//! The settings that apply at once, in Settings and in the table's menu.

use ludo_client::{Intent, Setting, Settings, Speed};
use yew::prelude::*;

use super::Toggle;
use crate::bridge;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
}

fn toggle(label: String, about: String, is_on: bool, setting: fn(bool) -> Setting) -> Html {
    let onchange = move |on| bridge::send(Intent::Change(setting(on)));
    html! { <Toggle {label} {about} {is_on} {onchange} /> }
}

#[component]
pub fn PlaySettings(Props { settings }: &Props) -> Html {
    html! {
        <div class="card rows">
            { toggle(t!("roll-for-me"), t!("roll-for-me-about"), settings.roll_for_me, Setting::RollForMe) }
            { toggle(t!("move-for-me"), t!("move-for-me-about"), settings.move_for_me, Setting::MoveForMe) }
            { toggle(t!("fast-computers"), t!("fast-computers-about"), settings.speed == Speed::Fast, |on| Setting::Speed(if on { Speed::Fast } else { Speed::Relaxed })) }
            { toggle(t!("hints"), t!("hints-about"), settings.hints, Setting::Hints) }
        </div>
    }
}

#[component]
pub fn SenseSettings(Props { settings }: &Props) -> Html {
    html! {
        <div class="card rows">
            { toggle(t!("sound"), t!("sound-about"), !settings.is_silent, Setting::Sound) }
            { toggle(t!("vibration"), t!("vibration-about"), !settings.is_still, Setting::Vibration) }
        </div>
    }
}
