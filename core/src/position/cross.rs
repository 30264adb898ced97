//! A turn on the cross board.

use std::hint::select_unpredictable;

use super::Position;
use crate::piece::Pieces;
use crate::{
    AfterMove, AfterRoll, Board, BySeat, Die, Move, Seat, Step, Switch, Throw, Unplayable,
};

const BOARD: Board = Board::Cross;
const HOME: Step = BOARD.last_step();

#[inline]
fn target(from: Step, die: Die) -> Step {
    select_unpredictable(from == Step::BASE, Step::START, Step(from.0 + die.get() as i8))
}

impl Position {
    #[inline]
    pub(super) fn roll_on_cross(&mut self, die: Die) -> AfterRoll {
        let (rules, is_six) = (self.rules, die == Die::SIX);
        self.sixes = if is_six { self.sixes.saturating_add(1) } else { 0 };
        if self.sixes == 3 && rules.has(Switch::ThreeSixesForfeit) {
            self.pass_turn();
            return AfterRoll::Pass(Unplayable::ThirdSix);
        }

        let owner = self.owner();
        let lowest = if rules.releases(die) { Step::BASE } else { Step::START };
        let highest = Step(HOME.0 - die.get() as i8);
        let with_room = Pieces::between(self.steps[owner], lowest, highest);
        let movable = if rules.has(Switch::Blockades) {
            let is_free =
                |step| (lowest..=highest).contains(&step) && !self.is_blocked(owner, step, die);
            Pieces::matching(self.steps[owner], is_free)
        } else {
            with_room
        };
        if !movable.is_empty() {
            self.await_move(Throw::single(die), movable);
            return AfterRoll::Move;
        }

        let why = self.why_unplayable(!with_room.is_empty());
        if is_six && rules.has(Switch::UnplayableSixRollsAgain)
            || self.has_cross_tries() && self.spend_try()
        {
            return AfterRoll::RollAgain(why);
        }
        self.pass_turn();
        AfterRoll::Pass(why)
    }

    pub(super) fn has_cross_tries(&self) -> bool {
        self.rules.has(Switch::ThreeTries)
            && self.steps[self.owner()].iter().all(|&step| step == Step::BASE || step == HOME)
    }

    fn is_blocked(&self, owner: Seat, from: Step, die: Die) -> bool {
        let way = (from.0 + 1..=target(from, die).0).map(Step);
        way.filter(|&step| self.rules.is_exposed(step))
            .any(|step| self.rivals_on(owner, step).0.iter().any(|pieces| pieces.len() >= 2))
    }

    #[inline]
    fn rivals_on(&self, owner: Seat, step: Step) -> BySeat<Pieces> {
        BySeat::from_fn(|other| {
            let theirs = BOARD.recount(owner, step, other);
            Pieces::between(self.steps[other], theirs, theirs)
                .when(BOARD.is_on_track(theirs) & self.rules.are_rivals(owner, other))
        })
    }

    #[inline]
    pub(super) fn cross_landing(
        &self,
        owner: Seat,
        from: Step,
        die: Die,
    ) -> (Step, BySeat<Pieces>) {
        let to = target(from, die);
        let is_exposed = self.rules.is_exposed(to);
        (to, select_unpredictable(is_exposed, self.rivals_on(owner, to), BySeat::default()))
    }

    #[inline]
    pub(super) fn end_cross_move(&mut self, play: Move) -> AfterMove {
        let came_home = play.to == HOME;
        if came_home
            && self.is_all_home(play.owner)
            && let Some(then) = self.finish(play.owner)
        {
            return then;
        }
        if (play.throw.last() == Die::SIX)
            | play.is_capture() & self.rules.has(Switch::CaptureBonus)
            | came_home & self.rules.has(Switch::HomeBonus)
        {
            return AfterMove::RollAgain;
        }
        self.pass_turn();
        AfterMove::Pass
    }
}
