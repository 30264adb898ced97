//! A turn in Duel.

use super::Position;
use crate::event::stops;
use crate::piece::Pieces;
use crate::{AfterMove, AfterRoll, Board, BySeat, Die, Seat, Step, Throw, Unplayable};

const BOARD: Board = Board::Duel;

impl Position {
    pub(super) fn roll_in_duel(&mut self, throw: Throw) -> AfterRoll {
        if throw.last() == Die::SIX {
            self.throw = Some(throw);
            return AfterRoll::ThrowGoesOn;
        }

        let own = self.steps[self.turn];
        let releases = throw.dice().next() == Some(Die::SIX);
        let has_room = |from| {
            (from != Step::BASE || releases) && stops(from, throw).all(|at| at <= BOARD.last_step())
        };
        let is_free = |from| has_room(from) && stops(from, throw).all(|at| !own.contains(&at));
        let movable = Pieces::matching(own, is_free);
        if !movable.is_empty() {
            self.await_move(throw, movable);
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

    pub(super) fn duel_landing(
        &self,
        owner: Seat,
        from: Step,
        throw: Throw,
    ) -> (Step, BySeat<Pieces>) {
        let rival = owner.opposite();
        let is_hit = |theirs| {
            BOARD.is_on_track(theirs)
                && stops(from, throw).any(|at| at == BOARD.recount(rival, theirs, owner))
        };
        let mut captured = BySeat::default();
        captured[rival] = Pieces::matching(self.steps[rival], is_hit);
        (stops(from, throw).last().unwrap_or(from), captured)
    }

    pub(super) fn end_duel_move(&mut self) -> AfterMove {
        let seat = self.turn;
        self.opened = self.opened.with(seat);
        if self.is_all_home(seat) {
            self.end_with(|other| if other == seat { 1 } else { 2 });
            return AfterMove::GameOver;
        }
        self.pass_turn();
        AfterMove::Pass
    }
}
