//! What an action did.

use crate::engine::{Action, Move, Piece, Seat, Step, Throw};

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
        /// The piece that a third six or a third double sent back to base, and where it stood.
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
    /// The first of two dice, or a six in Duel: the throw goes on.
    ThrowGoesOn,
    /// Nothing can move, but the same seat rolls again.
    RollAgain(Unplayable),
    /// Nothing can move, and the turn has passed.
    Pass(Unplayable),
}

impl AfterRoll {
    #[inline]
    pub(crate) const fn unplayable(why: Unplayable, rolls_again: bool) -> Self {
        if rolls_again { Self::RollAgain(why) } else { Self::Pass(why) }
    }
}

/// Why a roll cannot be played. [`Position::stuck_with`](crate::engine::Position::stuck_with) has each piece's own reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unplayable {
    /// It is the third six in a row.
    ThirdSix,
    /// It is the third double in a row.
    ThirdDouble,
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
    /// The same seat plays another amount of the [pool](crate::engine::Position::pool).
    NextPart,
}

impl AfterMove {
    #[inline]
    pub(crate) const fn roll_again_if(has_earned_it: bool) -> Self {
        if has_earned_it { Self::RollAgain } else { Self::Pass }
    }
}
