//! Two dice on the Ludo board, where a capture takes the capturing piece home.

use std::cmp::Reverse;

use super::{Slot, TwoDiceTurn};
use crate::engine::placement::PieceSet;
use crate::engine::position::common::Common;
use crate::engine::{Piece, Seat, Step};

impl TwoDiceTurn {
    pub(super) fn nigerian_landing(&self, common: &Common, slot: Slot) -> (Step, PieceSet) {
        let owner = slot.owner(common.seat);
        let to = common.steps(owner)[slot.piece().index()].plus(slot.by());
        let rank =
            |&(seat, piece): &(Seat, Piece)| (common.steps(seat)[piece.index()], Reverse(piece));
        match common.rivals_at(owner, to).iter().max_by_key(rank) {
            Some((seat, piece)) if self.can_spare(common, slot) => {
                (common.board().last_step(), PieceSet::only(seat, piece))
            }
            _ => (to, PieceSet::NONE),
        }
    }

    /// Whether a piece may leave the board with this part: another can play any die that is left.
    fn can_spare(&self, common: &Common, slot: Slot) -> bool {
        let Some(left) = self.pool.without(slot.by()).distinct().next() else { return true };
        let mover = |slot: Slot| (slot.owner(common.seat), slot.piece());
        self.with_room(common).any(|other| other.by() == left && mover(other) != mover(slot))
    }
}
