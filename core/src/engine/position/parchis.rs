//! A turn of Parchís.

use super::Position;
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::{AfterMove, AfterRoll, Die, Move, Piece, Seat, Step, Unplayable};

impl Position {
    /// Also gives the piece that a third six sends back, and where it stood.
    pub(super) fn roll_in_parchis(&mut self, die: Die) -> (AfterRoll, Option<(Piece, Step)>) {
        if self.is_third_six(die) {
            let sent_back = self.piece_at_stake();
            if let Some((piece, _)) = sent_back {
                self.placement.put(self.turn, piece, Step::BASE);
            }
            self.pass_turn();
            return (AfterRoll::Pass(Unplayable::ThirdSix), sent_back);
        }

        let own = *self.steps(self.turn);
        let is_six = die == Die::SIX;
        self.count = if is_six && !own.contains(&Step::BASE) { 7 } else { die.get() };
        let with_room = self.with_room(self.rules.releases(die));
        let legal = self.unbarred(with_room);
        let is_due = |piece: Piece| match own[piece.index()] {
            Step::BASE => true,
            from => is_six && self.is_barrier(from),
        };
        (self.offer(legal.keeping(is_due).or(legal), die, !with_room.is_empty()), None)
    }

    /// The piece that a third six would send back, and where it stands.
    pub(crate) fn piece_at_stake(&self) -> Option<(Piece, Step)> {
        let piece = self.last_moved?;
        let step = self.steps(self.turn)[piece.index()];
        self.board().is_on_track(step).then_some((piece, step))
    }

    /// Those that meet no barrier and end on no full square. A piece coming out makes its own room.
    fn unbarred(&self, pieces: Pieces) -> Pieces {
        pieces.keeping(|piece| {
            let from = self.steps(self.turn)[piece.index()];
            let to = from.plus(self.count);
            (from == Step::BASE || self.placement.at(self.turn, to).len() < 2)
                && !(from.0 + 1..=to.0).any(|step| self.is_barrier(Step(step)))
        })
    }

    fn is_barrier(&self, step: Step) -> bool {
        !self.placement.at(self.turn, step).paired().is_empty()
    }

    pub(super) fn parchis_landing(&self, from: Step) -> (Step, PieceSet) {
        let to = from.plus(self.count);
        let rivals = self.rivals_at(self.turn, to);
        let is_full = self.placement.at(self.turn, to).len() == 2;
        let captured = match rivals.len() {
            2 => rivals.without(rivals.without(self.latest)),
            _ => rivals.when(is_full || !self.is_safe(to)),
        };
        (to, captured)
    }

    pub(super) fn note_arrival(&mut self, seat: Seat, piece: Piece) {
        let there = self.placement.at(seat, self.steps(seat)[piece.index()]);
        self.latest = self.latest.without(there).with(PieceSet::only(seat, piece));
    }

    pub(super) fn end_parchis_move(&mut self, play: Move) -> AfterMove {
        self.note_arrival(play.owner, play.piece);
        self.last_moved = Some(play.piece);
        if let Some(bonus) = play.bonus() {
            self.count = bonus;
            let movable = self.unbarred(self.with_room(false));
            if !movable.is_empty() {
                self.await_move(None, movable);
                return AfterMove::Bonus(bonus);
            }
            self.await_roll();
        }
        self.roll_again_if(self.sixes > 0)
    }
}
