//! What a player can do, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::engine::{Die, Piece, Seat};

/// What the seat whose turn it is can do.
///
/// In JSON: `{"roll":4}`, `{"move":0}`, `{"move":0,"by":4}`, `{"skip":true}` or `{"draw":true}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
#[non_exhaustive]
pub enum Action {
    /// The die fell on this face.
    Roll(Die),
    /// This piece plays the dice, in a game with one die.
    Move(Piece),
    /// A piece plays one amount of the pool, in a game with two dice.
    Part(Part),
    /// The turn is lost, with any dice not yet played, because a clock ran out.
    Skip,
    /// Both sides of a Duel agree to a draw.
    Draw,
}

/// One piece playing one whole amount of a throw of two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    /// The piece.
    pub piece: Piece,
    /// The amount.
    pub by: u8,
    /// Whose piece it is. None is the player's own colour, and is how that is written.
    pub colour: Option<Seat>,
}

impl Action {
    /// The move that the fields `move`, `by` and `colour` name.
    ///
    /// # Errors
    /// If there is a colour and no amount, which no game takes.
    pub fn moving(
        piece: Piece,
        by: Option<u8>,
        colour: Option<Seat>,
    ) -> Result<Self, IllegalAction> {
        match (by, colour) {
            (Some(by), _) => Ok(Self::Part(Part { piece, by, colour })),
            (None, Some(_)) => Err(IllegalAction::ColourAlone),
            (None, None) => Ok(Self::Move(piece)),
        }
    }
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
    /// A move in a game with two dice named no amount.
    #[error("with two dice, a move needs its amount in `by`")]
    NoAmount,
    /// A part came in a game with one die.
    #[error("this game has one die, so a move takes no `by` and no `colour`")]
    OneDie,
    /// A move named a colour and no amount.
    #[error("`colour` goes only with an amount in `by`, in a game with two dice")]
    ColourAlone,
    /// No such amount is left to play.
    #[error("there is no {0} in the pool")]
    NotInPool(u8),
    /// A part named a colour that the player does not play.
    #[error("the colour of {0} is not this player's")]
    OthersColour(Seat),
    /// The amount is there, but not for this piece.
    #[error("piece {} cannot play the {by}", .piece.index())]
    CannotPlay {
        /// The piece.
        piece: Piece,
        /// The amount.
        by: u8,
    },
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
    by: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Seat>,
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
            Action::Part(Part { piece, by, colour }) => {
                Self { piece: Some(piece), by: Some(by), colour, ..none }
            }
            Action::Skip => Self { skip: Some(true), ..none },
            Action::Draw => Self { draw: Some(true), ..none },
        }
    }
}

impl TryFrom<Fields> for Action {
    type Error = String;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let Fields { roll, piece, by, colour, skip, draw } = fields;
        match (roll, piece, skip, draw) {
            (None, Some(piece), None, None) => {
                Self::moving(piece, by, colour).map_err(|why| why.to_string())
            }
            _ if by.is_some() || colour.is_some() => {
                Err("`by` and `colour` go only with a move".into())
            }
            (Some(die), None, None, None) => Ok(Self::Roll(die)),
            (None, None, Some(true), None) => Ok(Self::Skip),
            (None, None, None, Some(true)) => Ok(Self::Draw),
            _ => Err("an action is exactly one of roll, move, skip: true and draw: true".into()),
        }
    }
}
