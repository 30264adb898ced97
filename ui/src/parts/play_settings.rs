//! The settings that apply at once, in Settings and in the table's menu.

use ludo_client::{Intent, Setting, Settings, Speed};
use yew::prelude::*;

use super::{Segmented, Toggle};
use crate::bridge;
use crate::platform::speech;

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
    let speeds = Speed::ALL.map(|speed| {
        let label = match speed {
            Speed::Relaxed => t!("speed-relaxed"),
            Speed::Brisk => t!("speed-brisk"),
            Speed::Fast => t!("speed-fast"),
        };
        (speed, label)
    });
    html! {
        <div class="card rows">
            <div class="field speed">
                <b>{ t!("speed") }</b>
                <Segmented<Speed> label={t!("speed")} options={speeds.to_vec()} chosen={settings.speed}
                    onchange={|speed| bridge::send(Intent::Change(Setting::Speed(speed)))} />
            </div>
            { toggle(t!("roll-for-me"), t!("roll-for-me-about"), settings.roll_for_me, Setting::RollForMe) }
            { toggle(t!("move-for-me"), t!("move-for-me-about"), settings.move_for_me, Setting::MoveForMe) }
            { toggle(t!("hints"), t!("hints-about"), settings.hints, Setting::Hints) }
        </div>
    }
}

/// Only a tablet has room for a die, words and buttons on every side of the board.
#[hook]
pub fn use_room_to_lie_flat() -> bool {
    super::use_media(
        "(min-width: 720px) and (min-height: 900px), (min-width: 900px) and (min-height: 720px)",
    )
}

#[component]
pub fn FlatToggle(Props { settings }: &Props) -> Html {
    let has_room = use_room_to_lie_flat();
    if !has_room {
        return super::nothing();
    }
    html! { <div class="card rows">{ toggle(t!("flat"), t!("flat-about"), settings.is_flat, Setting::Flat) }</div> }
}

#[component]
pub fn SenseSettings(Props { settings }: &Props) -> Html {
    html! {
        <div class="card rows">
            { toggle(t!("big-pieces"), t!("big-pieces-about"), settings.big_pieces, Setting::BigPieces) }
            if speech::is_possible() {
                { toggle(t!("speak-turns"), t!("speak-turns-about"), settings.speaks_turns, Setting::SpeakTurns) }
            }
            { toggle(t!("sound"), t!("sound-about"), !settings.is_silent, Setting::Sound) }
            { toggle(t!("vibration"), t!("vibration-about"), !settings.has_no_vibration, Setting::Vibration) }
        </div>
    }
}
