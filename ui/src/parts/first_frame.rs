//! For a screen with many boards, which would hold up its first frame.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

const FRAME_MS: u32 = 30;

/// False until the component has been on the screen once.
#[hook]
pub fn use_has_been_drawn() -> bool {
    let has_been_drawn = use_state(|| false);
    use_effect_with(has_been_drawn.setter(), |has_been_drawn| {
        let has_been_drawn = has_been_drawn.clone();
        let timer = Timeout::new(FRAME_MS, move || has_been_drawn.set(true));
        || drop(timer)
    });
    *has_been_drawn
}
