//! The boards: their tracks, lanes and marked squares.

use serde::{Deserialize, Serialize};

use crate::{Seat, Step};

/// The shape of a board: its track, and where each seat's steps lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Board {
    /// The 15×15 board with 52 track squares, four lanes and one home.
    Cross,
    /// The 11×11 board with 40 track squares, and four home squares for each side.
    Duel,
}

/// A square of the shared track, counted clockwise from seat 0's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square's number.
    pub const fn get(self) -> u8 {
        self.0
    }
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
    last_on_track: i8,
    first_at_home: i8,
}

#[rustfmt::skip]
const CROSS: Shape = Shape {
    size: 15,
    quarter: &[
        (6, 13), (6, 12), (6, 11), (6, 10), (6, 9),
        (5, 8), (4, 8), (3, 8), (2, 8), (1, 8), (0, 8), (0, 7), (0, 6),
    ],
    lane: &[(7, 13), (7, 12), (7, 11), (7, 10), (7, 9), (7, 8)],
    last_on_track: 50,
    first_at_home: 56,
};

const DUEL: Shape = Shape {
    size: 11,
    quarter: &[(4, 10), (4, 9), (4, 8), (4, 7), (4, 6), (3, 6), (2, 6), (1, 6), (0, 6), (0, 5)],
    lane: &[(5, 9), (5, 8), (5, 7), (5, 6)],
    last_on_track: 39,
    first_at_home: 40,
};

/// How far the cross board's stars lie after each start.
const STAR: i8 = 8;

impl Board {
    #[inline]
    const fn shape(self) -> &'static Shape {
        match self {
            Self::Cross => &CROSS,
            Self::Duel => &DUEL,
        }
    }

    #[inline]
    const fn quarter(self) -> i8 {
        self.shape().quarter.len() as i8
    }

    /// The number of cells along each side.
    pub const fn size(self) -> u8 {
        self.shape().size
    }

    /// The step that no piece may go past: 56 on the cross board, 43 in Duel.
    #[inline]
    pub const fn last_step(self) -> Step {
        Step(self.shape().last_on_track + self.shape().lane.len() as i8)
    }

    /// Every step of a piece's way, from the start to the last.
    pub fn steps(self) -> impl Iterator<Item = Step> + Clone {
        (0..=self.last_step().0).map(Step)
    }

    /// Whether a piece on this step stands on the shared track.
    #[inline]
    pub const fn is_on_track(self, step: Step) -> bool {
        step.0 >= 0 && step.0 <= self.shape().last_on_track
    }

    /// Whether a piece on this step counts as home.
    #[inline]
    pub const fn is_home(self, step: Step) -> bool {
        step.0 >= self.shape().first_at_home
    }

    /// Whether this step, for any seat, is on a square with a star.
    #[inline]
    pub const fn is_star(self, step: Step) -> bool {
        matches!(self, Self::Cross) && self.is_on_track(step) && step.0 % self.quarter() == STAR
    }

    /// Whether this step, for any seat, is on a star or on one of the four starts.
    #[inline]
    pub(crate) const fn is_marked(self, step: Step) -> bool {
        const QUARTER: u64 = 1 | 1 << STAR;
        const MARKED: u64 = QUARTER | QUARTER << 13 | QUARTER << 26 | QUARTER << 39;
        matches!(self, Self::Cross) && MARKED << 1 >> step.progress() & 1 == 1
    }

    /// The track square that `seat` reaches on `step`. None in base, in a lane or at home.
    #[inline]
    pub fn square(self, seat: Seat, step: Step) -> Option<Square> {
        self.is_on_track(step).then(|| Square(self.recount(seat, step, Seat::Red).0 as u8))
    }

    /// The number that `other` gives to the square of `seat`'s track step. It is past the end of
    /// the track where `other` turns into its lane first.
    #[inline]
    pub(crate) const fn recount(self, seat: Seat, step: Step, other: Seat) -> Step {
        let quarters = (seat.index() + 4 - other.index()) % 4;
        let count = step.0 + self.quarter() * quarters as i8;
        let lap = 4 * self.quarter();
        Step(if count >= lap { count - lap } else { count })
    }

    /// Where `seat`'s piece on `step` is drawn. None in base or past the last step.
    pub fn cell(self, seat: Seat, step: Step) -> Option<Cell> {
        let shape = self.shape();
        let (turns, (x, y)) = match self.square(seat, step) {
            Some(Square(square)) => {
                let (square, quarter) = (usize::from(square), shape.quarter.len());
                (square / quarter, shape.quarter[square % quarter])
            }
            None => {
                let along = usize::try_from(step.0 - shape.last_on_track - 1).ok()?;
                (seat.index(), *shape.lane.get(along)?)
            }
        };
        let turn = |cell: Cell, _| Cell { x: shape.size - 1 - cell.y, y: cell.x };
        Some((0..turns).fold(Cell { x, y }, turn))
    }
}
