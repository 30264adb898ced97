//! The steps of a turn that the families share: waiting for a move, rolling again, and passing it on.

use super::{Phase, Position, TRIES};
use crate::engine::piece::Pieces;
use crate::engine::{AfterMove, AfterRoll, Die, Step, Switch, Throw, Unplayable};

impl Position {
    /// Counts a roll, and tells whether it is a third six that the rules forfeit.
    #[inline]
    pub(super) fn is_third_six(&mut self, die: Die) -> bool {
        self.sixes = if die == Die::SIX { self.sixes.saturating_add(1) } else { 0 };
        self.sixes == 3 && self.rules.has(Switch::ThreeSixesForfeit)
    }

    /// Waits for one of these pieces to play a die. With none, the same seat may roll again.
    /// `has_room` tells whether some piece could have played it on an empty board.
    #[inline(always)]
    pub(super) fn offer(&mut self, movable: Pieces, die: Die, has_room: bool) -> AfterRoll {
        if !movable.is_empty() {
            self.await_move(Some(Throw::single(die)), movable);
            return AfterRoll::Move;
        }
        let why = self.why_unplayable(has_room);
        if die == Die::SIX && self.rules.has(Switch::UnplayableSixRollsAgain)
            || self.has_tries() && self.spend_try()
        {
            self.await_roll();
            return AfterRoll::RollAgain(why);
        }
        self.pass_turn();
        AfterRoll::Pass(why)
    }

    /// Why no piece can play a throw, given whether the board had room for one to.
    pub(super) fn why_unplayable(&self, has_room: bool) -> Unplayable {
        let board = self.board();
        let is_out = |step: &&Step| **step != Step::BASE && !board.is_home(**step);
        match self.steps(self.owner()).iter().filter(is_out).min() {
            _ if has_room => Unplayable::Blocked,
            Some(last) => Unplayable::Overshoots((board.last_step().0 - last.0) as u8),
            None => Unplayable::NeedsRelease,
        }
    }

    /// Whether the player has three tries: every piece is in base, or at home with nowhere to go.
    #[inline]
    pub(super) fn has_tries(&self) -> bool {
        let (steps, board) = (self.steps(self.owner()), self.board());
        let is_settled = |step: Step| step >= board.last_step() || steps.contains(&step.plus(1));
        self.rules.has(Switch::ThreeTries)
            && steps
                .iter()
                .all(|&step| step == Step::BASE || board.is_home(step) && is_settled(step))
    }

    /// Counts a failed try, and tells whether another is left.
    pub(super) fn spend_try(&mut self) -> bool {
        self.failed_tries += 1;
        self.failed_tries < TRIES
    }

    #[inline]
    pub(super) fn await_move(&mut self, throw: Option<Throw>, movable: Pieces) {
        (self.phase, self.throw, self.movable) = (Phase::Move, throw, movable);
    }

    #[inline]
    pub(super) fn await_roll(&mut self) {
        (self.phase, self.throw, self.count) = (Phase::Roll, None, 0);
        self.movable = Pieces::default();
    }

    #[inline]
    pub(super) fn pass_turn(&mut self) {
        self.await_roll();
        (self.sixes, self.failed_tries, self.last_moved) = (0, 0, None);
        self.turn = self.in_play.after(self.turn);
    }

    #[inline]
    pub(super) fn roll_again_if(&mut self, has_earned_it: bool) -> AfterMove {
        if has_earned_it {
            return AfterMove::RollAgain;
        }
        self.pass_turn();
        AfterMove::Pass
    }
}
