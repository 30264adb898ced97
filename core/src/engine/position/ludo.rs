//! A turn of Ludo, on four, five or six arms.

use super::common::Common;
use super::turn::{FailedTries, Turn};
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::rules::Switches;
use crate::engine::{
    AfterMove, AfterRoll, Die, Duty, Landing, Move, Obstacle, Piece, Seat, Seats, Setup, Step,
    Switch, Throw, Unplayable,
};

/// With no other house rule on, every piece that has room may move, and nothing more need be asked.
const NEVER_FORBIDDING: Switches = Switches::of(&[
    Switch::OneReleases,
    Switch::CaptureBonus,
    Switch::HomeBonus,
    Switch::ThreeSixesForfeit,
    Switch::UnplayableSixRollsAgain,
    Switch::SafeSquares,
    Switch::ThreeTries,
    Switch::HeadStart,
    Switch::SafePairs,
    Switch::CaptureToGoHome,
]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct LudoTurn {
    pub die: Option<Die>,
    pub sixes: u8,
    pub failed_tries: FailedTries,
    /// The seats whose lanes stay shut until they capture.
    pub shut_out: Seats,
}

impl LudoTurn {
    pub fn new(common: &Common, setup: &Setup) -> Self {
        let is_shut_out = |&seat: &Seat| {
            let is_in_lane = |&step: &Step| step > common.board().last_on_track();
            common.rules.has(Switch::CaptureToGoHome)
                && !setup.captured.contains(&seat)
                && !common.pieces(seat).iter().any(is_in_lane)
        };
        Self { shut_out: common.seats.iter().filter(is_shut_out).collect(), ..Self::default() }
    }

    pub fn after_sixes(sixes: u8) -> Self {
        Self { sixes, ..Self::default() }
    }

    #[inline(always)]
    fn count(&self) -> u8 {
        self.die.map_or(0, Die::get)
    }

    #[inline(always)]
    fn target(&self, common: &Common, owner: Seat, from: Step) -> Step {
        let (to, board) = (from.plus(self.count()), common.board());
        if !self.shut_out.contains(owner) || to <= board.last_on_track() || from == Step::UNUSED {
            return to;
        }
        board.track_step(to.0)
    }
}

impl Turn for LudoTurn {
    const DUTIES: &[Duty] = &[Duty::Capture];

    #[inline(always)]
    fn throw(&self) -> Option<Throw> {
        self.die.map(Throw::single)
    }

    #[inline(always)]
    fn take(&mut self, _: &Common, die: Die) -> Throw {
        self.die = Some(die);
        self.sixes = if die == Die::SIX { self.sixes.saturating_add(1) } else { 0 };
        Throw::single(die)
    }

    #[inline(always)]
    fn after_roll(
        &mut self,
        common: &mut Common,
        throw: Throw,
    ) -> (AfterRoll, Option<(Piece, Step)>) {
        let rules = common.rules;
        if self.sixes == 3 && rules.has(Switch::ThreeSixesForfeit) {
            return (AfterRoll::Pass(Unplayable::ThirdSix), None);
        }
        let with_room = self.with_room(common);
        let movable = if rules.has_only(NEVER_FORBIDDING) {
            with_room
        } else {
            self.legal(common, with_room)
        };
        if self.offer(common, movable) {
            return (AfterRoll::Move, None);
        }
        let why = common.why_unplayable(!with_room.is_empty());
        let rolls_again = throw.last() == Die::SIX && rules.has(Switch::UnplayableSixRollsAgain)
            || common.has_tries() && self.failed_tries.spend();
        (AfterRoll::unplayable(why, rolls_again), None)
    }

    #[inline(always)]
    fn after_move(&mut self, common: &mut Common, play: Move) -> AfterMove {
        self.failed_tries = FailedTries::default();
        if play.is_capture() {
            self.shut_out = self.shut_out.without(play.owner);
        }
        AfterMove::roll_again_if(
            (self.sixes > 0)
                | play.is_capture() & common.rules.has(Switch::CaptureBonus)
                | (play.landing == Landing::Home) & common.rules.has(Switch::HomeBonus),
        )
    }

    #[inline(always)]
    fn drop_dice(&mut self) {
        self.die = None;
    }

    #[inline(always)]
    fn end(&mut self) {
        (self.sixes, self.failed_tries) = (0, FailedTries::default());
    }

    #[inline(always)]
    fn may_come_out(&self, common: &Common) -> bool {
        self.die.is_some_and(|die| common.rules.releases(die))
    }

    #[inline(always)]
    fn with_room(&self, common: &Common) -> Pieces {
        let may_come_out = self.may_come_out(common);
        if !common.rules.has(Switch::CaptureToGoHome) {
            return common.with_room(self.count(), may_come_out);
        }
        let (owner, last) = (common.owner(), common.board().last_step());
        let has_room =
            |from| (from != Step::BASE || may_come_out) && self.target(common, owner, from) <= last;
        Pieces::matching(*common.steps(owner), has_room)
    }

    #[inline(always)]
    fn landing(&self, common: &Common, owner: Seat, from: Step) -> (Step, PieceSet) {
        let to = self.target(common, owner, from);
        let rivals = common.rivals_at(owner, to).when(!common.is_safe(to));
        if common.rules.has(Switch::SafePairs) {
            return (to, rivals.without(rivals.paired()));
        }
        (to, rivals)
    }

    fn in_the_way(&self, common: &Common, piece: Piece) -> Option<(Obstacle, PieceSet)> {
        let play = self.plan(common, piece);
        if common.rules.has(Switch::Blockades) {
            for step in play.hops().filter(|&step| common.is_exposed(step)) {
                let pair = common.rivals_at(play.owner, step).paired();
                if !pair.is_empty() {
                    return Some((Obstacle::Blockade, pair));
                }
            }
        }
        if common.rules.has(Switch::NoStacking) && common.is_exposed(play.to) {
            return Obstacle::OwnPiece.by(common.own_pieces(|step| step == play.to));
        }
        None
    }

    fn meets(&self, common: &Common, duty: Duty, piece: Piece) -> bool {
        match duty {
            Duty::Capture => {
                common.rules.has(Switch::MustCapture) && self.plan(common, piece).is_capture()
            }
            _ => false,
        }
    }
}
