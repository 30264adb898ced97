//! The four seats, sets of them, and a value for each.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::OutOfRange;

/// A place at the board. Seats play clockwise, and are 0 to 3 in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub enum Seat {
    /// Seat 0, bottom left.
    Red,
    /// Seat 1, top left.
    Green,
    /// Seat 2, top right.
    Yellow,
    /// Seat 3, bottom right.
    Blue,
}

impl Seat {
    /// Every seat, in the order of play.
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];
    /// Seat 0, as Duel calls it.
    pub const WHITE: Self = Self::Red;
    /// Seat 2, as Duel calls it.
    pub const BLACK: Self = Self::Yellow;

    /// The index, from 0 to 3.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The seat `count` places further clockwise.
    #[inline]
    #[must_use]
    pub const fn clockwise(self, count: usize) -> Self {
        Self::ALL[self.index().wrapping_add(count) % 4]
    }

    /// The seat across the board: the partner in Teams, the rival in a game of two.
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

/// A set of seats.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// All four seats.
    pub const ALL: Self = Self(0b1111);

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    /// How many seats are in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no seat.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::ALL.into_iter().filter(move |&seat| self.contains(seat))
    }

    /// The first seat of the set clockwise from `seat`, or `seat` itself if there is no other.
    #[inline]
    pub const fn after(self, seat: Seat) -> Seat {
        let twice_round = self.0 | self.0 << 4;
        let ahead = twice_round >> (seat.index() + 1) | 0b1000;
        seat.clockwise(ahead.trailing_zeros() as usize + 1)
    }

    pub(crate) const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.index())
    }

    pub(crate) const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.index()))
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::default(), Self::with)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// One value for each seat. In JSON, a list of four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BySeat<T>(pub [T; 4]);

impl<T> BySeat<T> {
    /// Makes each seat's value, lowest seat first.
    #[inline]
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(value))
    }

    /// Each seat with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        Seat::ALL.into_iter().zip(&self.0)
    }
}

impl<T> BySeat<Option<T>> {
    /// Each seat that has a value, with that value.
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
