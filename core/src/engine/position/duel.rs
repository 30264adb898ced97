//! A turn in Duel.

use super::common::Common;
use super::turn::{FailedTries, Turn};
use crate::engine::moves::stops;
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::{
    AfterMove, AfterRoll, Board, Die, Duty, Move, Obstacle, Piece, Seat, Seats, Setup, Step, Throw,
    Unplayable,
};

const BOARD: Board = Board::Duel;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct DuelTurn {
    pub throw: Option<Throw>,
    pub failed_tries: FailedTries,
    /// The sides that have placed a piece.
    pub opened: Seats,
}

impl DuelTurn {
    pub fn new(common: &Common, setup: &Setup) -> Self {
        let has_opened = |&seat: &Seat| {
            setup.opened.contains(&seat) || common.pieces(seat).iter().any(|&at| at != Step::BASE)
        };
        Self { opened: common.seats.iter().filter(has_opened).collect(), ..Self::default() }
    }

    /// Where a piece would stop, once for each die.
    #[inline]
    fn stops(&self, from: Step) -> impl Iterator<Item = Step> {
        self.throw.into_iter().flat_map(move |throw| stops(from, throw))
    }
}

impl Turn for DuelTurn {
    const DUTIES: &[Duty] = &[];

    #[inline]
    fn throw(&self) -> Option<Throw> {
        self.throw
    }

    #[inline]
    fn take(&mut self, _: &Common, die: Die) -> Throw {
        *self.throw.insert(self.throw.map_or(Throw::single(die), |sixes| sixes.and(die)))
    }

    fn after_roll(
        &mut self,
        common: &mut Common,
        throw: Throw,
    ) -> (AfterRoll, Option<(Piece, Step)>) {
        if throw.last() == Die::SIX {
            return (AfterRoll::ThrowGoesOn, None);
        }
        let with_room = self.with_room(common);
        if self.offer(common, self.legal(common, with_room)) {
            return (AfterRoll::Move, None);
        }
        // Pieces that crowd each other at home are not what holds the player up.
        let is_out = |piece: Piece| !BOARD.is_home(common.own_steps()[piece.index()]);
        let why = match common.why_unplayable(!with_room.keeping(is_out).is_empty()) {
            Unplayable::NeedsRelease if self.may_come_out(common) => {
                Unplayable::Overshoots(BOARD.last_step().0 as u8)
            }
            why => why,
        };
        let rolls_again = !self.opened.contains(common.seat) && self.failed_tries.spend();
        (AfterRoll::unplayable(why, rolls_again), None)
    }

    #[inline]
    fn after_move(&mut self, common: &mut Common, _: Move) -> AfterMove {
        self.opened = self.opened.with(common.seat);
        AfterMove::Pass
    }

    #[inline]
    fn drop_dice(&mut self) {
        self.throw = None;
    }

    #[inline]
    fn end(&mut self) {
        self.failed_tries = FailedTries::default();
    }

    #[inline]
    fn may_come_out(&self, _: &Common) -> bool {
        self.throw.is_some_and(|throw| throw.dice().next() == Some(Die::SIX))
    }

    #[inline]
    fn with_room(&self, common: &Common) -> Pieces {
        let may_come_out = self.may_come_out(common);
        let has_room = |from| {
            (from != Step::BASE || may_come_out)
                && self.stops(from).all(|stop| stop <= BOARD.last_step())
        };
        Pieces::matching(*common.own_steps(), has_room)
    }

    #[inline]
    fn landing(&self, common: &Common, owner: Seat, from: Step) -> (Step, PieceSet) {
        let (mut to, mut captured) = (from, PieceSet::default());
        for stop in self.stops(from) {
            (to, captured) = (stop, captured.with(common.rivals_at(owner, stop)));
        }
        (to, captured)
    }

    #[inline]
    fn in_the_way(&self, common: &Common, piece: Piece) -> Option<(Obstacle, PieceSet)> {
        let own = common.own_steps();
        let taken = self.stops(own[piece.index()]).find(|stop| own.contains(stop))?;
        Obstacle::OwnPiece.by(common.own_pieces(|step| step == taken))
    }

    fn meets(&self, _: &Common, _: Duty, _: Piece) -> bool {
        false
    }
}
