//! What an action did.

use std::iter;

use crate::engine::placement::PieceSet;
use crate::engine::{Action, Board, Landing, Piece, Seat, Step, Throw};

/// What an action did, so that nothing else has to work it out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A die was rolled.
    #[non_exhaustive]
    Rolled {
        /// Who rolled.
        seat: Seat,
        /// The throw so far. The new die is its last.
        throw: Throw,
        /// What came of it.
        then: AfterRoll,
        /// The piece that a third six sent back to base in Parchís, and where it stood.
        sent_back: Option<(Piece, Step)>,
    },
    /// A piece was moved.
    #[non_exhaustive]
    Moved {
        /// Who chose the move. In Teams the piece may be the partner's.
        seat: Seat,
        /// The move.
        play: Move,
        /// What came of it.
        then: AfterMove,
    },
    /// This seat's turn was skipped.
    Skipped(Seat),
    /// A draw was agreed on this seat's turn.
    Drawn(Seat),
}

impl Event {
    /// The seat whose turn it was.
    pub const fn seat(self) -> Seat {
        match self {
            Self::Rolled { seat, .. } | Self::Moved { seat, .. } => seat,
            Self::Skipped(seat) | Self::Drawn(seat) => seat,
        }
    }

    /// The action that caused it.
    pub const fn action(self) -> Action {
        match self {
            Self::Rolled { throw, .. } => Action::Roll(throw.last()),
            Self::Moved { play, .. } => play.action(),
            Self::Skipped(_) => Action::Skip,
            Self::Drawn(_) => Action::Draw,
        }
    }

    /// The bonus that a move earned, if no piece could play it.
    pub fn lost_bonus(self) -> Option<u8> {
        match self {
            Self::Moved { play, then: AfterMove::Pass | AfterMove::RollAgain, .. } => play.bonus(),
            _ => None,
        }
    }
}

/// What follows a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AfterRoll {
    /// A piece can move, and one must.
    Move,
    /// A six in Duel: the throw goes on.
    ThrowGoesOn,
    /// Nothing can move, but the same seat rolls again.
    RollAgain(Unplayable),
    /// Nothing can move, and the turn has passed.
    Pass(Unplayable),
}

/// Why a roll cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unplayable {
    /// It is the third six in a row.
    ThirdSix,
    /// Every piece that is not home is in base, and the roll brings none out.
    NeedsRelease,
    /// The roll is too high for every piece that is out. This is the most that one could use.
    Overshoots(u8),
    /// A blockade, a barrier, a full square or one of the player's own pieces is in the way.
    Blocked,
}

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AfterMove {
    /// The turn has passed.
    Pass,
    /// The same seat rolls again.
    RollAgain,
    /// The player has finished with this place, and the others play on.
    Placed(u8),
    /// The game is over.
    GameOver,
    /// The same seat moves a piece this far, with no roll.
    Bonus(u8),
}

/// A legal move and all that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Whose piece moves.
    pub owner: Seat,
    /// The piece.
    pub piece: Piece,
    /// Where it stood.
    pub from: Step,
    /// Where it ends.
    pub to: Step,
    /// The dice that it plays. None for a bonus.
    pub throw: Option<Throw>,
    /// The kind of square that it ends on.
    pub landing: Landing,
    pub(crate) captured: PieceSet,
    pub(crate) board: Board,
}

impl Move {
    /// The action that makes it.
    #[inline]
    pub const fn action(self) -> Action {
        Action::Move(self.piece)
    }

    /// Whether it sends any piece back to base.
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.captured.is_empty()
    }

    /// The pieces that it sends back to base.
    pub fn captures(self) -> impl Iterator<Item = (Seat, Piece)> {
        self.captured.iter()
    }

    /// How far it lets the player move next, in Parchís: 20 for a capture, 10 for a piece home.
    #[inline]
    pub fn bonus(self) -> Option<u8> {
        match self.board {
            Board::Parchis if self.is_capture() => Some(20),
            Board::Parchis if self.landing == Landing::Home => Some(10),
            _ => None,
        }
    }

    /// Whether the piece passes its lane, because its colour has not captured yet.
    pub fn goes_round_again(self) -> bool {
        self.to < self.from
    }

    /// Where the piece stops: once for each die, and last on [`to`](Self::to).
    pub fn stops(self) -> impl Iterator<Item = Step> {
        let all = self.throw.into_iter().flat_map(move |throw| stops(self.from, throw));
        all.take(self.throw.map_or(0, |throw| throw.dice().count() - 1)).chain([self.to])
    }

    /// Every step that the piece touches after leaving [`from`](Self::from).
    pub fn hops(self) -> impl Iterator<Item = Step> {
        let next = move |&step: &Step| match step {
            _ if step == self.to => None,
            _ if step == self.board.last_on_track() && self.goes_round_again() => {
                Some(Step::CORNER)
            }
            _ => Some(step.plus(1)),
        };
        iter::successors(Some(self.from), next).skip(1)
    }
}

/// A piece in base spends a die to enter. Steps saturate, as a throw has no longest run of sixes.
pub(crate) fn stops(from: Step, throw: Throw) -> impl Iterator<Item = Step> {
    throw.dice().scan(from, |at, die| {
        *at = at.plus(die.get());
        Some(*at)
    })
}
