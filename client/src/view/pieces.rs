//! Where the pieces stand.

use ludo_core::{BySeat, Position, Step};

/// Each seat's steps. An empty seat has none.
pub type Pieces = BySeat<Vec<Step>>;

pub(crate) fn pieces_of(position: &Position) -> Pieces {
    BySeat::from_fn(|seat| position.pieces(seat).to_vec())
}
