//! What moves on the board.

use ludo_core::engine::{Piece, Seat, Step};

/// Quicker hops than this would only be a shiver, so the piece then takes several squares in one.
const LEAST_ARC_MS: u32 = 65;

/// A piece that is on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motion {
    pub seat: Seat,
    pub piece: Piece,
    /// From where it stood to where it stops. With one step, it holds still there.
    pub path: Vec<Step>,
    pub ms: u32,
}

impl Motion {
    /// It has been captured, and races back to its base.
    pub fn is_retreat(&self) -> bool {
        self.path.last() == Some(&Step::BASE)
    }

    /// How many times it leaves the ground.
    pub fn arcs(&self) -> u32 {
        (self.path.len() as u32 - 1).min((self.ms / LEAST_ARC_MS).max(1))
    }
}

/// What has just happened on a step of this seat's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    Capture(Seat, Step),
    Home(Seat, Step),
}
