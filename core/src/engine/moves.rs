//! A move, as a whole value.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::engine::placement::PieceSet;
use crate::engine::{Action, Board, Die, Landing, Part, Piece, Seat, Step, Throw};

/// A legal move and all that it does.
///
/// Its JSON is for handing it between the parts of one program, and may change. Store its
/// [`action`](Self::action). [`Game::play`](crate::engine::Game::play) refuses one that is not the position's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The dice that it plays, or of whose pool it plays a part. None for a bonus in a game with one die.
    pub throw: Option<Throw>,
    /// The amount that it plays, in a game with two dice.
    pub by: Option<u8>,
    /// The kind of square that it ends on.
    pub landing: Landing,
    pub(crate) is_second_colour: bool,
    pub(crate) captured: PieceSet,
    pub(crate) board: Board,
}

impl Move {
    /// The action that makes it.
    #[inline]
    pub const fn action(self) -> Action {
        let colour = if self.is_second_colour { Some(self.owner) } else { None };
        match self.by {
            Some(by) => Action::Part(Part { piece: self.piece, by, colour }),
            None => Action::Move(self.piece),
        }
    }

    /// Whether the two differ at most in which of two pieces on one step makes them.
    pub fn is_like(self, other: Self) -> bool {
        Self { piece: other.piece, ..self } == other
    }

    /// The dice that it plays, in the order that they fell. A bonus has none.
    pub fn dice(self) -> impl Iterator<Item = Die> + Clone {
        self.throw.into_iter().flat_map(Throw::dice)
    }

    /// Where its dice take it. That is [`to`](Self::to), but for a Nigerian capture, which goes on home from here.
    #[inline]
    pub fn reaches(self) -> Step {
        self.by.map_or(self.to, |by| self.from.plus(by))
    }

    /// How far its dice take it. Coming out counts as one square.
    pub fn squares(self) -> usize {
        self.hops().count()
    }

    /// Whether it brings a piece home that was not.
    pub fn comes_home(self) -> bool {
        self.landing == Landing::Home && !self.board.is_home(self.from)
    }

    /// Whether it takes a piece off the track and into its lane.
    pub fn enters_lane(self) -> bool {
        self.landing == Landing::Lane && self.board.is_on_track(self.from)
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

    /// How far it lets the player move next, on the Parchís board: 20 for a capture, 10 for a piece home.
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

    /// Where the piece stops: in Duel once for each die, and last on what it [`reaches`](Self::reaches).
    pub fn stops(self) -> impl Iterator<Item = Step> {
        let throw = self.throw.filter(|_| self.by.is_none());
        let all = throw.into_iter().flat_map(move |throw| stops(self.from, throw));
        all.take(throw.map_or(0, |throw| throw.dice().count() - 1)).chain([self.reaches()])
    }

    /// Every step that the piece touches after leaving [`from`](Self::from), up to what it [`reaches`](Self::reaches).
    pub fn hops(self) -> impl Iterator<Item = Step> {
        let next = move |&step: &Step| match step {
            _ if step == self.reaches() => None,
            _ if step == self.board.last_on_track() && self.goes_round_again() => {
                Some(Step::CORNER)
            }
            _ => Some(step.plus(1)),
        };
        // A move that was read from JSON may never come to its end.
        iter::successors(Some(self.from), next).skip(1).take(Step::UNUSED.0 as usize)
    }
}

/// A piece in base spends a die to enter. Steps saturate, as a throw has no longest run of sixes.
pub(crate) fn stops(from: Step, throw: Throw) -> impl Iterator<Item = Step> {
    throw.dice().scan(from, |at, die| {
        *at = at.plus(die.get());
        Some(*at)
    })
}
