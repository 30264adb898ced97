//! The computers' faces. A person is shown by their piece alone.

use ludo_client::Rival;
use ludo_client::presentation::{Cast, Colour};
use ludo_core::engine::Seat;
use yew::prelude::*;

use super::token::{Token, shape};

const OPEN_EYES: &str = "M-6-4v3M6-4v3";
const HAPPY_EYES: &str = "M-9-1q3-5 6 0M3-1q3-5 6 0";
const WINK: &str = "M-6-4v3M3-2h6";
const SMILE: &str = "M-6 6q6 5 12 0";
const SMIRK: &str = "M-4 8q6 1 10-3";
const GASP: &str = "M2.5 8a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0";

pub fn portrait(cast: &Cast, seat: Seat) -> Html {
    let (colour, player) = (cast.colour(seat), cast.players[seat].as_ref());
    match (cast.rival(seat), cast.level(seat)) {
        (Some(rival), _) => rival_portrait(rival, Some(colour)),
        (None, Some(_)) if player.is_some_and(|player| player.name.is_none()) => {
            computer_portrait(colour)
        }
        _ => html! { <Token {colour} /> },
    }
}

/// Its piece, with a face.
pub fn computer_portrait(colour: Colour) -> Html {
    let (eyes, mouth, place) = match colour {
        Colour::Red => (WINK, SMILE, "scale(.95)"),
        Colour::Green => (OPEN_EYES, SMILE, "translate(0 2) scale(.72)"),
        Colour::Yellow | Colour::White => (HAPPY_EYES, SMILE, "translate(0 -1)"),
        Colour::Blue | Colour::Black => (OPEN_EYES, SMIRK, "translate(0 -1) scale(.85)"),
        Colour::Purple => (OPEN_EYES, GASP, "translate(0 -1) scale(.9)"),
        Colour::Orange => (HAPPY_EYES, GASP, "translate(0 -2) scale(.9)"),
    };
    html! {
        <svg class={classes!("token", colour.key())} viewBox="-24 -22 48 48" aria-hidden="true">
            { shape(colour, None) }
            <path class="face" d={[eyes, mouth].concat()} transform={place} />
        </svg>
    }
}

/// A robot's head. At a table it has its piece on its shoulder.
pub fn rival_portrait(rival: Rival, colour: Option<Colour>) -> Html {
    const ROUND: &str = "M17 3a17 16 0 11-34 0 17 16 0 0134 0z";
    const BOX: &str = "M-10-12h20q8 0 8 8v14q0 9-9 9h-18q-9 0-9-9V-4q0-8 8-8z";
    let (paint, head, crest, face) = match rival {
        Rival::Pip => {
            ("#ffb3c7", ROUND, "M0-12q-9-1-9-9 9 0 9 9 0-9 9-9 0 8-9 9z", [OPEN_EYES, GASP])
        }
        Rival::Dash => {
            ("#ffb066", BOX, "M5-23l-12 7 6 1-3 5h4l8-8h-6z", [WINK, "M-7 5h14q-7 10-14 0"])
        }
        Rival::Bibi => {
            ("#d5b8ff", ROUND, "M-7-12a7 7 0 10-7 6zM7-12a7 7 0 117 6z", [HAPPY_EYES, SMILE])
        }
        Rival::Fang => (
            "#b9c4cf",
            BOX,
            "M-17-6l-1-15 13 10zM17-6l1-15-13 10z",
            ["M-10-5l6 3M10-5l-6 3", "M-8 5h16l-2 5-3-5h-6l-3 5z"],
        ),
        Rival::Moss => (
            "#b5d77a",
            ROUND,
            "M-21-4a21 17 0 0142 0z",
            ["M-9-2q3 3 6 0M3-2q3 3 6 0", "M-3 7q3 2 6 0"],
        ),
        Rival::Tess => (
            "#7fdad0",
            BOX,
            "M0-11a5 5 0 11.1 0z",
            ["M-2-3a5 5 0 11-10 0 5 5 0 0110 0h4a5 5 0 1110 0 5 5 0 01-10 0", SMILE],
        ),
        Rival::Nova => (
            "#9db4ff",
            ROUND,
            "M0-24l3 6 7 1-6 4 1 4h-10l1-4-6-4 7-1z",
            ["M-10-4h20v3h-20z", SMIRK],
        ),
        Rival::Rex => (
            "#ffd24a",
            BOX,
            "M-13-10l-2-12 9 6 6-8 6 8 9-6-2 12z",
            ["M-10-7l7 2M10-7l-7 2M-6-2v1M6-2v1", SMIRK],
        ),
    };
    html! {
        <svg class="token robot" viewBox="-24 -24 48 48" aria-hidden="true">
            <path d={crest} fill={paint} />
            <path d={head} fill={paint} />
            <path class="face" d={face.concat()} transform="translate(0 3)" />
            if let Some(colour) = colour {
                <g transform="translate(18 15) scale(.42)">{ shape(colour, None) }</g>
            }
        </svg>
    }
}
