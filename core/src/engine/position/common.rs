//! The part of a position that every family has: the pieces, the places, and whose turn it is.

use serde::{Deserialize, Serialize};

use crate::engine::piece::Pieces;
use crate::engine::placement::{PieceSet, Placement};
use crate::engine::{Board, BySeat, Landing, Move, Rules, Seat, Seats, Step, Switch, Unplayable};

/// Each seat's place, from 1, and none for an empty seat. Equal players share one: 1, 2, 2, 4.
pub type Places = BySeat<Option<u8>>;

/// What a position waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A roll.
    Roll,
    /// The choice of a move.
    Move,
    /// Nothing: the game has ended.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Common {
    pub rules: Rules,
    pub placement: Placement,
    pub seats: Seats,
    /// The seats that have no place yet.
    pub in_play: Seats,
    pub places: Places,
    /// Whose turn it is.
    pub seat: Seat,
    pub phase: Phase,
    pub movable: Pieces,
}

impl Common {
    /// Red is to roll.
    pub fn new(rules: Rules, placement: Placement, seats: Seats) -> Self {
        Self {
            rules,
            placement,
            seats,
            in_play: seats,
            places: Places::from_fn(placement.board().arms(), |_| None),
            seat: Seat::Red,
            phase: Phase::Roll,
            movable: Pieces::default(),
        }
    }

    #[inline]
    pub const fn board(&self) -> Board {
        self.placement.board()
    }

    #[inline]
    pub const fn steps(&self, seat: Seat) -> &[Step; 4] {
        self.placement.steps(seat)
    }

    #[inline]
    pub fn pieces(&self, seat: Seat) -> &[Step] {
        &self.steps(seat)
            [..if self.rules.colours(self.seats).contains(seat) { self.rules.pieces() } else { 0 }]
    }

    pub fn pieces_home(&self, seat: Seat) -> usize {
        self.pieces(seat).iter().filter(|&&step| self.board().is_home(step)).count()
    }

    pub fn progress(&self, seat: Seat) -> u32 {
        self.pieces(seat).iter().map(|step| u32::from(step.progress())).sum()
    }

    /// Whose pieces this turn moves.
    #[inline]
    pub fn owner(&self) -> Seat {
        match self.rules.partner(self.seat) {
            Some(partner) if self.is_all_home(self.seat) => partner,
            _ => self.seat,
        }
    }

    /// The steps of those pieces.
    #[inline]
    pub fn own_steps(&self) -> &[Step; 4] {
        self.steps(self.owner())
    }

    #[inline]
    pub fn is_all_home(&self, seat: Seat) -> bool {
        self.steps(seat).iter().all(|&step| self.board().is_home(step))
    }

    #[inline]
    pub const fn is_safe(&self, step: Step) -> bool {
        self.rules.is_safe(self.board(), step)
    }

    /// The kind of square at a step, under these rules.
    #[inline(always)]
    pub const fn landing(&self, step: Step) -> Landing {
        match self.board().landing(step) {
            Landing::Start | Landing::Star if !self.rules.has(Switch::SafeSquares) => Landing::Open,
            landing => landing,
        }
    }

    /// Whether a lone piece on this step could be captured there.
    #[inline]
    pub const fn is_exposed(&self, step: Step) -> bool {
        self.board().is_on_track(step) & !self.is_safe(step)
    }

    /// The pieces of `owner`'s rivals on the square of its `step`.
    #[inline]
    pub fn rivals_at(&self, owner: Seat, step: Step) -> PieceSet {
        let allies = PieceSet::all_of(owner).with(PieceSet::all_of(self.rules.ally(owner)));
        self.placement.at(owner, step).without(allies)
    }

    /// The pieces of the colour that is to move, movable or not, whose step passes a test.
    #[inline]
    pub fn own_pieces(&self, test: impl Fn(Step) -> bool) -> PieceSet {
        PieceSet::some_of(self.owner(), Pieces::matching(*self.own_steps(), test))
    }

    /// The pieces that could go `count` squares, or come out, on an empty board.
    #[inline(always)]
    pub fn with_room(&self, count: u8, may_come_out: bool) -> Pieces {
        let lowest = if may_come_out { Step::BASE } else { Step::START };
        Pieces::between(*self.own_steps(), lowest, Step(self.board().last_step().0 - count as i8))
    }

    /// Why no piece can play a throw, given whether the board had room for one to.
    #[inline]
    pub fn why_unplayable(&self, has_room: bool) -> Unplayable {
        let (board, owner) = (self.board(), self.owner());
        let second =
            if self.rules.has(Switch::TwoColours) { self.rules.ally(owner) } else { owner };
        let last_out = |colour| {
            let out =
                self.steps(colour).map(|step| if step == Step::BASE { Step::UNUSED } else { step });
            out[0].min(out[1]).min(out[2].min(out[3]))
        };
        match last_out(owner).min(last_out(second)) {
            _ if has_room => Unplayable::Blocked,
            last if board.is_home(last) => Unplayable::NeedsRelease,
            last => Unplayable::Overshoots((board.last_step().0 - last.0) as u8),
        }
    }

    /// Whether the player has three tries: every piece is in base, or at home with nowhere to go.
    #[inline]
    pub fn has_tries(&self) -> bool {
        let (steps, board) = (self.own_steps(), self.board());
        let is_settled = |step: Step| step >= board.last_step() || steps.contains(&step.plus(1));
        self.rules.has(Switch::ThreeTries)
            && steps
                .iter()
                .all(|&step| step == Step::BASE || board.is_home(step) && is_settled(step))
    }

    #[inline(always)]
    pub fn move_pieces(&mut self, play: Move) {
        self.placement.put(play.owner, play.piece, play.to);
        for (seat, piece) in play.captures() {
            self.placement.put(seat, piece, Step::BASE);
        }
    }
}
