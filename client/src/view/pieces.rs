//! Where the pieces stand.

use ludo_core::engine::{Board, BySeat, Position, Rules, Seat, Step};

/// Each seat's steps. An empty seat has none.
pub type Pieces = BySeat<Vec<Step>>;

pub(crate) fn pieces_of(position: &Position) -> Pieces {
    BySeat::from_fn(position.board().arms(), |seat| position.pieces(seat).to_vec())
}

/// The steps of a player's pieces, of both their colours where they have two.
pub fn own_steps(rules: Rules, pieces: &Pieces, seat: Seat) -> Vec<Step> {
    rules.colours_of(seat).iter().flat_map(|colour| pieces[colour].iter().copied()).collect()
}

/// How many squares a player still has to move, together with any partner.
pub fn side_squares_left(rules: Rules, board: Board, pieces: &Pieces, seat: Seat) -> u32 {
    let side = [Some(rules.player_of(seat)), rules.partner(seat)].into_iter().flatten();
    side.map(|seat| rules.squares_left(board, &own_steps(rules, pieces, seat))).sum()
}

/// How much of the way from the base to finishing a player has come. It is 100 only at the end.
pub fn percent_done(rules: Rules, board: Board, steps: &[Step]) -> u32 {
    let whole = rules.squares_left(board, &vec![Step::BASE; steps.len()]).max(1);
    100 * whole.saturating_sub(rules.squares_left(board, steps)) / whole
}
