//! A turn in Duel.

use super::Position;
use crate::engine::event::stops;
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::{AfterMove, AfterRoll, Board, Die, Step, Throw, Unplayable};

const BOARD: Board = Board::Duel;

impl Position {
    pub(super) fn roll_in_duel(&mut self, throw: Throw) -> AfterRoll {
        if throw.last() == Die::SIX {
            self.throw = Some(throw);
            return AfterRoll::ThrowGoesOn;
        }

        let own = *self.steps(self.turn);
        let releases = throw.dice().next() == Some(Die::SIX);
        let has_room = |from| {
            (from != Step::BASE || releases) && stops(from, throw).all(|at| at <= BOARD.last_step())
        };
        let is_free = |from| has_room(from) && stops(from, throw).all(|at| !own.contains(&at));
        let movable = Pieces::matching(own, is_free);
        if !movable.is_empty() {
            self.await_move(Some(throw), movable);
            return AfterRoll::Move;
        }

        // Pieces that crowd each other at home are not what holds the player up.
        let is_held_up = own.iter().any(|&from| !BOARD.is_home(from) && has_room(from));
        let why = match self.why_unplayable(is_held_up) {
            Unplayable::NeedsRelease if releases => {
                Unplayable::Overshoots(BOARD.last_step().0 as u8)
            }
            why => why,
        };
        if !self.opened.contains(self.turn) && self.spend_try() {
            self.await_roll();
            return AfterRoll::RollAgain(why);
        }
        self.pass_turn();
        AfterRoll::Pass(why)
    }

    pub(super) fn duel_landing(&self, from: Step) -> (Step, PieceSet) {
        let (mut to, mut captured) = (from, PieceSet::default());
        for stop in self.throw.into_iter().flat_map(|throw| stops(from, throw)) {
            (to, captured) = (stop, captured.with(self.rivals_at(self.turn, stop)));
        }
        (to, captured)
    }

    pub(super) fn end_duel_move(&mut self) -> AfterMove {
        self.opened = self.opened.with(self.turn);
        self.roll_again_if(false)
    }
}
