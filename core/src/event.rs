//! What an action did.

use crate::piece::Pieces;
use crate::{Action, BySeat, Piece, Seat, Step, Throw};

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
            Self::Moved { play, .. } => Action::Move(play.piece),
            Self::Skipped(_) => Action::Skip,
            Self::Drawn(_) => Action::Draw,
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
    /// A blockade is in the way, or in Duel one of the player's own pieces.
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
}

/// The kind of square that a move ends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Landing {
    /// A track square where the piece can be captured.
    Open,
    /// A start, where it is safe.
    Start,
    /// A star, where it is safe.
    Star,
    /// Its own lane.
    Lane,
    /// Home.
    Home,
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
    /// The dice that it plays.
    pub throw: Throw,
    /// The kind of square that it ends on.
    pub landing: Landing,
    pub(crate) captured: BySeat<Pieces>,
}

impl Move {
    /// Whether it sends any piece back to base.
    #[inline]
    pub fn is_capture(self) -> bool {
        self.captured != BySeat::default()
    }

    /// The pieces that it sends back to base.
    pub fn captures(self) -> impl Iterator<Item = (Seat, Piece)> {
        let pieces_of = move |seat| self.captured[seat].map(move |piece| (seat, piece));
        Seat::ALL.into_iter().flat_map(pieces_of)
    }

    /// Where the piece stops: once for each die, and last on [`to`](Self::to).
    pub fn stops(self) -> impl Iterator<Item = Step> {
        stops(self.from, self.throw)
    }

    /// Every step that the piece touches after leaving [`from`](Self::from).
    pub fn hops(self) -> impl Iterator<Item = Step> {
        (self.from.0 + 1..=self.to.0).map(Step)
    }
}

/// A piece in base spends a die to enter. Steps saturate, as a throw has no longest run of sixes.
pub(crate) fn stops(from: Step, throw: Throw) -> impl Iterator<Item = Step> {
    throw.dice().scan(from, |at, die| {
        *at = match *at {
            Step::BASE => Step::START,
            Step(step) => Step(step.saturating_add_unsigned(die.get())),
        };
        Some(*at)
    })
}
