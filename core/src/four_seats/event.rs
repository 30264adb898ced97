//! What an action did in a four-seat game.

use super::{Action, AfterMove, AfterRoll, Landing, Piece, Seat, Step, Throw};
use crate::engine;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    #[non_exhaustive]
    Rolled {
        seat: Seat,
        throw: Throw,
        then: AfterRoll,
    },
    #[non_exhaustive]
    Moved {
        seat: Seat,
        play: Move,
        then: AfterMove,
    },
    Skipped(Seat),
    Drawn(Seat),
}

impl Event {
    pub const fn seat(self) -> Seat {
        match self {
            Self::Rolled { seat, .. } | Self::Moved { seat, .. } => seat,
            Self::Skipped(seat) | Self::Drawn(seat) => seat,
        }
    }
    pub const fn action(self) -> Action {
        match self {
            Self::Rolled { throw, .. } => Action::Roll(throw.last()),
            Self::Moved { play, .. } => Action::Move(play.piece),
            Self::Skipped(_) => Action::Skip,
            Self::Drawn(_) => Action::Draw,
        }
    }

    #[inline]
    pub(super) fn narrow(wide: engine::Event) -> Self {
        let seat = Seat::narrow(wide.seat());
        match wide {
            engine::Event::Rolled { throw, then, .. } => Self::Rolled { seat, throw, then },
            engine::Event::Moved { play, then, .. } => {
                Self::Moved { seat, play: Move::narrow(play), then }
            }
            engine::Event::Skipped(_) => Self::Skipped(seat),
            engine::Event::Drawn(_) => Self::Drawn(seat),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    pub owner: Seat,
    pub piece: Piece,
    pub from: Step,
    pub to: Step,
    pub throw: Throw,
    pub landing: Landing,
    wide: engine::Move,
}

impl Move {
    #[inline]
    pub fn is_capture(self) -> bool {
        self.wide.is_capture()
    }

    pub fn captures(self) -> impl Iterator<Item = (Seat, Piece)> {
        self.wide.captures().map(|(seat, piece)| (Seat::narrow(seat), piece))
    }

    pub fn stops(self) -> impl Iterator<Item = Step> {
        self.wide.stops().map(Step::narrow)
    }

    pub fn hops(self) -> impl Iterator<Item = Step> {
        self.wide.hops().map(Step::narrow)
    }

    #[inline]
    pub(super) fn narrow(wide: engine::Move) -> Self {
        Self {
            owner: Seat::narrow(wide.owner),
            piece: wide.piece,
            from: Step::narrow(wide.from),
            to: Step::narrow(wide.to),
            throw: wide.throw.expect("only Parchís has moves without dice"),
            landing: wide.landing,
            wide,
        }
    }
}
