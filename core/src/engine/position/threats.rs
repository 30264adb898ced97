//! Which squares are safe, and who is close behind whom.

use super::Position;
use crate::engine::{Family, Seat, Step, Switch};

impl Position {
    #[inline]
    pub(crate) const fn is_safe(&self, step: Step) -> bool {
        self.common.is_safe(step)
    }

    /// Whether a lone piece on this step could be captured there.
    #[inline]
    pub(crate) const fn is_exposed(&self, step: Step) -> bool {
        self.common.is_exposed(step)
    }

    /// Whether two or more of a seat's pieces stand here, under rules that make them safe together.
    #[inline]
    pub(crate) fn is_safe_pair(&self, seat: Seat, step: Step) -> bool {
        (self.rules().has(Switch::SafePairs) | self.rules().pairs_block())
            && self.steps(seat).iter().filter(|&&other| other == step).count() > 1
    }

    /// Whether the piece of `chaser` on `from` is at most six squares behind that of `seat` on
    /// `step`, and could capture it there. In Parchís a six may count seven, and two dice reach twelve.
    pub(crate) fn chases(&self, chaser: Seat, from: Step, seat: Seat, step: Step) -> bool {
        let board = self.board();
        let can_meet = self.rules().are_rivals(chaser, seat) && board.is_on_track(from);
        if !can_meet || !self.is_exposed(step) || self.is_safe_pair(seat, step) {
            return false;
        }
        let target = board.recount(seat, step, chaser);
        let mut gap = target - from.0.max(-1);
        if self.needs_capture(chaser) {
            gap = gap.rem_euclid(board.track_length() as i8);
        } else if target > board.last_on_track().0 {
            return false;
        }
        let counts_seven =
            self.rules().family() == Family::Parchis && !self.steps(chaser).contains(&Step::BASE);
        let reach = if self.rules().has_two_dice() { 12 } else { 6 + i8::from(counts_seven) };
        (1..=reach).contains(&gap)
    }

    /// Whether any rival [chases](Self::chases) a piece on this step.
    pub(crate) fn is_chased(&self, seat: Seat, step: Step) -> bool {
        let has_chaser =
            |rival| self.pieces(rival).iter().any(|&from| self.chases(rival, from, seat, step));
        self.colours().iter().any(has_chaser)
    }
}
