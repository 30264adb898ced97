//! Checking a record of format 1.

use super::{Commitment, Gap, Mismatch, Record, Salt, Seat};
use crate::engine;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Witness(engine::Witness);

impl Witness {
    pub fn of(commitment: Commitment) -> Self {
        Self(engine::Witness::of(commitment))
    }

    pub fn following(seen: Record, salt: Option<(Seat, Salt)>) -> Self {
        Self(engine::Witness::following(
            seen.widen(),
            salt.map(|(seat, salt)| (seat.widen(), salt)),
        ))
    }

    #[must_use]
    pub fn late(self) -> Self {
        Self(self.0.late())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Checked,
    Partly(Gap),
    Mismatch(Mismatch),
}

impl Record {
    pub fn check(&self, witness: &Witness) -> Verdict {
        match self.widen().check(&witness.0) {
            engine::Verdict::Checked => Verdict::Checked,
            engine::Verdict::Partly(gap) => Verdict::Partly(gap),
            engine::Verdict::Mismatch(mismatch) => Verdict::Mismatch(Mismatch::narrow(mismatch)),
        }
    }
}
