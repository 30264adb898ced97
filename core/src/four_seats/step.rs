//! A step on a board of four arms.

use serde::{Deserialize, Serialize};

use crate::engine::{self, OutOfRange};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Step(i8);

impl Step {
    pub const BASE: Self = Self::narrow(engine::Step::BASE);
    pub const START: Self = Self::narrow(engine::Step::START);

    #[inline]
    pub const fn get(self) -> i8 {
        self.0
    }

    #[inline]
    pub const fn progress(self) -> u8 {
        self.widen().progress()
    }

    #[inline]
    pub(super) const fn widen(self) -> engine::Step {
        engine::Step(self.0)
    }

    #[inline]
    pub(super) const fn narrow(wide: engine::Step) -> Self {
        Self(wide.0)
    }
}

impl TryFrom<i64> for Step {
    type Error = OutOfRange;

    fn try_from(step: i64) -> Result<Self, OutOfRange> {
        let last = engine::Board::Cross.last_step().get();
        OutOfRange::check("step", step, -1, last.into()).map(|step| Self(step as i8))
    }
}
