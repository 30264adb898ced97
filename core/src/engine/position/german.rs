//! A roll in the German game.

use super::Position;
use crate::engine::{AfterRoll, Die, Piece, Step, Switch};

impl Position {
    pub(super) fn roll_in_german(&mut self, die: Die) -> AfterRoll {
        (self.sixes, self.count) = (u8::from(die == Die::SIX), die.get());
        let (own, board) = (*self.steps(self.turn), self.board());
        let from = |piece: Piece| own[piece.index()];
        let is_free = |piece| {
            let to = from(piece).plus(die.get());
            let is_passed = |&step: &Step| board.is_home(step) && from(piece) < step && step < to;
            !own.contains(&to)
                && (self.rules.has(Switch::GoalJumping) || !own.iter().any(is_passed))
        };
        let with_room = self.with_room(self.rules.releases(die));
        let legal = with_room.keeping(is_free);

        // With a piece in base, a six must bring it out, and the start must be cleared for it.
        let is_due = |piece| own.contains(&Step::BASE) && from(piece) <= Step::START;
        let movable = self.captures_first(legal.keeping(is_due).or(legal));
        // Pieces that crowd each other in the goal are not what holds the player up.
        let is_held_up = !with_room.keeping(|piece| !board.is_home(from(piece))).is_empty();
        self.offer(movable, die, is_held_up)
    }
}
