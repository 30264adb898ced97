//! Where the players are around the screen.

use ludo_core::engine::Seat;

use crate::board::Viewpoint;

/// The plates of five or six players stand in two rows, one on each side of the board.
pub struct Side {
    pub class: &'static str,
    /// How far it is turned when the device lies flat.
    pub degrees: usize,
    /// From left to right, as the row is read.
    pub seats: Vec<Seat>,
}

/// The far side and the near one. A device that lies flat and wide has them left and right.
pub fn sides(view: Viewpoint, is_flat: bool, is_landscape: bool) -> [Side; 2] {
    let last = view.board.arms() - 1;
    let side = |class, degrees, corners: &[usize]| {
        let seat_at = |&corner: &usize| view.board.seat_after(view.seat, corner);
        Side { class, degrees, seats: corners.iter().map(seat_at).collect() }
    };
    let (far, right): (&[usize], &[usize]) = match (last, is_flat) {
        (4, true) => (&[3, 2], &[4, 3]),
        (4, false) => (&[2, 3], &[]),
        (_, true) => (&[4, 3, 2], &[5, 4, 3]),
        (_, false) => (&[2, 3, 4], &[]),
    };
    if is_flat && is_landscape {
        [side("far", 90, &[2, 1, 0]), side("near", 270, right)]
    } else {
        [side("far", 180, far), side("near", 0, &[1, 0, last])]
    }
}
