//! The sheet that lists the game's rolls and moves.

use ludo_client::view::Happening;
use ludo_core::AfterRoll;
use yew::prelude::*;

use super::props::ViewProps;
use crate::parts::{SheetFrame, Token};
use crate::words::Cast;

/// The last turns, the newest first.
#[component]
pub fn Log(ViewProps { view }: &ViewProps) -> Html {
    let cast = Cast::new(view.rules, &view.players);
    // A move's line names its dice, so a roll needs its own only until it is played.
    let has_a_line = |&(age, happening): &(usize, &Happening)| {
        age == 0
            || !matches!(
                happening,
                Happening::Rolled { then: AfterRoll::Move | AfterRoll::ThrowGoesOn, .. }
            )
    };
    let line = |(_, happening): (usize, &Happening)| {
        html! { <li><Token colour={cast.colour(happening.seat())} /><span>{ cast.tell(happening) }</span></li> }
    };
    html! {
        <SheetFrame title={t!("log")}>
            if view.log.is_empty() {
                <p class="empty">{ t!("log-empty") }</p>
            } else {
                <ol class="log card rows">{ for view.log.iter().rev().enumerate().filter(has_a_line).map(line) }</ol>
            }
        </SheetFrame>
    }
}
