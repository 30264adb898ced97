//! The four seats, sets of them, and a value for each.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::engine::{self, OutOfRange};
mirror_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
    #[serde(try_from = "i64", into = "u8")]
    Seat { Red, Green, Yellow, Blue }
}

impl Seat {
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];
    pub const WHITE: Self = Self::Red;
    pub const BLACK: Self = Self::Yellow;
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
    #[inline]
    #[must_use]
    pub const fn clockwise(self, count: usize) -> Self {
        Self::ALL[self.index().wrapping_add(count) % 4]
    }
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.clockwise(2)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.index())
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat as u8
    }
}

impl TryFrom<i64> for Seat {
    type Error = OutOfRange;

    fn try_from(index: i64) -> Result<Self, OutOfRange> {
        OutOfRange::check("seat", index, 0, 3).map(|index| Self::ALL[index as usize])
    }
}
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    pub const ALL: Self = Self(0b1111);
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::ALL.into_iter().filter(move |&seat| self.contains(seat))
    }
    #[inline]
    pub const fn after(self, seat: Seat) -> Seat {
        Seat::narrow(self.widen().after(seat.widen()))
    }

    pub(super) const fn widen(self) -> engine::Seats {
        engine::Seats(self.0)
    }

    pub(super) const fn narrow(wide: engine::Seats) -> Self {
        Self(wide.0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self::narrow(seats.into_iter().map(Seat::widen).collect())
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BySeat<T>(pub [T; 4]);

impl<T> BySeat<T> {
    #[inline]
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(value))
    }
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        Seat::ALL.into_iter().zip(&self.0)
    }

    pub(super) fn widen<U: Default>(&self, widen: impl FnMut(&T) -> U) -> engine::BySeat<U> {
        self.0.each_ref().map(widen).into()
    }

    pub(super) fn narrow<U>(wide: &engine::BySeat<U>, mut narrow: impl FnMut(&U) -> T) -> Self {
        Self::from_fn(|seat| narrow(&wide[seat.widen()]))
    }
}

impl<T> BySeat<Option<T>> {
    pub fn present(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        self.iter().filter_map(|(seat, value)| Some((seat, value.as_ref()?)))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
