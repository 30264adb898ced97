//! The impact of a capture, and the burst of a piece that comes home.

use ludo_client::presentation::{Burst, Colour};
use yew::prelude::*;

use super::layout::{Crop, Viewpoint};

const RAYS: usize = 12;

pub fn burst(burst: Burst, view: Viewpoint, frame: Crop) -> Html {
    let (kind, seat, step, scale) = match burst {
        Burst::Capture(seat, step) => ("impact", seat, step, 1.0),
        Burst::Home(seat, step) => ("homecoming", seat, step, 1.3),
    };
    let ray = |index: usize| {
        let (class, d) = match burst {
            Burst::Capture(..) if index.is_multiple_of(2) => ("ray", "M-7-34L0-78 7-34z"),
            Burst::Capture(..) => ("ray gold", "M-6-34L0-60 6-34z"),
            Burst::Home(..) if index.is_multiple_of(2) => {
                ("ray gold", "M0-80l4 9 9 4-9 4-4 9-4-9-9-4 9-4z")
            }
            Burst::Home(..) => ("ray", "M0-56a6 6 0 11-.1 0z"),
        };
        html! { <path {class} {d} transform={format!("rotate({})", index * 360 / RAYS)} /> }
    };
    let style = format!("transform:{}", frame.transform_to(view.centre(seat, step), scale));
    html! {
        <div class={classes!("burst", kind, Colour::of(view.board, seat).key())} {style}>
            <div><svg viewBox="-80 -80 160 160"><circle r="36" />{ for (0..RAYS).map(ray) }</svg></div>
        </div>
    }
}
