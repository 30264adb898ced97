//! Sets of parts, as bits.

use crate::engine::piece::Pieces;
use crate::engine::pool::{AMOUNTS, kind_of};
use crate::engine::{Piece, Seat};

/// A colour of the player's, a piece and an amount, numbered in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    /// None for a number that is no amount.
    #[inline]
    pub fn new(is_second_colour: bool, piece: Piece, by: u8) -> Option<Self> {
        Some(Self((32 * usize::from(is_second_colour) + 8 * piece.index() + kind_of(by)?) as u8))
    }

    /// Whose piece it is, on the turn of `player`.
    #[inline]
    pub fn owner(self, player: Seat) -> Seat {
        Seat::at(player.index() + usize::from(self.0 / 32))
    }

    #[inline]
    pub fn piece(self) -> Piece {
        Piece::ALL[usize::from(self.0 / 8 % 4)]
    }

    #[inline]
    pub fn by(self) -> u8 {
        AMOUNTS[usize::from(self.0 % 8)]
    }
}

/// A byte for each piece, with a bit for each amount. As bytes, it adds no padding to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Parts([u8; 8]);

impl Parts {
    pub const NONE: Self = Self([0; 8]);

    #[inline]
    fn bits(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline]
    pub fn contains(self, slot: Slot) -> bool {
        self.bits() >> slot.0 & 1 == 1
    }

    /// The pieces of the player's own colour that have a part.
    #[inline]
    pub fn own_pieces(self) -> Pieces {
        Pieces::from_bits(0b1111).keeping(|piece| self.0[piece.index()] != 0)
    }

    /// The parts of these pieces of the player's own colour.
    #[inline]
    pub fn of_pieces(self, pieces: Pieces) -> Self {
        let mut kept = Self::NONE;
        for piece in pieces {
            kept.0[piece.index()] = self.0[piece.index()];
        }
        kept
    }
}

impl Extend<Slot> for Parts {
    #[inline]
    fn extend<I: IntoIterator<Item = Slot>>(&mut self, slots: I) {
        self.0 = slots.into_iter().fold(self.bits(), |bits, slot| bits | 1 << slot.0).to_le_bytes();
    }
}

impl FromIterator<Slot> for Parts {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        let mut parts = Self::NONE;
        parts.extend(slots);
        parts
    }
}

impl Iterator for Parts {
    type Item = Slot;

    #[inline]
    fn next(&mut self) -> Option<Slot> {
        let bits = self.bits();
        self.0 = (bits & bits.wrapping_sub(1)).to_le_bytes();
        (bits != 0).then(|| Slot(bits.trailing_zeros() as u8))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.bits().count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Parts {}
