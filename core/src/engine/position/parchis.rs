//! A turn of Parchís.

use super::common::Common;
use super::turn::Turn;
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::{
    AfterMove, AfterRoll, Die, Duty, Move, Obstacle, Piece, Seat, Step, Throw, Unplayable,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ParchisTurn {
    /// None while a bonus is due.
    pub die: Option<Die>,
    /// How far the move that is due goes.
    pub count: u8,
    pub sixes: u8,
    /// The piece that moved last in this turn.
    last_moved: Option<Piece>,
    arrivals: Arrivals,
}

impl ParchisTurn {
    pub fn new(common: &Common) -> Self {
        Self { arrivals: Arrivals::new(common), ..Self::default() }
    }

    /// The piece that a third six would send back, and where it stands.
    pub fn piece_at_stake(&self, common: &Common) -> Option<(Piece, Step)> {
        piece_at_stake(common, self.last_moved)
    }
}

/// Each square's last piece to arrive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Arrivals(PieceSet);

impl Arrivals {
    pub fn new(common: &Common) -> Self {
        let mut arrivals = Self::default();
        for seat in common.seats.iter() {
            for piece in Piece::ALL {
                arrivals.note(common, seat, piece);
            }
        }
        arrivals
    }

    #[inline]
    pub fn note(&mut self, common: &Common, seat: Seat, piece: Piece) {
        let there = common.placement.at(seat, common.steps(seat)[piece.index()]);
        self.0 = self.0.without(there).with(PieceSet::only(seat, piece));
    }

    /// Whom the player captures by stopping on this step.
    #[inline]
    pub fn captured_on(self, common: &Common, to: Step) -> PieceSet {
        let rivals = common.rivals_at(common.seat, to);
        let is_full = common.placement.at(common.seat, to).len() == 2;
        match rivals.len() {
            2 => rivals.without(rivals.without(self.0)),
            _ => rivals.when(is_full || !common.is_safe(to)),
        }
    }
}

/// The piece that moved last, with its step, if that is on the track.
pub(super) fn piece_at_stake(common: &Common, last_moved: Option<Piece>) -> Option<(Piece, Step)> {
    let piece = last_moved?;
    let step = common.own_steps()[piece.index()];
    common.board().is_on_track(step).then_some((piece, step))
}

/// The first barrier between two of the player's steps, or else the pieces that fill the last.
#[inline]
pub(super) fn in_the_way(common: &Common, from: Step, to: Step) -> Option<(Obstacle, PieceSet)> {
    for step in from.0 + 1..to.0 + 1 {
        let barrier = barrier_at(common, Step(step));
        if !barrier.is_empty() {
            return Some((Obstacle::Barrier, barrier));
        }
    }
    // A piece that comes out makes its own room.
    let there = common.placement.at(common.seat, to);
    Obstacle::FullSquare.by(there.when(from != Step::BASE && there.len() == 2))
}

#[inline]
fn barrier_at(common: &Common, step: Step) -> PieceSet {
    common.placement.at(common.seat, step).paired()
}

impl Turn for ParchisTurn {
    const DUTIES: &[Duty] = &[Duty::ComeOut, Duty::OpenBarrier];

    #[inline]
    fn throw(&self) -> Option<Throw> {
        self.die.map(Throw::single)
    }

    #[inline]
    fn take(&mut self, common: &Common, die: Die) -> Throw {
        let is_six = die == Die::SIX;
        self.die = Some(die);
        self.sixes = if is_six { self.sixes + 1 } else { 0 };
        self.count =
            if is_six && !common.own_steps().contains(&Step::BASE) { 7 } else { die.get() };
        Throw::single(die)
    }

    fn after_roll(
        &mut self,
        common: &mut Common,
        throw: Throw,
    ) -> (AfterRoll, Option<(Piece, Step)>) {
        if self.sixes == 3 {
            let sent_back = self.piece_at_stake(common);
            if let Some((piece, _)) = sent_back {
                common.placement.put(common.seat, piece, Step::BASE);
            }
            return (AfterRoll::Pass(Unplayable::ThirdSix), sent_back);
        }
        let with_room = self.with_room(common);
        if self.offer(common, self.legal(common, with_room)) {
            return (AfterRoll::Move, None);
        }
        let why = common.why_unplayable(!with_room.is_empty());
        (AfterRoll::unplayable(why, throw.last() == Die::SIX), None)
    }

    fn after_move(&mut self, common: &mut Common, play: Move) -> AfterMove {
        self.arrivals.note(common, play.owner, play.piece);
        self.last_moved = Some(play.piece);
        if let Some(bonus) = play.bonus() {
            self.count = bonus;
            if self.offer(common, self.legal(common, self.with_room(common))) {
                return AfterMove::Bonus(bonus);
            }
            self.drop_dice();
        }
        AfterMove::roll_again_if(self.sixes > 0)
    }

    #[inline]
    fn drop_dice(&mut self) {
        (self.die, self.count) = (None, 0);
    }

    #[inline]
    fn end(&mut self) {
        (self.sixes, self.last_moved) = (0, None);
    }

    #[inline]
    fn may_come_out(&self, common: &Common) -> bool {
        self.die.is_some_and(|die| common.rules.releases(die))
    }

    #[inline]
    fn with_room(&self, common: &Common) -> Pieces {
        common.with_room(self.count, self.may_come_out(common))
    }

    #[inline]
    fn landing(&self, common: &Common, _: Seat, from: Step) -> (Step, PieceSet) {
        let to = from.plus(self.count);
        (to, self.arrivals.captured_on(common, to))
    }

    #[inline]
    fn in_the_way(&self, common: &Common, piece: Piece) -> Option<(Obstacle, PieceSet)> {
        let from = common.own_steps()[piece.index()];
        in_the_way(common, from, from.plus(self.count))
    }

    #[inline]
    fn meets(&self, common: &Common, duty: Duty, piece: Piece) -> bool {
        let from = common.own_steps()[piece.index()];
        match duty {
            Duty::ComeOut => from == Step::BASE,
            Duty::OpenBarrier => self.die == Some(Die::SIX) && !barrier_at(common, from).is_empty(),
            _ => false,
        }
    }
}
