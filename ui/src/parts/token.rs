//! A piece's shape and colour, off the board.

use ludo_core::Piece;
use yew::prelude::*;

use crate::colour::Colour;

/// A colour's shape about the origin, to fit a square of 40, with a piece's number on it.
pub fn shape(colour: Colour, piece: Option<Piece>) -> Html {
    let (outline, baseline) = match colour {
        Colour::Red | Colour::White => ("M16.5 0a16.5 16.5 0 11-33 0 16.5 16.5 0 0133 0z", "7.5"),
        Colour::Green => ("M-3-17.5q3-5 6 0l16 28q2.5 5-3 5h-32q-5.5 0-3-5z", "10.5"),
        Colour::Yellow | Colour::Black => {
            ("M-10-15h20q5 0 5 5v20q0 5-5 5h-20q-5 0-5-5v-20q0-5 5-5z", "7.5")
        }
        Colour::Blue => {
            ("M-3-18.5q3-3 6 0L18.5-3q3 3 0 6L3 18.5q-3 3-6 0L-18.5 3q-3-3 0-6z", "7.5")
        }
    };
    html! {
        <g class={classes!("shape", colour.key())}>
            <path class="shape-shadow" d={outline} transform="translate(0 2.5)" />
            <path class="shape-halo" d={outline} />
            <path class="shape-body" d={outline} />
            if let Some(piece) = piece {
                <text y={baseline}>{ piece.index() + 1 }</text>
            }
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub colour: Colour,
    #[prop_or_default]
    pub piece: Option<Piece>,
}

/// A piece off the board, beside a name or on a button.
#[component]
pub fn Token(props: &Props) -> Html {
    html! {
        <svg class="token" viewBox="-23 -23 46 46" aria-hidden="true">{ shape(props.colour, props.piece) }</svg>
    }
}
