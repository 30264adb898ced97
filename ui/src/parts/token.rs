//! A piece's shape and colour, on the board and off it.

use ludo_client::presentation::Colour;
use yew::prelude::*;

/// A colour's outline about the origin, to fit a square of 40, as SVG path data.
pub fn outline(colour: Colour) -> &'static str {
    match colour {
        Colour::Red | Colour::White => "M17 0a17 17 0 11-34 0 17 17 0 0134 0z",
        Colour::Green => "M-3-18.5q3-5 6 0l16 28q2.5 5-3 5h-32q-5.5 0-3-5z",
        Colour::Yellow | Colour::Black => "M-11-16h22q5 0 5 5v22q0 5-5 5h-22q-5 0-5-5v-22q0-5 5-5z",
        Colour::Blue => "M-3-18.5q3-3 6 0L18.5-3q3 3 0 6L3 18.5q-3 3-6 0L-18.5 3q-3-3 0-6z",
        Colour::Purple => {
            "M-6.5-19h13q2.5 0 2.5 2.5V-9h7.5q2.5 0 2.5 2.5v13q0 2.5-2.5 2.5H9v7.5q0 2.5-2.5 2.5h-13q-2.5 0-2.5-2.5V9h-7.5q-2.5 0-2.5-2.5v-13q0-2.5 2.5-2.5H-9v-7.5q0-2.5 2.5-2.5z"
        }
        Colour::Orange => {
            "M0-11.5C5-21 19-18 19-5.5 19 4 10 11 0 19-10 11-19 4-19-5.5-19-18-5-21 0-11.5z"
        }
    }
}

/// A piece as a thick counter, with its number on it.
pub fn shape(colour: Colour, number: Option<usize>) -> Html {
    let (d, baseline) = (outline(colour), if colour == Colour::Green { "10" } else { "7.5" });
    html! {
        <g class={classes!("shape", colour.key())}>
            <path class="shape-side" {d} transform="translate(0 4.5)" />
            <path class="shape-edge" {d} />
            <path class="shape-body" {d} />
            <path {d} fill="url(#gloss)" />
            if let Some(number) = number {
                <text y={baseline}>{ number }</text>
            }
        </g>
    }
}

/// The light on every piece and base, the board's wood, and each look's pattern. The page holds them once.
pub fn gradients() -> Html {
    html! {
        <svg class="spoken" aria-hidden="true">
            <linearGradient id="gloss" x2=".45" y2="1">
                <stop stop-color="#fff" stop-opacity=".34" />
                <stop offset=".5" stop-color="#fff" stop-opacity="0" />
                <stop offset=".5" stop-opacity="0" />
                <stop offset="1" stop-opacity=".1" />
            </linearGradient>
            <pattern id="garden" width="44" height="44" patternUnits="userSpaceOnUse">
                <path d="M4 20Q3 4 19 3q1 16-15 17zM40 42q1-16-15-17-1 16 15 17z" fill="#fff" opacity=".3" />
            </pattern>
            <pattern id="sea" width="40" height="22" patternUnits="userSpaceOnUse">
                <path d="M-20 11q10-10 20 0t20 0 20 0 20 0" fill="none" stroke="#fff" stroke-width="4" opacity=".32" />
            </pattern>
            <pattern id="night" width="52" height="52" patternUnits="userSpaceOnUse">
                <path d="M0 0h52v52H0z" fill="#16132e" opacity=".2" />
                <path d="M14 4l2 8 8 2-8 2-2 8-2-8-8-2 8-2zM40 33l1.5 5 5 1.5-5 1.5-1.5 5-1.5-5-5-1.5 5-1.5z" fill="#fff" opacity=".6" />
            </pattern>
            <linearGradient id="wood" x2="1" y2="1">
                <stop stop-color="#d09a58" />
                <stop offset=".5" stop-color="#ad7339" />
                <stop offset="1" stop-color="#8f5a29" />
            </linearGradient>
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub colour: Colour,
    #[prop_or_default]
    pub number: Option<usize>,
}

/// A piece off the board, beside a name or on a button.
#[component]
pub fn Token(props: &Props) -> Html {
    html! {
        <svg class="token" viewBox="-24 -22 48 48" aria-hidden="true">{ shape(props.colour, props.number) }</svg>
    }
}
