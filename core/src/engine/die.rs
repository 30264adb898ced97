//! A die, a throw of one or more, and the throws that can fall.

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

/// The dice that are played together: one, or two, or in Duel a run of sixes and the die that ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Throw {
    sixes_before: u32,
    /// The first of two dice.
    first: Option<Die>,
    last: Die,
}

impl Throw {
    #[inline]
    pub(crate) const fn single(die: Die) -> Self {
        Self { sixes_before: 0, first: None, last: die }
    }

    #[inline]
    pub(crate) const fn pair(first: Die, last: Die) -> Self {
        Self { sixes_before: 0, first: Some(first), last }
    }

    /// Adds a die to a throw of nothing but sixes.
    pub(crate) const fn and(self, die: Die) -> Self {
        Self { sixes_before: self.sixes_before.saturating_add(1), last: die, ..self }
    }

    /// The die that was rolled last.
    #[inline]
    pub const fn last(self) -> Die {
        self.last
    }

    /// The dice in the order that they fell.
    pub fn dice(self) -> impl Iterator<Item = Die> + Clone {
        iter::repeat_n(Die::SIX, self.sixes_before as usize).chain(self.first).chain([self.last])
    }
}

/// The throws that can fall at a roll, each with the number of equally likely ways in which it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throws(&'static [(Throw, u8)]);

const FACES: [(Throw, u8); 6] = {
    let (mut faces, mut at) = ([(Throw::single(Die::ONE), 1); 6], 0);
    while at < faces.len() {
        faces[at].0 = Throw::single(Die::ALL[at]);
        at += 1;
    }
    faces
};

/// Two different faces stand for both of their orders.
const PAIRS: [(Throw, u8); 21] = {
    let (mut pairs, mut at, mut low, mut high) = ([FACES[0]; 21], 0, 0, 0);
    while at < pairs.len() {
        pairs[at] = (Throw::pair(Die::ALL[low], Die::ALL[high]), if low == high { 1 } else { 2 });
        (low, high) = if low == high { (0, high + 1) } else { (low + 1, high) };
        at += 1;
    }
    pairs
};

impl Throws {
    pub(crate) const TWO_DICE: Self = Self(&PAIRS);
    pub(crate) const ONE_DIE: Self = Self(&FACES);
    /// Those that end a run of sixes.
    pub(crate) const NO_SIX: Self = Self(FACES.split_at(5).0);

    /// Each throw with its chance. The chances add up to 1.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Throw, f32)> + Clone {
        let all = self.ways() as f32;
        self.0.iter().map(move |&(throw, ways)| (throw, f32::from(ways) / all))
    }

    /// One of them, by chance. `random_below` must give each number under its argument equally often.
    #[inline]
    pub fn pick(self, random_below: impl FnOnce(usize) -> usize) -> Throw {
        let mut way = random_below(self.ways());
        for &(throw, ways) in self.0 {
            let Some(later) = way.checked_sub(ways.into()) else { return throw };
            way = later;
        }
        self.0[0].0
    }

    #[inline]
    fn ways(self) -> usize {
        self.0.iter().map(|&(_, ways)| usize::from(ways)).sum()
    }
}
