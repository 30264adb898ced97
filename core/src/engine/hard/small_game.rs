//! The positions of Ludo for two players with two pieces each, which is small enough to solve.

use crate::engine::placement::Placement;
use crate::engine::{Board, Piece, Position, Rules, Seat, Seats, Step};

/// Red is to roll against yellow, after some sixes. Nothing is checked.
pub fn two_by_two(rules: Rules, stands: [[Step; 2]; 2], sixes: u8) -> Position {
    let (seats, mut placement) = ([Seat::Red, Seat::Yellow], Placement::empty(Board::Cross));
    for (seat, stand) in seats.into_iter().zip(stands) {
        for (piece, step) in Piece::ALL.into_iter().zip(stand) {
            placement.put(seat, piece, step);
        }
    }
    Position::unchecked(rules, placement, Seats::from_iter(seats), sixes)
}

/// How many sixes in a row the turn has had.
pub fn sixes(position: &Position) -> u8 {
    position.turn_so_far().1
}
