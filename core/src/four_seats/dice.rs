//! The sealed dice of four seats.

use super::{BySeat, Commitment, Die, Salt, Seat, Secret};
use crate::engine;

pub type Salts = BySeat<Salt>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    secret: Secret,
    salts: Salts,
}

impl Dice {
    pub const fn new(secret: Secret, salts: Salts) -> Self {
        Self { secret, salts }
    }

    pub fn commitment(&self) -> Commitment {
        self.secret.commitment()
    }

    pub const fn secret(&self) -> Secret {
        self.secret
    }

    pub const fn salts(&self) -> Salts {
        self.salts
    }

    pub fn message(&self, seat: Seat, n: u32) -> String {
        self.widen().message(seat.widen(), n)
    }

    pub fn die(&self, seat: Seat, n: u32) -> Die {
        self.widen().die(seat.widen(), n)
    }

    pub(super) fn widen(&self) -> engine::Dice {
        engine::Dice::new(self.secret, self.salts.0.into())
    }
}
