//! A die, and a throw of one or more.

use std::{fmt, iter};

use serde::{Deserialize, Serialize};

use crate::engine::OutOfRange;

/// A face of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Die(u8);

impl Die {
    /// The faces from one to six.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// The face that may bring a piece out under [`Switch::OneReleases`](crate::engine::Switch).
    pub const ONE: Self = Self(1);
    /// The face that brings a piece out and rolls again.
    pub const SIX: Self = Self(6);

    /// The number of pips, from 1 to 6.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<i64> for Die {
    type Error = OutOfRange;

    fn try_from(pips: i64) -> Result<Self, OutOfRange> {
        OutOfRange::check("die", pips, 1, 6).map(|pips| Self(pips as u8))
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The dice that one move plays: a single die, or in Duel a run of sixes and the die that ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    sixes_before: u32,
    last: Die,
}

impl Throw {
    #[inline]
    pub(crate) const fn single(die: Die) -> Self {
        Self { sixes_before: 0, last: die }
    }

    /// Adds a die to a throw of nothing but sixes.
    pub(crate) const fn and(self, die: Die) -> Self {
        Self { sixes_before: self.sixes_before.saturating_add(1), last: die }
    }

    /// The die that was rolled last.
    #[inline]
    pub const fn last(self) -> Die {
        self.last
    }

    /// The dice in the order that they fell.
    pub fn dice(self) -> impl Iterator<Item = Die> + Clone {
        iter::repeat_n(Die::SIX, self.sixes_before as usize).chain([self.last])
    }
}
