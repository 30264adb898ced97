//! A valid state of a four-seat game.

use super::{
    Action, BySeat, Event, IllegalAction, Move, Phase, Piece, PositionError, Rules, Seat, Seats,
    Setup, Step, Throw,
};
use crate::engine;

pub type Places = BySeat<Option<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) wide: engine::Position,
    /// A copy, for `pieces` to lend.
    steps: BySeat<[Step; 4]>,
}

impl Position {
    pub fn new(rules: Rules, setup: &Setup) -> Result<Self, PositionError> {
        engine::Position::new(rules.0, &setup.widen())
            .map(Self::narrow)
            .map_err(PositionError::narrow)
    }

    pub fn opening(rules: Rules, seats: Seats) -> Result<Self, PositionError> {
        Self::new(rules, &Setup::opening(rules, seats))
    }

    pub const fn rules(&self) -> Rules {
        Rules(self.wide.rules())
    }

    pub const fn seats(&self) -> Seats {
        Seats::narrow(self.wide.seats())
    }

    #[inline]
    pub fn pieces(&self, seat: Seat) -> &[Step] {
        &self.steps[seat][..self.wide.pieces(seat.widen()).len()]
    }

    pub fn pieces_home(&self, seat: Seat) -> usize {
        self.wide.pieces_home(seat.widen())
    }

    pub fn progress(&self, seat: Seat) -> u32 {
        self.wide.progress(seat.widen())
    }

    #[inline]
    pub const fn phase(&self) -> Phase {
        self.wide.phase()
    }

    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.wide.turn().map(Seat::narrow)
    }

    pub fn owner_to_move(&self) -> Option<Seat> {
        self.wide.owner_to_move().map(Seat::narrow)
    }

    pub const fn throw(&self) -> Option<Throw> {
        self.wide.throw()
    }

    pub fn tries_left(&self) -> Option<u8> {
        self.wide.tries_left()
    }

    pub fn place(&self, seat: Seat) -> Option<u8> {
        self.wide.place(seat.widen())
    }

    pub fn places(&self) -> Option<Places> {
        self.wide.places().map(|places| Places::narrow(&places, Clone::clone))
    }

    #[inline]
    pub fn movable(&self) -> impl ExactSizeIterator<Item = Piece> + Clone + use<> {
        self.wide.movable()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.wide.moves().map(Move::narrow)
    }

    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<Event, IllegalAction> {
        let event = self.wide.apply(action)?;
        self.steps = steps_of(&self.wide);
        Ok(Event::narrow(event))
    }

    pub(super) fn narrow(wide: engine::Position) -> Self {
        Self { wide, steps: steps_of(&wide) }
    }
}

#[inline]
fn steps_of(wide: &engine::Position) -> BySeat<[Step; 4]> {
    BySeat::from_fn(|seat| wide.steps(seat.widen()).map(Step::narrow))
}
