//! Hard's move, with something true to say for it.

use serde::{Deserialize, Serialize};

use crate::engine::advice::Advice;
use crate::engine::hard::Hard;
use crate::engine::hard::search::{Ranking, Search};
use crate::engine::{Action, Move, Piece, Position, Reason};

/// The move that Hard would make, in short. [`Hard::advise`] says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The piece to move.
    pub piece: Piece,
    /// The action that moves it, which with two dice names the amount.
    pub action: Action,
    /// The plainest thing that speaks for it.
    pub reason: Reason,
}

impl Hint {
    /// None if no move is due.
    pub fn of(position: &Position) -> Option<Self> {
        Hard::built_in(position).hint(position)
    }
}

/// A move that is worth less than this more than the next is a close call. A sure win is worth 1.
const CLOSE_CALL: f32 = 0.002;
/// The same where no figure speaks for the move, so that the hint is not taken for a rule.
const CLOSE_CALL_WITH_NO_FIGURE: f32 = 0.01;

impl Hard {
    /// Like [`Hint::of`], with this net.
    pub fn hint(self, position: &Position) -> Option<Hint> {
        self.advise(position).as_ref().map(Hint::from)
    }

    /// Hard's move, and what sets it apart from the next best. None if no move is due.
    pub fn advise(self, position: &Position) -> Option<Advice> {
        let Ranking { best, next } = Search::new(&self, position).rank(position)?;
        let other = next.map(|(play, _)| play);
        let advice = match best.by {
            Some(_) => {
                Advice { other, ..Advice::of_parts(position, &self.parts_from(position, best))? }
            }
            None => Advice::of(position, best, other),
        };
        let least = if advice.figure.is_some() { CLOSE_CALL } else { CLOSE_CALL_WITH_NO_FIGURE };
        Some(Advice { is_close: next.is_some_and(|(_, gap)| gap < least), ..advice })
    }

    /// How Hard would play the rest of a throw of two dice, with this part first.
    fn parts_from(self, position: &Position, first: Move) -> Vec<Move> {
        let (mut parts, mut position) = (vec![first], position.after(first.action()));
        while position.pool().next().is_some()
            && let Some(Ranking { best, .. }) = Search::new(&self, &position).rank(&position)
        {
            parts.push(best);
            position = position.after(best.action());
        }
        parts
    }
}

impl From<&Advice> for Hint {
    fn from(advice: &Advice) -> Self {
        Self { piece: advice.play.piece, action: advice.play.action(), reason: advice.reason }
    }
}
