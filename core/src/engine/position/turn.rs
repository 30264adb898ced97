//! What a family of turns has to say, and the turn that follows from it.
//!
//! A piece's move is put to three questions, in this order: has the board room for it, is another
//! piece in its way, and does a duty call for a different move. The legal moves and the reasons
//! for the others both come from those answers, so they cannot disagree.

use super::common::{Common, Phase};
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::{
    Action, AfterMove, AfterRoll, Die, Duty, Event, IllegalAction, Landing, Move, Obstacle, Piece,
    Seat, Step, Stuck, Throw, Throws,
};

/// One family's rules, on the state that only it keeps.
pub(super) trait Turn: Copy {
    /// Each binds if a move that the ones before it have left can meet it.
    const DUTIES: &[Duty];

    /// What can fall when a player rolls.
    #[inline]
    fn throws(&self) -> Throws {
        Throws::ONE_DIE
    }

    /// The dice that have been rolled and not yet played.
    fn throw(&self) -> Option<Throw>;

    /// Notes a die, and gives the throw so far.
    fn take(&mut self, common: &Common, die: Die) -> Throw;

    /// What comes of that throw, with any piece that it sends back and where that stood. If the
    /// answer is to move, it has called [`offer`](Self::offer).
    fn after_roll(
        &mut self,
        common: &mut Common,
        throw: Throw,
    ) -> (AfterRoll, Option<(Piece, Step)>);

    /// What comes of a move that has been made, and that has not finished its player.
    fn after_move(&mut self, common: &mut Common, play: Move) -> AfterMove;

    /// Forgets the dice, which have been played or cannot be.
    fn drop_dice(&mut self);

    /// Forgets all that lasts for one turn.
    fn end(&mut self);

    /// Whether the dice can bring a piece out of base.
    fn may_come_out(&self, common: &Common) -> bool;

    /// The pieces that could play the dice on an empty board.
    fn with_room(&self, common: &Common) -> Pieces;

    /// Where one of those would end, and whom it would capture.
    fn landing(&self, common: &Common, owner: Seat, from: Step) -> (Step, PieceSet);

    /// The first pieces that stop one of those, and by which rule.
    fn in_the_way(&self, common: &Common, piece: Piece) -> Option<(Obstacle, PieceSet)>;

    /// Whether the move of a piece that nothing stops would meet one of the duties.
    fn meets(&self, common: &Common, duty: Duty, piece: Piece) -> bool;

    /// What a piece would do with the dice, whether or not it may.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn plan(&self, common: &Common, piece: Piece) -> Move {
        let (owner, board) = (common.owner(), common.board());
        let from = common.steps(owner)[piece.index()];
        let (to, captured) = self.landing(common, owner, from);
        let (throw, landing) = (self.throw(), common.landing(to));
        Move {
            owner,
            piece,
            from,
            to,
            throw,
            by: None,
            landing,
            is_second_colour: false,
            captured,
            board,
        }
    }

    /// Those of the pieces with room that may move.
    #[inline]
    fn legal(&self, common: &Common, with_room: Pieces) -> Pieces {
        let mut legal = self.unblocked(common, with_room);
        for &duty in Self::DUTIES {
            legal = legal.keeping(|piece| self.meets(common, duty, piece)).or(legal);
        }
        legal
    }

    #[inline]
    fn unblocked(&self, common: &Common, with_room: Pieces) -> Pieces {
        with_room.keeping(|piece| self.in_the_way(common, piece).is_none())
    }

    /// Why a piece cannot play the dice. None if it can.
    fn stuck(&self, common: &Common, owner: Seat, piece: Piece) -> Option<Stuck> {
        let (from, with_room) = (common.steps(owner)[piece.index()], self.with_room(common));
        let stuck =
            |obstacle, culprits| Some(Stuck { owner, piece, from, by: None, obstacle, culprits });
        if !with_room.contains(piece) {
            let obstacle = match from {
                Step::BASE if !self.may_come_out(common) => Obstacle::InBase,
                _ if from == common.board().last_step() => Obstacle::AtHome,
                _ => Obstacle::TooFar,
            };
            return stuck(obstacle, PieceSet::default());
        }
        if let Some((obstacle, culprits)) = self.in_the_way(common, piece) {
            return stuck(obstacle, culprits);
        }
        let mut legal = self.unblocked(common, with_room);
        for &duty in Self::DUTIES {
            legal = legal.keeping(|other| self.meets(common, duty, other)).or(legal);
            if !legal.contains(piece) {
                return stuck(Obstacle::Duty(duty), PieceSet::some_of(owner, legal));
            }
        }
        None
    }

    /// Waits for one of these pieces to move. False if there is none.
    #[inline(always)]
    fn offer(&self, common: &mut Common, movable: Pieces) -> bool {
        if !movable.is_empty() {
            (common.phase, common.movable) = (Phase::Move, movable);
        }
        !movable.is_empty()
    }

    #[inline(always)]
    fn move_of(&self, common: &Common, piece: Piece) -> Result<Move, IllegalAction> {
        match common.phase {
            _ if common.movable.contains(piece) => Ok(self.plan(common, piece)),
            Phase::Move => Err(IllegalAction::CannotMove(piece)),
            Phase::Roll => Err(IllegalAction::MustRoll),
            Phase::Over => Err(IllegalAction::GameOver),
        }
    }

    #[inline(always)]
    fn apply(&mut self, common: &mut Common, action: Action) -> Result<Event, IllegalAction> {
        let seat = common.seat;
        match (common.phase, action) {
            (Phase::Over, _) => Err(IllegalAction::GameOver),
            (Phase::Move, Action::Roll(_)) => Err(IllegalAction::MustMove),
            (Phase::Roll, Action::Roll(die)) => {
                let throw = self.take(common, die);
                let (then, sent_back) = self.after_roll(common, throw);
                match then {
                    AfterRoll::Move | AfterRoll::ThrowGoesOn => {}
                    AfterRoll::RollAgain(_) => self.drop_dice(),
                    AfterRoll::Pass(_) => self.pass(common),
                }
                Ok(Event::Rolled { seat, throw, then, sent_back })
            }
            (_, Action::Move(piece)) => {
                let play = self.move_of(common, piece)?;
                Ok(Event::Moved { seat, play, then: self.carry_out(common, play) })
            }
            (_, Action::Part(_)) => Err(IllegalAction::OneDie),
            (_, Action::Skip) => {
                self.await_roll(common);
                self.pass(common);
                Ok(Event::Skipped(seat))
            }
            (_, Action::Draw) if common.rules.allows_draw() => {
                self.await_roll(common);
                common.end_with(|_| 1);
                Ok(Event::Drawn(seat))
            }
            (_, Action::Draw) => Err(IllegalAction::NoDraws),
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn carry_out(&mut self, common: &mut Common, play: Move) -> AfterMove {
        common.move_pieces(play);
        self.await_roll(common);
        let finish = if play.landing == Landing::Home { common.finish(play.owner) } else { None };
        let then = match finish {
            Some(then) => then,
            None => self.after_move(common, play),
        };
        if matches!(then, AfterMove::Pass | AfterMove::Placed(_)) {
            self.pass(common);
        }
        then
    }

    #[inline(always)]
    fn await_roll(&mut self, common: &mut Common) {
        self.drop_dice();
        (common.phase, common.movable) = (Phase::Roll, Pieces::default());
    }

    #[inline(always)]
    fn pass(&mut self, common: &mut Common) {
        self.drop_dice();
        self.end();
        common.seat = common.in_play.after(common.seat);
    }
}

/// How many rolls, or throws in Duel, a player with nothing out has spent in this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct FailedTries(pub u8);

impl FailedTries {
    const MOST: u8 = 3;

    /// Counts one, and tells whether another is left.
    pub fn spend(&mut self) -> bool {
        self.0 += 1;
        self.0 < Self::MOST
    }

    pub fn left(self) -> u8 {
        Self::MOST - self.0
    }
}
