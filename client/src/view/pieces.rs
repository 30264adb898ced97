//! Where the pieces stand.

use ludo_core::engine::{Board, BySeat, Position, Rules, Seat, Step};

/// Each seat's steps. An empty seat has none.
pub type Pieces = BySeat<Vec<Step>>;

pub(crate) fn pieces_of(position: &Position) -> Pieces {
    BySeat::from_fn(position.board().arms(), |seat| position.pieces(seat).to_vec())
}

/// How many squares a player still has to move, together with any partner.
pub fn side_squares_left(rules: Rules, board: Board, pieces: &Pieces, seat: Seat) -> u32 {
    let side = [Some(seat), rules.partner(seat)].into_iter().flatten();
    side.map(|seat| rules.squares_left(board, &pieces[seat])).sum()
}

/// How much of the way from the base to finishing a player has come. It is 100 only at the end.
pub fn percent_done(rules: Rules, board: Board, steps: &[Step]) -> u32 {
    let whole = rules.squares_left(board, &vec![Step::BASE; steps.len()]).max(1);
    100 * whole.saturating_sub(rules.squares_left(board, steps)) / whole
}
