//! What the last moves have left on the board.

use ludo_client::presentation::{Colour, recap::Trace};
use ludo_core::engine::Rules;
use yew::prelude::*;

use super::layout::Viewpoint;
use crate::parts::outline;

const STARBURST: &str =
    "M0-23l6 10 11-4-3 11 10 6-11 5 4 12-12-4-5 10-5-10-12 4 4-12-11-5 10-6-3-11 11 4z";

pub fn trace(trace: &Trace, rules: Rules, view: Viewpoint) -> Html {
    let key = |seat| Colour::of(view.board, seat).key();
    match *trace {
        Trace::Trail { seat, piece, from, ref path } => {
            let point = |step| view.stand(rules, seat, piece, step);
            let start = point(from);
            let mut d = format!("M{:.1} {:.1}", start.x, start.y);
            for at in path.iter().copied().map(point) {
                d += &format!("L{:.1} {:.1}", at.x, at.y);
            }
            html! {
                <g class={classes!("trail", key(seat))}>
                    <path class="trail-edge" d={d.clone()} />
                    <path class="trail-line" {d} />
                    <path class="trail-start" d={outline(Colour::of(view.board, seat))} transform={start.translate() + " scale(.45)"} />
                </g>
            }
        }
        Trace::Capture { victim, captor, step } => {
            // On the square's corner, it shows beside the piece that stands there now.
            let at = view.centre(captor, step).plus((-0.42, -0.45));
            html! {
                <g class={classes!("capture-mark", key(victim))} transform={at.translate()}>
                    <path class="capture-mark-burst" d={STARBURST} />
                    <path d={outline(Colour::of(view.board, victim))} transform="rotate(-18) scale(.5)" />
                </g>
            }
        }
    }
}
