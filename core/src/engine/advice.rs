//! What sets one move apart from another, in facts that a player can check on the board.

use serde::{Deserialize, Serialize};

use crate::engine::comparison::{Comparison, Rest, Sequel};
use crate::engine::{Figure, Move, Piece, Position, Reason, Seat};

/// Why a move is better than another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The move to make.
    pub play: Move,
    /// The move that it is compared with. None if there is no other.
    pub other: Option<Move>,
    /// The plainest thing that it has, and the other has not.
    pub reason: Reason,
    /// The numbers that back the reason, where there are any.
    pub figure: Option<Figure>,
    /// A piece that it leaves in more danger than the other move would, with that piece's risk.
    /// Where there is a next part, it is the risk at the end of the throw.
    pub danger: Option<(Piece, f64)>,
    /// The rival pieces that the reason is about.
    pub rivals: Vec<(Seat, Piece)>,
    /// Those that the danger comes from.
    pub threats: Vec<(Seat, Piece)>,
    /// Hard rates the two moves all but equal.
    pub is_close: bool,
    /// With two dice, Hard's advice for the part that follows this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_part: Option<Box<Advice>>,
}

impl Advice {
    /// `play` and `other` must be moves of the position. With no other, it is compared with staying. So is a
    /// part of two dice, since the other part may well be played next.
    pub fn of(position: &Position, play: Move, other: Option<Move>) -> Self {
        let rival = other.filter(|_| play.by.is_none());
        let with = Sequel::of(position, play.owner, Some(play));
        let without = Sequel::of(position, play.owner, rival);
        let rest = if with.position.pool().next().is_some() { Rest::Open } else { Rest::None };
        let comparison =
            Comparison { position, play, other: rival, with: &with, without: &without, rest };
        Self { other, ..Self::from_comparison(&comparison).with_danger(&comparison) }
    }

    /// For the first of these parts, which play the rest of a throw of two dice. It says only what
    /// is still true once they have all been played.
    pub(super) fn of_parts(position: &Position, parts: &[Move]) -> Option<Self> {
        let owner = parts.first()?.owner;
        let mut positions = vec![*position];
        for (at, part) in parts.iter().enumerate() {
            positions.push(positions[at].after(part.action()));
        }
        let without = Sequel::of(position, owner, None);
        let with = Sequel::of(&positions[parts.len()], owner, None);
        let mut next_part = None;
        for (at, &play) in parts.iter().enumerate().rev() {
            let is_same_piece =
                |later: &Move| (later.owner, later.piece) == (play.owner, play.piece);
            let rest = match parts {
                [_] => Rest::None,
                _ if parts[at + 1..].iter().any(is_same_piece) => Rest::MovesItOn,
                _ => Rest::LeavesIt,
            };
            let position = &positions[at];
            let comparison =
                Comparison { position, play, other: None, with: &with, without: &without, rest };
            let mut advice = Self::from_comparison(&comparison);
            // The danger is the whole throw's, so it is told once, before the first part.
            if at == 0 {
                advice = advice.with_danger(&comparison);
            }
            next_part = Some(Box::new(Self { next_part, ..advice }));
        }
        next_part.map(|first| *first)
    }

    fn from_comparison(comparison: &Comparison) -> Self {
        let (reason, figure, rivals) = comparison.difference();
        Self {
            play: comparison.play,
            other: comparison.other,
            reason,
            figure,
            danger: None,
            rivals,
            threats: Vec::new(),
            is_close: false,
            next_part: None,
        }
    }

    fn with_danger(self, comparison: &Comparison) -> Self {
        let Some(victim) = comparison.exposed() else { return self };
        let risks = &comparison.with.risks;
        let danger = Some((victim.1, risks.chance(victim)));
        Self { danger, threats: risks.of(victim).captors, ..self }
    }
}
