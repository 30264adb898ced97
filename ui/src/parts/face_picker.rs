//! The choice of a face, and of a colour.

use ludo_client::Face;
use ludo_client::presentation::{Colour, words};
use ludo_core::engine::{Board, Seat};
use yew::prelude::*;

use super::{Likeness, Segmented, Token, face};

pub fn face_picker(chosen: Option<Face>, onchange: Callback<Face>) -> Html {
    let options: Vec<_> = Face::all().map(|own| (Some(own), words::face(own))).collect();
    let pictures: Vec<_> = Face::all().map(|own| face(Likeness::Person(own), None)).collect();
    html! {
        <Segmented<Option<Face>> look="pictures" label={t!("person-face")} {options} {pictures} {chosen}
            onchange={move |face: Option<Face>| face.into_iter().for_each(|face| onchange.emit(face))} />
    }
}

pub fn colour_picker(
    board: Board,
    seats: &[Seat],
    chosen: Option<Seat>,
    onchange: Callback<Seat>,
) -> Html {
    let options: Vec<_> =
        seats.iter().map(|&seat| (Some(seat), words::colour(Colour::of(board, seat)))).collect();
    let pictures: Vec<_> =
        seats.iter().map(|&seat| html! { <Token colour={Colour::of(board, seat)} /> }).collect();
    html! {
        <Segmented<Option<Seat>> look="pictures colours" label={t!("person-colour")} {options} {pictures} {chosen}
            onchange={move |seat: Option<Seat>| seat.into_iter().for_each(|seat| onchange.emit(seat))} />
    }
}
