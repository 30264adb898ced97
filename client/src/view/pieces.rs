//! Where the pieces stand.

use ludo_core::engine::{Board, BySeat, Position, Rules, Seat, Step};

/// Each seat's steps. An empty seat has none.
pub type Pieces = BySeat<Vec<Step>>;

pub(crate) fn pieces_of(position: &Position) -> Pieces {
    BySeat::from_fn(position.board().arms(), |seat| position.pieces(seat).to_vec())
}

/// How many squares these pieces have come in all. Coming out counts as one.
pub fn squares_travelled(steps: &[Step]) -> u32 {
    steps.iter().map(|step| u32::from(step.progress())).sum()
}

/// How many squares one player's pieces have come once all are home.
pub fn squares_to_finish(rules: Rules, board: Board) -> u32 {
    // Home is one square for all the pieces, or a square for each.
    let homes: Vec<Step> = board.steps().filter(|&step| board.is_home(step)).collect();
    homes.iter().cycle().take(rules.pieces()).map(|step| u32::from(step.progress())).sum()
}

/// How far a player has come, together with any partner.
pub fn side_travelled(rules: Rules, pieces: &Pieces, seat: Seat) -> u32 {
    let side = [Some(seat), rules.partner(seat)].into_iter().flatten();
    side.map(|seat| squares_travelled(&pieces[seat])).sum()
}
