//! How a standing table's members are called and drawn.

use ludo_api::{Face, Name};
use ludo_client::presentation::words;

use crate::parts::Likeness;

/// One who has only a face goes by its emoji on the server.
pub fn member_name(name: &Name, face: Option<Face>) -> String {
    match face.filter(|face| face.emoji() == name.to_string()) {
        Some(face) => words::face(face),
        None => words::typed(name),
    }
}

pub fn likeness(face: Option<Face>) -> Likeness {
    face.map_or(Likeness::Stranger, Likeness::Person)
}
