//! A four-seat position, not yet checked.

use serde::{Deserialize, Serialize};

use super::{BySeat, PositionError, Rules, Seat, Seats, Step};
use crate::engine;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a position with pieces and turn")]
#[non_exhaustive]
pub struct Setup {
    pub pieces: BySeat<Option<Vec<Step>>>,
    pub turn: Seat,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub finished: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opened: Vec<Seat>,
}

impl Setup {
    pub fn new(pieces: BySeat<Option<Vec<Step>>>, turn: Seat) -> Self {
        Self { pieces, turn, finished: Vec::new(), opened: Vec::new() }
    }

    pub fn opening(rules: Rules, seats: Seats) -> Self {
        let wide = engine::Setup::opening(rules.0, seats.widen());
        let pieces =
            BySeat::narrow(&wide.pieces, |steps| Some(each(steps.as_ref()?, Step::narrow)));
        // With no seat at all, the turn has always been blue's.
        Self::new(pieces, if seats.is_empty() { Seat::Blue } else { Seat::narrow(wide.turn) })
    }

    pub(super) fn widen(&self) -> engine::Setup {
        engine::Setup {
            pieces: self.pieces.widen(|steps| Some(each(steps.as_ref()?, Step::widen))),
            turn: self.turn.widen(),
            finished: each(&self.finished, Seat::widen),
            opened: each(&self.opened, Seat::widen),
            captured: Vec::new(),
        }
    }
}

fn each<T: Copy, U>(values: &[T], convert: fn(T) -> U) -> Vec<U> {
    values.iter().copied().map(convert).collect()
}

impl Seats {
    pub fn for_players(count: usize) -> Result<Self, PositionError> {
        let seats = engine::Seats::for_players(count).ok().filter(|seats| seats.len() <= 4);
        seats.map(Self::narrow).ok_or(PositionError::Players(count))
    }
}
