//! The chart of how often each face fell.

use ludo_client::presentation::Cast;
use ludo_client::view::Faces;
use ludo_core::engine::Die;
use yew::prelude::*;

use crate::parts::{DieFace, Token};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub faces: Faces,
}

/// How often each face fell for a player, in front of the range that fair dice keep to.
#[component]
pub fn FacesChart(Props { cast, faces }: &Props) -> Html {
    let top = faces.counts.into_iter().fold(faces.high, u32::max).max(1);
    let height = |count: u32| format!("{:.1}%", f64::from(count) * 100.0 / f64::from(top));
    let bar = |(die, count): (Die, u32)| {
        html! {
            <li>
                <span class="spoken">{ t!("faces-bar", face = die.get(), count = count) }</span>
                <span class="faces-plot" aria-hidden="true">
                    <i class="faces-range" style={format!("bottom:{};height:{}", height(faces.low), height(faces.high - faces.low))} />
                    <i class="faces-bar" style={format!("height:{}", height(count))}><b>{ count }</b></i>
                </span>
                <DieFace die={Some(die)} />
            </li>
        }
    };
    let rolls: u32 = faces.counts.iter().sum();
    html! {
        <figure class="faces card">
            <figcaption>
                <Token colour={cast.colour(faces.seat)} />
                <span>
                    <b>{ cast.full_name(faces.seat) }</b>
                    <small>{ t!("faces-range", rolls = rolls, low = faces.low, high = faces.high) }</small>
                </span>
            </figcaption>
            <ol class={cast.colour(faces.seat).key()}>{ for Die::ALL.into_iter().zip(faces.counts).map(bar) }</ol>
        </figure>
    }
}
