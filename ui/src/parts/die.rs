//! A die's face.

use ludo_core::Die;
use yew::prelude::*;

/// Each face's pips on a grid of three by three, in reading order.
const PIPS: [&[u8]; 6] =
    [&[4], &[0, 8], &[0, 4, 8], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// None before the first roll.
    pub die: Option<Die>,
    #[prop_or_default]
    pub is_tumbling: bool,
}

/// Always dark pips on white, whoever rolled. Only its rim takes the colour around it.
#[component]
pub fn DieFace(&Props { die, is_tumbling }: &Props) -> Html {
    let pips = die.map_or(&[][..], |die| PIPS[usize::from(die.get() - 1)]);
    let pip = |&at: &u8| {
        let [x, y] = [at % 3, at / 3].map(|along| (27 + 23 * along).to_string());
        html! { <circle class="pip" cx={x} cy={y} r="8.5" /> }
    };
    html! {
        <svg class={classes!("die", is_tumbling.then_some("tumbling"))} viewBox="0 0 100 106" aria-hidden="true">
            <rect class="side" x="2" y="9" width="96" height="96" rx="24" />
            <rect class="face" x="3" y="3" width="94" height="94" rx="23" />
            { for pips.iter().map(pip) }
            if die.is_none() {
                <path class="unrolled" d={crate::board::STAR} transform="translate(50 51) scale(2)" />
            }
        </svg>
    }
}
