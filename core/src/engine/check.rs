//! Checking a record against what a player saw.

use crate::engine::{Commitment, Game, Mismatch, Record, Salt, Seat, Setup};

/// What the checker saw for itself and kept, to hold a record against.
///
/// The default saw nothing, as when a record comes from a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Witness {
    commitment: Option<Commitment>,
    opening: Option<Setup>,
    seen: Option<Record>,
    salt: OwnSalt,
    missed_start: bool,
}

/// The part that the checker's own salt has in the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum OwnSalt {
    /// The checker dealt the game, so it needs no salt to trust it.
    #[default]
    NotNeeded,
    Confirmed(Seat, Salt),
    NotUsed,
}

impl Witness {
    /// A checker that kept this commitment from before the first roll.
    pub fn of(commitment: Commitment) -> Self {
        Self { commitment: Some(commitment), ..Self::default() }
    }

    /// A checker that followed someone else's game, and kept the commitment, rules, opening,
    /// salts and actions in `seen`. Its actions may stop short of the end.
    ///
    /// `salt` is the checker's own, if the dealer confirmed it, with the seat that it went to.
    pub fn following(seen: Record, salt: Option<(Seat, Salt)>) -> Self {
        Self {
            commitment: seen.commitment,
            opening: Some(seen.position.clone()),
            seen: Some(seen),
            salt: salt.map_or(OwnSalt::NotUsed, |(seat, salt)| OwnSalt::Confirmed(seat, salt)),
            missed_start: false,
        }
    }

    /// The same checker, where it saw the game begin from this position. Without that, only a game
    /// from the usual opening can be checked.
    #[must_use]
    pub fn with_opening(self, opening: Setup) -> Self {
        Self { opening: Some(opening), ..self }
    }

    /// The same checker, where it first saw the commitment after the game had started.
    #[must_use]
    pub fn late(self) -> Self {
        Self { missed_start: true, ..self }
    }

    fn contradicts(&self, record: &Record) -> Option<Mismatch> {
        if self.commitment.is_some_and(|kept| Some(kept) != record.commitment) {
            return Some(Mismatch::Commitment);
        }
        if self.opening.as_ref().is_some_and(|seen| *seen != record.position) {
            return Some(Mismatch::Opening);
        }
        let seen = self.seen.as_ref()?;
        let lost_salt =
            matches!(self.salt, OwnSalt::Confirmed(seat, salt) if record.salts[seat] != salt);
        if lost_salt || seen.salts != record.salts {
            return Some(Mismatch::Salts);
        }
        if seen.rules != record.rules {
            return Some(Mismatch::Opening);
        }
        let differs = |&at: &usize| record.actions.get(at) != Some(&seen.actions[at]);
        (0..seen.actions.len()).find(differs).map(|at| Mismatch::Rewritten { at })
    }

    fn gap(&self, record: &Record) -> Option<Gap> {
        match self.salt {
            _ if self.opening.is_none() && !record.has_usual_opening() => Some(Gap::UnusualOpening),
            _ if record.commitment.is_none() => Some(Gap::NoSeal),
            _ if record.secret.is_none() => Some(Gap::NoSecret),
            _ if self.commitment.is_none() => Some(Gap::NoCommitment),
            _ if self.missed_start => Some(Gap::MissedStart),
            OwnSalt::NotUsed => Some(Gap::SaltNotUsed),
            _ => None,
        }
    }
}

/// The outcome of checking a record.
///
/// At best it shows that each seat's dice were fixed before the start. It cannot show that the
/// dealer did not look ahead. The seal covers the dice and not the moves, so only a witness who
/// [followed](Witness::following) the game knows that these are the moves that were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every die follows from the secret, and all agrees with what the witness kept.
    Checked,
    /// Nothing is wrong, but not everything could be checked.
    Partly(Gap),
    /// Something is wrong.
    Mismatch(Mismatch),
}

/// What a check had to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Gap {
    /// The moves are legal, but without the secret the dice cannot be checked.
    #[error("the secret was never shown, so the dice cannot be checked")]
    NoSecret,
    /// The dice follow from the secret, but the only seal is the record's own.
    #[error("no commitment from before the game was there to compare with")]
    NoCommitment,
    /// The checker first saw the commitment when dice may already have fallen.
    #[error("the start of the game was missed")]
    MissedStart,
    /// No salt of the checker's went into the dice, so the dealer could have picked them.
    #[error("the checker's own salt was not used")]
    SaltNotUsed,
    /// The pieces did not begin where they usually do, and the seal does not cover where they began.
    #[error("the game did not begin from the usual opening, and the checker did not see it begin")]
    UnusualOpening,
    /// The moves are legal, and the dice were real ones.
    #[error("the game was played with real dice, so it has no seal")]
    NoSeal,
}

impl Record {
    /// Checks the seal, every action, every die and the result.
    pub fn check(&self, witness: &Witness) -> Verdict {
        if let Some(mismatch) = witness.contradicts(self) {
            return Verdict::Mismatch(mismatch);
        }
        let replayed = match self.secret {
            Some(secret) => Game::resume(self, secret).map(drop),
            None => self.replay().map(drop),
        };
        match (replayed, witness.gap(self)) {
            (Err(mismatch), _) => Verdict::Mismatch(mismatch),
            (Ok(()), Some(gap)) => Verdict::Partly(gap),
            (Ok(()), None) => Verdict::Checked,
        }
    }
}
