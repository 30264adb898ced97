//! A turn in the German game.

use super::common::Common;
use super::turn::{FailedTries, Turn};
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::{
    AfterMove, AfterRoll, Die, Duty, Move, Obstacle, Piece, Seat, Step, Switch, Throw,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct GermanTurn {
    pub die: Option<Die>,
    pub failed_tries: FailedTries,
}

impl GermanTurn {
    #[inline]
    fn count(&self) -> u8 {
        self.die.map_or(0, Die::get)
    }
}

impl Turn for GermanTurn {
    const DUTIES: &[Duty] = &[Duty::ComeOut, Duty::ClearStart, Duty::Capture];

    #[inline]
    fn throw(&self) -> Option<Throw> {
        self.die.map(Throw::single)
    }

    #[inline]
    fn take(&mut self, _: &Common, die: Die) -> Throw {
        self.die = Some(die);
        Throw::single(die)
    }

    fn after_roll(
        &mut self,
        common: &mut Common,
        throw: Throw,
    ) -> (AfterRoll, Option<(Piece, Step)>) {
        let with_room = self.with_room(common);
        if self.offer(common, self.legal(common, with_room)) {
            return (AfterRoll::Move, None);
        }
        // Pieces that crowd each other in the goal are not what holds the player up.
        let is_out = |piece: Piece| !common.board().is_home(common.own_steps()[piece.index()]);
        let why = common.why_unplayable(!with_room.keeping(is_out).is_empty());
        let rolls_again =
            throw.last() == Die::SIX || common.has_tries() && self.failed_tries.spend();
        (AfterRoll::unplayable(why, rolls_again), None)
    }

    #[inline]
    fn after_move(&mut self, _: &mut Common, play: Move) -> AfterMove {
        self.failed_tries = FailedTries::default();
        AfterMove::roll_again_if(play.throw == Some(Throw::single(Die::SIX)))
    }

    #[inline]
    fn drop_dice(&mut self) {
        self.die = None;
    }

    #[inline]
    fn end(&mut self) {
        self.failed_tries = FailedTries::default();
    }

    #[inline]
    fn may_come_out(&self, common: &Common) -> bool {
        self.die.is_some_and(|die| common.rules.releases(die))
    }

    #[inline]
    fn with_room(&self, common: &Common) -> Pieces {
        common.with_room(self.count(), self.may_come_out(common))
    }

    #[inline]
    fn landing(&self, common: &Common, owner: Seat, from: Step) -> (Step, PieceSet) {
        let to = from.plus(self.count());
        (to, common.rivals_at(owner, to))
    }

    #[inline]
    fn in_the_way(&self, common: &Common, piece: Piece) -> Option<(Obstacle, PieceSet)> {
        let from = common.own_steps()[piece.index()];
        let to = from.plus(self.count());
        let on_landing = Obstacle::OwnPiece.by(common.own_pieces(|step| step == to));
        if on_landing.is_some() || common.rules.has(Switch::GoalJumping) {
            return on_landing;
        }
        let is_passed = |step| common.board().is_home(step) && from < step && step < to;
        Obstacle::NoJumping.by(common.own_pieces(is_passed))
    }

    #[inline]
    fn meets(&self, common: &Common, duty: Duty, piece: Piece) -> bool {
        let own = common.own_steps();
        match duty {
            Duty::ComeOut => own[piece.index()] == Step::BASE,
            Duty::ClearStart => own[piece.index()] == Step::START && own.contains(&Step::BASE),
            Duty::Capture => {
                common.rules.has(Switch::MustCapture) && self.plan(common, piece).is_capture()
            }
            _ => false,
        }
    }
}
