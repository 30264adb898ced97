//! What a player can do, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::engine::{Die, Piece};

/// What the seat whose turn it is can do.
///
/// In JSON: `{"roll":4}`, `{"move":0}`, `{"skip":true}` or `{"draw":true}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
#[non_exhaustive]
pub enum Action {
    /// The die fell on this face.
    Roll(Die),
    /// This piece plays the dice.
    Move(Piece),
    /// The turn is lost, with any dice not yet played, because a clock ran out.
    Skip,
    /// Both sides of a Duel agree to a draw.
    Draw,
}

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// Nothing can be done after the end.
    #[error("the game is over")]
    GameOver,
    /// A roll came where a move was due.
    #[error("a piece must be moved before the next roll")]
    MustMove,
    /// A move came where a roll was due.
    #[error("the die must be rolled before a piece moves")]
    MustRoll,
    /// This piece cannot play the dice.
    #[error("piece {} cannot play these dice", .0.index())]
    CannotMove(Piece),
    /// Only Duel has draws.
    #[error("a draw can be agreed only in duel")]
    NoDraws,
    /// Only a game with real dice is told what fell.
    #[error("the dice are sealed, so none can be entered")]
    DiceSealed,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an action such as {\"roll\":6}")]
struct Fields {
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<Die>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    piece: Option<Piece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skip: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draw: Option<bool>,
}

impl From<Action> for Fields {
    fn from(action: Action) -> Self {
        let none = Self::default();
        match action {
            Action::Roll(die) => Self { roll: Some(die), ..none },
            Action::Move(piece) => Self { piece: Some(piece), ..none },
            Action::Skip => Self { skip: Some(true), ..none },
            Action::Draw => Self { draw: Some(true), ..none },
        }
    }
}

impl TryFrom<Fields> for Action {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        match (fields.roll, fields.piece, fields.skip, fields.draw) {
            (Some(die), None, None, None) => Ok(Self::Roll(die)),
            (None, Some(piece), None, None) => Ok(Self::Move(piece)),
            (None, None, Some(true), None) => Ok(Self::Skip),
            (None, None, None, Some(true)) => Ok(Self::Draw),
            _ => Err("an action is exactly one of roll, move, skip: true and draw: true"),
        }
    }
}
