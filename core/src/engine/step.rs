//! The steps that pieces stand on, and the error for any number that is out of its range.

use serde::{Deserialize, Serialize};

/// A number that is not a seat, piece, step or die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} is not a {what}, which runs from {min} to {max}")]
pub struct OutOfRange {
    what: &'static str,
    found: i64,
    min: i64,
    max: i64,
}

impl OutOfRange {
    pub(crate) fn check(what: &'static str, found: i64, min: i64, max: i64) -> Result<i64, Self> {
        if (min..=max).contains(&found) { Ok(found) } else { Err(Self { what, found, min, max }) }
    }
}

/// How far a piece has come, counted from its own start: −1 in base, then 0 to
/// [`Board::last_step`](crate::engine::Board::last_step).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Step(pub(crate) i8);

impl Step {
    /// The square just behind a piece's own start. Only a piece that goes round again crosses it.
    pub const CORNER: Self = Self(-2);
    /// Not yet on the track.
    pub const BASE: Self = Self(-1);
    /// The square where a piece comes out.
    pub const START: Self = Self(0);
    /// The last step of the largest board.
    const MAX: Self = Self(82);
    /// Where a piece rests that the rules or an empty seat leave out. It is past every home, so no
    /// roll or capture reaches it, and a turn can treat every seat as having four pieces.
    pub(crate) const UNUSED: Self = Self(100);

    /// The step as a number.
    #[inline]
    pub const fn get(self) -> i8 {
        self.0
    }

    /// What the piece adds to its player's progress: nothing in base or on the corner, 1 on the start.
    #[inline]
    pub const fn progress(self) -> u8 {
        if self.0 < 0 { 0 } else { self.0 as u8 + 1 }
    }

    /// The step `count` squares on, with no thought of the board. From base, any count is the start.
    #[inline]
    pub(crate) fn plus(self, count: u8) -> Self {
        let on = Self(self.0.max(-1).saturating_add_unsigned(count));
        std::hint::select_unpredictable(self == Self::BASE, Self::START, on)
    }
}

impl TryFrom<i64> for Step {
    type Error = OutOfRange;

    fn try_from(step: i64) -> Result<Self, OutOfRange> {
        OutOfRange::check("step", step, Self::CORNER.0.into(), Self::MAX.0.into())
            .map(|step| Self(step as i8))
    }
}
