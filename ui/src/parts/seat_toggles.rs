//! "Roll for me" and "Move for me" for one seat.

use ludo_client::{SeatSettings, Settings};
use yew::prelude::*;

use super::Toggle;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub device: Settings,
    pub own: SeatSettings,
    pub onchange: Callback<SeatSettings>,
}

/// A switch that is put back to what the device has follows the device again.
#[component]
pub fn SeatToggles(&Props { ref name, device, own, ref onchange }: &Props) -> Html {
    let now = device.for_seat(own);
    let onroll = onchange.reform(move |on| SeatSettings {
        roll_for_me: (on != device.roll_for_me).then_some(on),
        ..own
    });
    let onmove = onchange.reform(move |on| SeatSettings {
        move_for_me: (on != device.move_for_me).then_some(on),
        ..own
    });
    html! {
        <div class="rows seat-toggles" role="group" aria-label={name}>
            <Toggle label={t!("roll-for-me")} about={t!("roll-for-me-about")} is_on={now.roll_for_me} onchange={onroll} />
            <Toggle label={t!("move-for-me")} about={t!("move-for-me-about")} is_on={now.move_for_me} onchange={onmove} />
        </div>
    }
}
