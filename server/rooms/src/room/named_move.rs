//! A move as a request names it, and the action that this is.

use ludo_api::Fault;
use ludo_core::engine::{Action, Piece, Seat};

use crate::refusal::Refusal;

pub(super) struct NamedMove {
    pub piece: i64,
    pub by: Option<i64>,
    pub colour: Option<i64>,
}

impl NamedMove {
    pub fn action(self) -> Result<Action, Refusal> {
        let illegal = |why| Refusal::new(Fault::IllegalAction, why);
        let no_amount =
            |by| Refusal::new(Fault::IllegalAction, format_args!("{by} is not an amount"));
        let piece = Piece::try_from(self.piece).map_err(illegal)?;
        let by = self.by.map(|by| u8::try_from(by).map_err(|_| no_amount(by))).transpose()?;
        let colour = self.colour.map(Seat::try_from).transpose().map_err(illegal)?;
        Ok(Action::moving(piece, by, colour)?)
    }
}
