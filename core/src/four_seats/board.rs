//! The two first boards, and the grids that they are drawn on.

use serde::{Deserialize, Serialize};

use super::{Seat, Square, Step};

mirror_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    Board { Cross, Duel }
}

/// A cell of the board's grid, from the top left, with seat 0's base at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the top.
    pub y: u8,
}

/// Seat 0's quarter of a board. The other seats' quarters are turns of it.
struct Shape {
    size: u8,
    quarter: &'static [(u8, u8)],
    /// The steps after the track, to the last one.
    lane: &'static [(u8, u8)],
}

#[rustfmt::skip]
const CROSS: Shape = Shape {
    size: 15,
    quarter: &[
        (6, 13), (6, 12), (6, 11), (6, 10), (6, 9),
        (5, 8), (4, 8), (3, 8), (2, 8), (1, 8), (0, 8), (0, 7), (0, 6),
    ],
    lane: &[(7, 13), (7, 12), (7, 11), (7, 10), (7, 9), (7, 8)],
};

const DUEL: Shape = Shape {
    size: 11,
    quarter: &[(4, 10), (4, 9), (4, 8), (4, 7), (4, 6), (3, 6), (2, 6), (1, 6), (0, 6), (0, 5)],
    lane: &[(5, 9), (5, 8), (5, 7), (5, 6)],
};

impl Board {
    const fn shape(self) -> &'static Shape {
        match self {
            Self::Cross => &CROSS,
            Self::Duel => &DUEL,
        }
    }

    /// The number of cells along each side.
    pub const fn size(self) -> u8 {
        self.shape().size
    }

    pub const fn last_step(self) -> Step {
        Step::narrow(self.widen().last_step())
    }

    pub fn steps(self) -> impl Iterator<Item = Step> + Clone {
        self.widen().steps().map(Step::narrow)
    }

    pub const fn is_on_track(self, step: Step) -> bool {
        self.widen().is_on_track(step.widen())
    }

    pub const fn is_home(self, step: Step) -> bool {
        self.widen().is_home(step.widen())
    }

    pub const fn is_star(self, step: Step) -> bool {
        self.widen().is_star(step.widen())
    }

    pub fn square(self, seat: Seat, step: Step) -> Option<Square> {
        self.widen().square(seat.widen(), step.widen())
    }

    /// Where `seat`'s piece on `step` is drawn. None in base or past the last step.
    pub fn cell(self, seat: Seat, step: Step) -> Option<Cell> {
        let shape = self.shape();
        let (turns, (x, y)) = match self.square(seat, step) {
            Some(square) => {
                let (square, quarter) = (usize::from(square.get()), shape.quarter.len());
                (square / quarter, shape.quarter[square % quarter])
            }
            None => {
                let along =
                    usize::try_from(step.get() - self.widen().last_on_track().get() - 1).ok()?;
                (seat.index(), *shape.lane.get(along)?)
            }
        };
        let turn = |cell: Cell, _| Cell { x: shape.size - 1 - cell.y, y: cell.x };
        Some((0..turns).fold(Cell { x, y }, turn))
    }
}
