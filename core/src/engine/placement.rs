//! Where every piece is, kept so that "who stands on this square?" is quick to answer.

use serde::{Deserialize, Serialize};

use crate::engine::board::NO_SPOT;
use crate::engine::piece::Pieces;
use crate::engine::seat::MOST_SEATS;
use crate::engine::{Board, Piece, Seat, Seats, Step};

/// Some pieces, of any seats. Each seat has four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u32")]
pub(crate) struct PieceSet(u32);

/// Bits of seats that no board has are dropped.
impl From<u32> for PieceSet {
    fn from(bits: u32) -> Self {
        Self(bits & ((1 << (4 * MOST_SEATS)) - 1))
    }
}

impl PieceSet {
    pub(crate) const NONE: Self = Self(0);

    #[inline]
    pub(crate) const fn only(seat: Seat, piece: Piece) -> Self {
        Self(1 << (4 * seat.index() + piece.index()))
    }

    #[inline]
    pub(crate) const fn all_of(seat: Seat) -> Self {
        Self(0b1111 << (4 * seat.index()))
    }

    #[inline]
    pub(crate) const fn some_of(seat: Seat, pieces: Pieces) -> Self {
        Self((pieces.bits() as u32) << (4 * seat.index()))
    }

    #[inline]
    pub(crate) const fn of(self, seat: Seat) -> Pieces {
        Pieces::from_bits((self.0 >> (4 * seat.index())) as u8)
    }

    #[inline]
    pub(crate) const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// These pieces if `keep`, or else none, with no branch for the dice to make unpredictable.
    #[inline]
    pub(crate) const fn when(self, keep: bool) -> Self {
        Self(self.0 * keep as u32)
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those of which their seat has two or more in the set.
    #[inline]
    pub(crate) fn paired(self) -> Self {
        let mut paired = Self::default();
        if self.0 & self.0.wrapping_sub(1) != 0 {
            for seat in Seats::first(MOST_SEATS).iter().filter(|&seat| self.of(seat).len() > 1) {
                paired.0 |= self.0 & Self::all_of(seat).0;
            }
        }
        paired
    }

    /// Lowest seat first.
    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = (Seat, Piece)> + Clone {
        std::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some((Seat::at(bit / 4), Piece::ALL[bit % 4]))
        })
    }
}

/// Every piece's step, and beside it the spot on the board that this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    board: Board,
    steps: [[Step; 4]; MOST_SEATS],
    spots: [[u8; 4]; MOST_SEATS],
}

impl Placement {
    pub(crate) const fn empty(board: Board) -> Self {
        Self { board, steps: [[Step::UNUSED; 4]; MOST_SEATS], spots: [[NO_SPOT; 4]; MOST_SEATS] }
    }

    #[inline]
    pub(crate) const fn board(&self) -> Board {
        self.board
    }

    #[inline]
    pub(crate) const fn steps(&self, seat: Seat) -> &[Step; 4] {
        &self.steps[seat.index()]
    }

    #[inline]
    pub(crate) fn put(&mut self, seat: Seat, piece: Piece, step: Step) {
        self.steps[seat.index()][piece.index()] = step;
        self.spots[seat.index()][piece.index()] = self.board.spot(seat, step);
    }

    /// The pieces on the square that `seat` reaches on `step`. Every move asks this, so eight spots
    /// are compared at once, as the bytes of one word.
    #[inline]
    pub(crate) fn at(&self, seat: Seat, step: Step) -> PieceSet {
        const EACH: u64 = 0x0101_0101_0101_0101;
        let (spot, mut found) = (self.board.spot(seat, step), 0);
        for (at, &eight) in self.spots.as_flattened().as_chunks().0.iter().enumerate() {
            let differences = u64::from_le_bytes(eight) ^ (EACH * u64::from(spot));
            // Adding 127 sets a byte's top bit unless the byte was 0.
            let equal = !(differences + EACH * 127) & EACH << 7;
            // The multiplier gathers the eight top bits side by side.
            found |= ((equal.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32) << (8 * at);
        }
        PieceSet(found).when(spot != NO_SPOT)
    }
}
