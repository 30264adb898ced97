//! Pieces, and sets of one player's pieces.

use serde::{Deserialize, Serialize};

use crate::engine::{OutOfRange, Step};

/// One of a player's pieces. It keeps its index for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Piece(u8);

impl Piece {
    /// Every piece that a player can have.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The index, from 0 to 3.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask spares every lookup its bounds check.
        (self.0 & 3) as usize
    }
}

impl TryFrom<i64> for Piece {
    type Error = OutOfRange;

    fn try_from(index: i64) -> Result<Self, OutOfRange> {
        OutOfRange::check("piece", index, 0, 3).map(|index| Self(index as u8))
    }
}

/// Some of one player's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pieces(u8);

impl Pieces {
    /// From the low four bits.
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits & 0b1111)
    }

    #[inline]
    pub(crate) fn matching(steps: [Step; 4], test: impl Fn(Step) -> bool) -> Self {
        let [a, b, c, d] = steps.map(|step| u8::from(test(step)));
        Self(a | b << 1 | c << 2 | d << 3)
    }

    /// The pieces from `lowest` to `highest`, and none on the corner. Every roll asks this, so all
    /// four are compared at once, as the bytes of one word.
    #[inline]
    pub(crate) fn between(steps: [Step; 4], lowest: Step, highest: Step) -> Self {
        const EACH: u32 = 0x0101_0101;
        const TOPS: u32 = EACH << 7;
        let word = u32::from_le_bytes(steps.map(|step| step.0 as u8));
        let progress = ((word & !TOPS) + EACH) & !TOPS;
        // A byte keeps its top bit through a subtraction only if nothing was borrowed.
        let not_below = (progress | TOPS) - EACH * u32::from(lowest.progress());
        let not_above = ((EACH * u32::from(highest.progress())) | TOPS) - progress;
        // The multiplier gathers the four top bits side by side.
        Self(((not_below & not_above & TOPS).wrapping_mul(0x0020_4081) >> 28) as u8)
    }

    /// Each piece that has no earlier one on its step.
    #[inline]
    pub(crate) fn first_on_each_step([a, b, c, d]: [Step; 4]) -> Self {
        let is_first = [b != a, (c != a) & (c != b), (d != a) & (d != b) & (d != c)];
        let [second, third, fourth] = is_first.map(u8::from);
        Self(1 | second << 1 | third << 2 | fourth << 3)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    #[inline]
    pub(crate) fn keeping(self, test: impl Fn(Piece) -> bool) -> Self {
        Self(self.filter(|&piece| test(piece)).fold(0, |bits, piece| bits | 1 << piece.0))
    }

    /// These, or `others` if there are none. So a rule binds only where it can be obeyed.
    #[inline]
    pub(crate) fn or(self, others: Self) -> Self {
        if self.is_empty() { others } else { self }
    }

    #[inline]
    pub(crate) fn contains(self, piece: Piece) -> bool {
        self.0 >> piece.0 & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Pieces {
    type Item = Piece;

    #[inline]
    fn next(&mut self) -> Option<Piece> {
        let lowest = (self.0 != 0).then(|| Piece(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Piece> {
        // A random player's `n` cannot be predicted, so a loop of that length would be slow.
        for skipped in 0..4 {
            self.0 &= self.0.wrapping_sub(u8::from(skipped < n));
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Pieces {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comparing_in_one_word_agrees_with_comparing_one_by_one() {
        let all = || (-1..=82).map(Step);
        for (lowest, highest) in all().flat_map(|low| all().map(move |high| (low, high))) {
            for step in all() {
                let steps = [step, Step::BASE, Step::UNUSED, Step(80 - step.0)];
                let plain = Pieces::matching(steps, |at| (lowest..=highest).contains(&at));
                assert_eq!(Pieces::between(steps, lowest, highest), plain);
            }
        }
    }

    #[test]
    fn nth_agrees_with_stepping() {
        for (bits, n) in (0..16).flat_map(|bits| (0..6).map(move |n| (bits, n))) {
            let (mut fast, mut plain) = (Pieces(bits), Pieces(bits));
            assert_eq!(fast.nth(n), (0..=n).map(|_| plain.next()).last().unwrap());
            assert_eq!(fast, plain);
        }
    }
}
