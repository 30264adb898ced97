//! A die, lying still or tumbling.

use ludo_core::engine::Die;
use yew::prelude::*;

/// Each face's pips on a grid of three by three, in reading order.
const PIPS: [&[u8]; 6] =
    [&[4], &[0, 8], &[0, 4, 8], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// None before the first roll.
    pub die: Option<Die>,
    /// It is one of two, and has been played.
    #[prop_or_default]
    pub is_spent: bool,
}

/// Dots of no length, which the stroke's round caps draw.
fn pips(face: u8) -> Html {
    let dot = |&at: &u8| format!("M{} {}h0", 27 + 23 * (at % 3), 27 + 23 * (at / 3));
    html! { <path class="pips" d={PIPS[usize::from(face - 1)].iter().map(dot).collect::<String>()} /> }
}

/// The same for whoever rolled. Only its side takes the colour around it.
#[component]
pub fn DieFace(&Props { die, is_spent }: &Props) -> Html {
    html! {
        <svg class={classes!("die", is_spent.then_some("spent"))} viewBox="0 0 100 108" aria-hidden="true">
            <rect class="side" y="6" width="100" height="102" rx="21" />
            <rect class="face" x="1.5" y="1.5" width="97" height="97" rx="20" />
            if let Some(die) = die {
                { pips(die.get()) }
            } else {
                <path class="unrolled" d={crate::board::STAR} transform="translate(50 51) scale(2)" />
            }
        </svg>
    }
}

/// A cube that comes to rest with `die` in front. Opposite faces add up to seven.
#[component]
pub fn RollingDie(&Props { die, .. }: &Props) -> Html {
    let front = die.map_or(1, Die::get);
    let others = [1, 2, 3].into_iter().filter(|&low| low != front && low != 7 - front);
    let faces = [front].into_iter().chain(others).flat_map(|face| [face, 7 - face]);
    html! {
        <span class="rolling-die">
            <span class="cube">
                for face in faces {
                    <span><svg viewBox="0 0 100 100" aria-hidden="true">{ pips(face) }</svg></span>
                }
            </span>
        </span>
    }
}
