//! Faces, alone and in a ring of a colour.

use ludo_client::presentation::recap::Mood;
use ludo_client::presentation::{Cast, Colour};
use ludo_client::{Face, Person, Rival};
use ludo_core::engine::{Board, Seat};
use yew::prelude::*;

use super::face_art::{self, Art, Figure, Layer};
use super::token::shape;

/// Whose face it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    Person(Face),
    Stranger,
    Computer,
    Rival(Rival),
}

impl Likeness {
    pub fn at(cast: &Cast, seat: Seat) -> Self {
        match (cast.rival(seat), cast.level(seat)) {
            (Some(rival), _) => Self::Rival(rival),
            (None, Some(_)) => Self::Computer,
            (None, None) => cast.face(seat).map_or(Self::Stranger, Self::Person),
        }
    }
}

/// A face in its ring, with no piece.
pub fn face(likeness: Likeness, colour: Option<Colour>) -> Html {
    framed(likeness, Mood::Calm, colour, None)
}

pub fn face_of(person: &Person) -> Html {
    let colour = person.colour.map(|seat| Colour::of(Board::SixArms, seat));
    face(person.face.map_or(Likeness::Stranger, Likeness::Person), colour)
}

/// At a table, a face has its piece on its shoulder, so colour is never the only sign.
pub fn portrait(cast: &Cast, seat: Seat, mood: Mood) -> Html {
    framed(Likeness::at(cast, seat), mood, Some(cast.colour(seat)), Some(cast.colour(seat)))
}

/// The same in a lobby, where a seat may yet get another colour.
pub fn seated_face(likeness: Likeness, colour: Colour) -> Html {
    framed(likeness, Mood::Calm, Some(colour), Some(colour))
}

fn framed(likeness: Likeness, mood: Mood, ring: Option<Colour>, piece: Option<Colour>) -> Html {
    html! {
        <svg class={classes!("token", "portrait", ring.map_or("plain", Colour::key))} viewBox="-24 -24 48 48" aria-hidden="true">
            <Medallion {likeness} {mood} />
            if let Some(colour) = piece {
                <g transform="translate(17 16) scale(.4)">{ shape(colour, None) }</g>
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub likeness: Likeness,
    pub mood: Mood,
}

/// A face on its disc, inside a larger picture. It has a radius of 24.
#[component]
pub fn Medallion(&Props { likeness, mood }: &Props) -> Html {
    let art = match likeness {
        Likeness::Person(face) => face_art::of_person(face),
        Likeness::Stranger => face_art::of_stranger(),
        Likeness::Computer => face_art::of_computer(),
        Likeness::Rival(rival) => face_art::of_rival(rival),
    };
    let mood_name = match mood {
        Mood::Calm => "calm",
        Mood::Grin => "grin",
        Mood::Wince => "wince",
    };
    html! {
        <g class={classes!("medallion", mood_name)}>
            <circle r="22.5" />
            <g transform="scale(.78)">{ for art.layers.iter().map(layer) }{ features(&art, mood) }</g>
        </g>
    }
}

fn layer(&Layer { paint, figure, is_outlined, is_paired }: &Layer) -> Html {
    let class = (!is_outlined).then_some("patch");
    let draw = |transform: Option<&'static str>| match figure {
        Figure::Path(d) => html! { <path {class} {d} fill={paint} {transform} /> },
        Figure::Oval(x, y, wide, high) => {
            let [cx, cy, rx, ry] = [x, y, wide, high].map(|number| number.to_string());
            html! { <ellipse {class} {cx} {cy} {rx} {ry} fill={paint} {transform} /> }
        }
    };
    html! { <>{ draw(None) }{ is_paired.then(|| draw(Some("scale(-1 1)"))) }</> }
}

fn features(art: &Art, mood: Mood) -> Html {
    let (x, y) = art.eye;
    let (eyes, mouth) = match (mood, art.calm) {
        (Mood::Calm, Some(d)) => return html! { <path class="features" {d} /> },
        (Mood::Calm, None) => (["m0-1v2", "m0-1v2"], "m-4 0q4 4 8 0"),
        (Mood::Grin, _) => (["m-3 1q3-5 6 0", "m-3 1q3-5 6 0"], "m-5 0h10q-1 5-5 5t-5-5z"),
        (Mood::Wince, _) => (["m-2-3l4 3-4 3", "m2-3l-4 3 4 3"], "m-5 3q2.5-4 5-1t5-1"),
    };
    html! {
        <>
            <path class="features eyes" d={format!("M-{x} {y}{}M{x} {y}{}", eyes[0], eyes[1])} />
            if let Some(y) = art.mouth_y {
                <path class="features mouth" d={format!("M0 {y}{mouth}")} />
            }
        </>
    }
}
