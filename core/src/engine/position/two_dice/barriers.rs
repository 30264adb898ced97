//! Two dice on the Parchís board: the American game, and Parchís with two dice.

use super::{Slot, TwoDiceTurn};
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::position::common::Common;
use crate::engine::position::parchis;
use crate::engine::{Die, Duty, Family, Obstacle, Piece, Step};

fn is_american(common: &Common) -> bool {
    common.rules.family() == Family::American
}

impl TwoDiceTurn {
    pub(super) fn take_with_barriers(&mut self, common: &Common, first: Die, second: Die) {
        self.fell_on = *common.steps(common.seat);
        self.doubles = if first == second { self.doubles + 1 } else { 0 };
        if first == second && is_american(common) && !self.fell_on.contains(&Step::BASE) {
            let underside = 7 - first.get();
            self.pool = self.pool.with(underside).with(underside);
        }
    }

    /// The piece that a third double would send back, and where it stands.
    pub fn piece_at_stake(&self, common: &Common) -> Option<(Piece, Step)> {
        if !is_american(common) {
            return parchis::piece_at_stake(common, self.last_moved);
        }
        // Of equals, `max_by_key` takes the last.
        let pieces = Piece::ALL.into_iter().zip(*common.steps(common.seat)).rev();
        let out = pieces.filter(|&(_, step)| step != Step::BASE && !common.board().is_home(step));
        out.max_by_key(|&(_, step)| step)
    }

    /// The piece with which this one made a barrier when the dice fell.
    pub(super) fn parted_from(&self, common: &Common, piece: Piece) -> Option<Piece> {
        let stood = self.fell_on[piece.index()];
        if stood == Step::BASE || common.board().is_home(stood) {
            return None;
        }
        Pieces::matching(self.fell_on, |step| step == stood).find(|&other| other != piece)
    }

    /// The pieces that stop a part that has room, and by which rule.
    pub(super) fn in_the_way(&self, common: &Common, slot: Slot) -> Option<(Obstacle, PieceSet)> {
        let (seat, steps) = (common.seat, common.steps(common.seat));
        let from = steps[slot.piece().index()];
        let to = from.plus(slot.by());
        if let Some(obstacle) = parchis::in_the_way(common, from, to) {
            return Some(obstacle);
        }
        if let Some(other) = self.parted_from(common, slot.piece())
            && steps[other.index()] == to
            && !common.board().is_home(to)
        {
            return Some((Obstacle::SamePair, PieceSet::only(seat, other)));
        }
        let keeps_out = is_american(common) && from != Step::BASE && common.is_safe(to);
        Obstacle::SafeRival.by(common.rivals_at(seat, to).when(keeps_out))
    }

    /// The pieces whose parts meet a duty.
    pub(super) fn bound_by(&self, common: &Common, duty: Duty) -> Pieces {
        let must_open = !is_american(common) && self.doubles > 0 && !self.has_played;
        match duty {
            Duty::ComeOut => Pieces::matching(*common.steps(common.seat), |at| at == Step::BASE),
            Duty::OpenBarrier if must_open => {
                Pieces::from_bits(0b1111).keeping(|piece| self.parted_from(common, piece).is_some())
            }
            _ => Pieces::default(),
        }
    }

    pub(super) fn landing_with_barriers(&self, common: &Common, to: Step) -> (Step, PieceSet) {
        // There a piece joins no rival, so it meets one only to capture it.
        if is_american(common) {
            return (to, common.rivals_at(common.seat, to));
        }
        (to, self.arrivals.captured_on(common, to))
    }
}
