//! The seats, sets of them, and a value for each.

use std::ops::{Index, IndexMut, RangeInclusive};
use std::{array, fmt, iter};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::OutOfRange;

pub(crate) const MOST_SEATS: usize = 6;
/// How many arms a board can have.
const ARMS: RangeInclusive<usize> = 4..=MOST_SEATS;

/// A place at the board. Seats play in this order, and are 0 to 5 in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
#[non_exhaustive]
pub enum Seat {
    /// Seat 0.
    Red,
    /// Seat 1.
    Green,
    /// Seat 2.
    Yellow,
    /// Seat 3.
    Blue,
    /// Seat 4, on the boards for five and six.
    Purple,
    /// Seat 5, on the board for six.
    Orange,
}

impl Seat {
    /// Seat 0, as Duel calls it.
    pub const WHITE: Self = Self::Red;
    /// Seat 2, as Duel calls it.
    pub const BLACK: Self = Self::Yellow;

    /// The index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `index` must be under [`MOST_SEATS`].
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        match index {
            0 => Self::Red,
            1 => Self::Green,
            2 => Self::Yellow,
            3 => Self::Blue,
            4 => Self::Purple,
            _ => Self::Orange,
        }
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
        OutOfRange::check("seat", index, 0, MOST_SEATS as i64 - 1).map(|at| Self::at(at as usize))
    }
}

/// A set of seats.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(pub(crate) u8);

impl Seats {
    /// The seats from 0, as many as `count` or as there are.
    #[inline]
    pub const fn first(count: usize) -> Self {
        Self((1 << if count < MOST_SEATS { count } else { MOST_SEATS }) - 1)
    }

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
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats, lowest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let mut left = self.0;
        iter::from_fn(move || {
            let lowest = (left != 0).then(|| Seat::at(left.trailing_zeros() as usize));
            left &= left.wrapping_sub(1);
            lowest
        })
    }

    /// The seat of the set that plays after `seat`, or `seat` itself if there is no other.
    #[inline]
    pub const fn after(self, seat: Seat) -> Seat {
        let twice_round = self.0 as u32 | (self.with(seat).0 as u32) << 8;
        let ahead = (twice_round >> (seat.index() + 1)).trailing_zeros() as usize;
        Seat::at((seat.index() + 1 + ahead) % 8)
    }

    /// The number of arms of the smallest board that has all of these seats.
    pub fn arms(self) -> usize {
        ((u8::BITS - self.0.leading_zeros()) as usize).max(*ARMS.start())
    }

    #[inline]
    pub(crate) const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.index())
    }

    #[inline]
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

/// One value for each arm of a board. In JSON, a list of four, five or six.
///
/// Indexing never panics. A seat past the end has the default value, and writing to one lengthens
/// the list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BySeat<T> {
    values: [T; MOST_SEATS],
    arms: u8,
}

impl<T: Default> BySeat<T> {
    /// Makes each seat's value, lowest seat first. Fewer than four arms are four, and more than six
    /// are six.
    #[inline]
    pub fn from_fn(arms: usize, mut value: impl FnMut(Seat) -> T) -> Self {
        let arms = arms.clamp(*ARMS.start(), *ARMS.end());
        let values =
            array::from_fn(|at| if at < arms { value(Seat::at(at)) } else { T::default() });
        Self { values, arms: arms as u8 }
    }
}

impl<T> BySeat<T> {
    /// The length of the list.
    #[inline]
    pub const fn arms(&self) -> usize {
        self.arms as usize
    }

    /// The values, lowest seat first.
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        &self.values[..self.arms()]
    }

    /// Each seat with its value.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        Seats::first(self.arms()).iter().zip(&self.values)
    }

    /// A list of the same length, with what `change` makes of each value.
    #[inline]
    pub fn map<U: Default>(&self, mut change: impl FnMut(&T) -> U) -> BySeat<U> {
        BySeat::from_fn(self.arms(), |seat| change(&self[seat]))
    }

    /// Exchanges two seats' values.
    pub fn swap(&mut self, a: Seat, b: Seat) {
        self.reach(a.max(b));
        self.values.swap(a.index(), b.index());
    }

    #[inline]
    fn reach(&mut self, seat: Seat) {
        self.arms = self.arms.max(seat as u8 + 1);
    }
}

impl<T> BySeat<Option<T>> {
    /// Each seat that has a value, with that value.
    pub fn present(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        self.iter().filter_map(|(seat, value)| Some((seat, value.as_ref()?)))
    }

    /// Changes each value that is there, lowest seat first.
    pub fn change_each(&mut self, change: impl FnMut(&mut T)) {
        self.values.iter_mut().flatten().for_each(change);
    }
}

impl<T: Default> Default for BySeat<T> {
    /// Four default values.
    #[inline]
    fn default() -> Self {
        Self::from_fn(*ARMS.start(), |_| T::default())
    }
}

impl<T: Default> From<[T; 4]> for BySeat<T> {
    fn from([a, b, c, d]: [T; 4]) -> Self {
        Self { values: [a, b, c, d, T::default(), T::default()], arms: 4 }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.values[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        self.reach(seat);
        &mut self.values[seat.index()]
    }
}

impl<T: fmt::Debug> fmt::Debug for BySeat<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

impl<T: Serialize> Serialize for BySeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for BySeat<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut values = Vec::<T>::deserialize(deserializer)?.into_iter();
        match values.len() {
            arms if ARMS.contains(&arms) => {
                Ok(Self::from_fn(arms, |_| values.next().unwrap_or_default()))
            }
            other => Err(D::Error::invalid_length(other, &"a list by seat of length 4, 5 or 6")),
        }
    }
}
