//! The time that is left for a turn.

use gloo::timers::callback::Interval;
use js_sys::Date;
use ludo_client::OnlineIntent;
use ludo_client::view::Clock;
use yew::prelude::*;

use crate::bridge;
use crate::platform::steady_now;

const URGENT_SECONDS: f64 = 10.0;
const QUIET_ABOVE_SECONDS: f64 = 20.0;
const MOST_DRIFT_MS: f64 = 2000.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clock: Clock,
    /// It is another player's, and shows only near its end.
    pub is_quiet: bool,
}

/// The turn clock. It is only a guide: the server decides.
#[component]
pub fn TurnClock(&Props { clock, is_quiet }: &Props) -> Html {
    let ends_at = use_memo(clock, |clock| steady_now() + clock.ms_left as f64);
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let mut offset = Date::now() - steady_now();
        let ticking = Interval::new(500, move || {
            let before = std::mem::replace(&mut offset, Date::now() - steady_now());
            // The device has slept or its date was set, and only the server can tell which.
            if (offset - before).abs() > MOST_DRIFT_MS {
                bridge::online(OnlineIntent::Wake);
            }
            redraw.force_update();
        });
        move || drop(ticking)
    });
    let seconds = ((*ends_at - steady_now()) / 1000.0).ceil().clamp(0.0, clock.seconds.into());
    let is_urgent = seconds <= URGENT_SECONDS.min(f64::from(clock.seconds) / 2.0);
    if is_quiet && seconds > QUIET_ABOVE_SECONDS {
        return crate::parts::nothing();
    }
    html! {
        <svg class={classes!("clock", is_urgent.then_some("urgent"))} viewBox="-24 -24 48 48" role="img"
            aria-label={t!("clock-left", seconds = seconds)}>
            <circle r="21" />
            <circle class="clock-hand" r="21" pathLength={clock.seconds.to_string()} transform="rotate(-90)"
                stroke-dasharray={format!("{seconds} 1000")} />
            if seconds < 100.0 {
                <text y="6">{ seconds }</text>
            } else {
                <text class="minutes" y="5">{ format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60) }</text>
            }
        </svg>
    }
}
