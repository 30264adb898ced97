//! What can be wrong with a record.

use crate::engine::{Die, IllegalAction, PositionError, Seat};

/// The first thing that is wrong with a record. Actions are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// The record's commitment is not the one that the witness kept.
    #[error("the record's commitment is not the one that was kept")]
    Commitment,
    /// The salts are not those that the witness saw.
    #[error("the salts are not those that were confirmed")]
    Salts,
    /// There is not one salt for each arm of the board.
    #[error("there are {salts} salts for a board of {arms} arms")]
    SaltCount {
        /// How many there are.
        salts: usize,
        /// How many there should be.
        arms: usize,
    },
    /// The rules or the opening position are not those that the witness saw.
    #[error("the rules or the opening position are not those that were confirmed")]
    Opening,
    /// An action that the witness saw is missing or changed.
    #[error("action {at} is not the one that was confirmed")]
    Rewritten {
        /// Its index.
        at: usize,
    },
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
