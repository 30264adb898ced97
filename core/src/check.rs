use crate::{Commitment, Die, Game, IllegalAction, PositionError, Record, Seat};

/// What the checker saw for itself and kept, to hold a record against.
///
/// The default saw nothing, as when a record comes from a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Witness {
    commitment: Option<Commitment>,
}

impl Witness {
    /// A checker that kept this commitment from before the first roll.
    pub fn of(commitment: Commitment) -> Self {
        Self { commitment: Some(commitment) }
    }
}

/// The outcome of checking a record.
///
/// At best it shows that each seat's dice were fixed before the start. It cannot show that the
/// dealer did not look ahead.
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
}

/// The first thing that is wrong with a record. Actions are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// The record's commitment is not the one that the witness kept.
    #[error("the record's commitment is not the one that was kept")]
    Commitment,
    /// The secret is not the one that was sealed.
    #[error("the secret does not match the commitment")]
    Secret,
    /// The opening position is not valid.
    #[error("the opening position is invalid: {0}")]
    Position(#[from] PositionError),
    /// An action breaks the rules.
    #[error("action {at} is illegal: {why}")]
    Action {
        /// Its index.
        at: usize,
        /// The rule that it breaks.
        why: IllegalAction,
    },
    /// A die is not the one that the secret gives.
    #[error("action {at} has {seat} roll {recorded}, but the secret gives {sealed}")]
    Die {
        /// The action's index.
        at: usize,
        /// Who rolled.
        seat: Seat,
        /// The die in the record.
        recorded: Die,
        /// The die that was sealed.
        sealed: Die,
    },
    /// The record says that the game was finished, but its actions stop short.
    #[error("the record says finished, but its actions stop before the end of the game")]
    Unfinished,
    /// The actions finish the game, but the record says otherwise.
    #[error("the actions finish the game, but the record does not say finished")]
    Finished,
    /// The places are not those that the actions lead to.
    #[error("the places are not those that the actions lead to")]
    Places,
}

impl Record {
    /// Checks the seal, every action, every die and the result.
    pub fn check(&self, witness: &Witness) -> Verdict {
        if witness.commitment.is_some_and(|kept| kept != self.commitment) {
            return Verdict::Mismatch(Mismatch::Commitment);
        }
        let gap = match self.secret {
            Some(secret) => Game::resume(self, secret)
                .map(|_| witness.commitment.is_none().then_some(Gap::NoCommitment)),
            None => self.replay().map(|_| Some(Gap::NoSecret)),
        };
        gap.map_or_else(Verdict::Mismatch, |gap| gap.map_or(Verdict::Checked, Verdict::Partly))
    }
}
