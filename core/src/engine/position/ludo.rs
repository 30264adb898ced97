//! A turn of Ludo, on four, five or six arms. The German game lands and rolls again in the same way.

use super::Position;
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::rules::Switches;
use crate::engine::{AfterMove, AfterRoll, Die, Landing, Move, Seat, Step, Switch, Unplayable};

/// The house rules that can forbid a move for which the board has room.
const FORBIDDING: Switches =
    Switches::of(&[Switch::Blockades, Switch::NoStacking, Switch::MustCapture]);

impl Position {
    #[inline(always)]
    pub(super) fn roll_in_ludo(&mut self, die: Die) -> AfterRoll {
        if self.is_third_six(die) {
            self.pass_turn();
            return AfterRoll::Pass(Unplayable::ThirdSix);
        }
        self.count = die.get();
        let with_room = self.with_room(self.rules.releases(die));
        let movable =
            if self.rules.has_any(FORBIDDING) { self.allowed_among(with_room) } else { with_room };
        self.offer(movable, die, !with_room.is_empty())
    }

    /// The pieces that could go as far as is due on an empty board.
    #[inline(always)]
    pub(super) fn with_room(&self, may_come_out: bool) -> Pieces {
        let (owner, last) = (self.owner(), self.board().last_step());
        if self.rules.has(Switch::CaptureToGoHome) {
            let may_leave = |from| from != Step::BASE || may_come_out;
            let has_room = |from| may_leave(from) && self.target(owner, from) <= last;
            return Pieces::matching(*self.steps(owner), has_room);
        }
        let lowest = if may_come_out { Step::BASE } else { Step::START };
        Pieces::between(*self.steps(owner), lowest, Step(last.0 - self.count as i8))
    }

    fn allowed_among(&self, pieces: Pieces) -> Pieces {
        let is_allowed = |piece| {
            let play = self.plan(piece);
            let stacks = self.is_exposed(play.to) && self.steps(play.owner).contains(&play.to);
            let has_blockade = |step| {
                self.is_exposed(step) && !self.rivals_at(play.owner, step).paired().is_empty()
            };
            !(self.rules.has(Switch::NoStacking) && stacks
                || self.rules.has(Switch::Blockades) && play.hops().any(has_blockade))
        };
        self.captures_first(pieces.keeping(is_allowed))
    }

    /// Of these legal moves, those that `must_capture` leaves.
    pub(super) fn captures_first(&self, legal: Pieces) -> Pieces {
        let must_capture = self.rules.has(Switch::MustCapture);
        legal.keeping(|piece| must_capture && self.plan(piece).is_capture()).or(legal)
    }

    #[inline(always)]
    fn target(&self, owner: Seat, from: Step) -> Step {
        let (to, board) = (from.plus(self.count), self.board());
        if !self.needs_capture(owner) || to <= board.last_on_track() || from == Step::UNUSED {
            return to;
        }
        board.track_step(to.0)
    }

    #[inline(always)]
    pub(super) fn ludo_landing(&self, owner: Seat, from: Step) -> (Step, PieceSet) {
        let to = self.target(owner, from);
        let rivals = self.rivals_at(owner, to).when(!self.is_safe(to));
        (
            to,
            if self.rules.has(Switch::SafePairs) {
                rivals.without(rivals.paired())
            } else {
                rivals
            },
        )
    }

    #[inline(always)]
    pub(super) fn end_ludo_move(&mut self, play: Move) -> AfterMove {
        self.roll_again_if(
            (self.sixes > 0)
                | play.is_capture() & self.rules.has(Switch::CaptureBonus)
                | (play.landing == Landing::Home) & self.rules.has(Switch::HomeBonus),
        )
    }
}
