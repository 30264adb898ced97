//! What sets one move apart from another, in facts that a player can check on the board.

use serde::{Deserialize, Serialize};

use crate::engine::risk::Risks;
use crate::engine::{Landing, Move, Pair, Piece, Position, Reason, Seat, Step};

/// Two chances that differ by less than this are not worth telling apart.
const LEAST_DIFFERENCE: f64 = 0.05;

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

/// The numbers in an [`Advice`]. Each chance is that of a [`Risk`](crate::engine::Risk).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Figure {
    /// How many squares the captured pieces lose together.
    Setback {
        /// By this move.
        squares: u32,
        /// By the other, which may capture nothing.
        by_other: u32,
    },
    /// How many of the owner's pieces are home afterwards.
    Home(usize),
    /// The risk of the piece of one of the two moves.
    Flight {
        /// The piece.
        piece: Piece,
        /// Its risk where it stands.
        staying: f64,
        /// Its risk where it would land.
        moving: f64,
    },
    /// The risk of a third piece, or for a chase the chance of capturing the rival.
    Chances {
        /// After this move.
        with: f64,
        /// After the other.
        without: f64,
    },
}

impl Advice {
    /// `play` and `other` must be moves of the position. With no other, it is compared with staying. So is a
    /// part of two dice, since the other part may well be played next.
    pub fn of(position: &Position, play: Move, other: Option<Move>) -> Self {
        let rival = other.filter(|_| play.by.is_none());
        let with = Sequel::of(position, play.owner, Some(play));
        let without = Sequel::of(position, play.owner, rival);
        let comparison = Comparison {
            position,
            play,
            other: rival,
            with: &with,
            without: &without,
            is_alone: true,
        };
        // A piece is in no danger on a square that it may leave with the next part.
        let goes_on = with.position.pool().next().is_some();
        Self { other, ..comparison.advice(|_| !goes_on) }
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
        let (mut next_part, is_alone) = (None, parts.len() == 1);
        for (at, &play) in parts.iter().enumerate().rev() {
            let (position, after, mover) =
                (&positions[at], &positions[at + 1], (play.owner, play.piece));
            let stays = parts[at + 1..].iter().all(|later| (later.owner, later.piece) != mover);
            let comparison = Comparison {
                position,
                play,
                other: None,
                with: &with,
                without: &without,
                is_alone,
            };
            let mut advice = comparison.advice(|piece| is_alone || stays && piece == play.piece);
            let is_true = match advice.reason {
                Reason::Blocks => stays && after.pair_at(play.owner, play.to).is_some(),
                Reason::Escapes | Reason::Shelters => stays,
                _ => true,
            };
            if !is_true {
                (advice.reason, advice.figure, advice.rivals) =
                    (Reason::BestThrow, None, Vec::new());
            }
            if let Some(Figure::Home(count)) = &mut advice.figure {
                *count = after.pieces_home(play.owner);
            }
            next_part = Some(Box::new(Self { next_part, ..advice }));
        }
        next_part.map(|first| *first)
    }
}

/// The board after a move, and the risks of the mover's pieces there.
struct Sequel {
    position: Position,
    risks: Risks,
}

impl Sequel {
    fn of(before: &Position, owner: Seat, play: Option<Move>) -> Self {
        let position = play.map_or(*before, |play| before.after(play.action()));
        Self { position, risks: Risks::from_rivals_of(&position, owner) }
    }
}

struct Comparison<'a> {
    position: &'a Position,
    play: Move,
    other: Option<Move>,
    with: &'a Sequel,
    without: &'a Sequel,
    /// No other part lies between the two boards, so all that differs is this move's doing.
    is_alone: bool,
}

/// A reason, its figure, and the rival pieces that it is about.
type Difference = (Reason, Option<Figure>, Vec<(Seat, Piece)>);

impl Comparison<'_> {
    /// `may_warn` says whose danger is worth telling of.
    fn advice(&self, may_warn: impl Fn(Piece) -> bool) -> Advice {
        let (reason, figure, rivals) = self.difference();
        let (with, without) = (&self.with.risks, &self.without.risks);
        let exposed = most_raised(self.position, [self.play.owner], without, with)
            .filter(|&(_, piece)| may_warn(piece));
        Advice {
            play: self.play,
            other: self.other,
            reason,
            figure,
            danger: exposed.map(|victim| (victim.1, with.chance(victim))),
            rivals,
            threats: exposed.map(|victim| with.of(victim).captors).unwrap_or_default(),
            is_close: false,
            next_part: None,
        }
    }

    /// The plainest comes first.
    fn difference(&self) -> Difference {
        if let Some(capture) = self.capture() {
            return capture;
        }
        let plain = |reason| (reason, None, Vec::new());
        let others = self.other.and_then(|other| self.feat(other, self.without));
        let feat = self.feat(self.play, self.with).filter(|&feat| Some(feat) != others);
        match (self.safety(), feat) {
            (Some((Reason::Escapes, figure, rivals)), Some(feat)) => (feat, figure, rivals),
            (_, Some(Reason::ComesHome)) => {
                let home = self.with.position.pieces_home(self.play.owner);
                (Reason::ComesHome, Some(Figure::Home(home)), Vec::new())
            }
            (safety, Some(feat @ (Reason::ComesOut | Reason::EntersLane))) => {
                let avoided = safety.filter(|(reason, ..)| *reason == Reason::AvoidsDanger);
                let (_, figure, rivals) = avoided.or_else(|| self.chase()).unwrap_or(plain(feat));
                (feat, figure, rivals)
            }
            (Some(safety), _) => safety,
            (None, Some(feat)) => plain(feat),
            (None, None) => self.chase().unwrap_or_else(|| plain(self.order())),
        }
    }

    fn capture(&self) -> Option<Difference> {
        let setback = |play: Move| {
            let lost = |(seat, piece): (Seat, Piece)| self.position.pieces(seat)[piece.index()];
            // A piece on the corner has come all the way round.
            let squares = |step| match step {
                Step::CORNER => self.position.board().track_length(),
                _ => step.progress(),
            };
            play.captures().map(|victim| u32::from(squares(lost(victim)))).sum()
        };
        let (squares, by_other) = (setback(self.play), self.other.map_or(0, setback));
        let (seat, _) = self.play.captures().next().filter(|_| squares > by_other)?;
        let figure = Figure::Setback { squares, by_other };
        Some((Reason::Captures(seat), Some(figure), self.play.captures().collect()))
    }

    /// What a move achieves by where it lands.
    fn feat(&self, play: Move, sequel: &Sequel) -> Option<Reason> {
        match sequel.position.pair_at(play.owner, play.to) {
            _ if play.comes_home() => Some(Reason::ComesHome),
            _ if play.enters_lane() => Some(Reason::EntersLane),
            _ if play.from == Step::BASE => Some(Reason::ComesOut),
            Some(Pair::Blockade | Pair::Barrier) => Some(Reason::Blocks),
            Some(Pair::Safe) => Some(Reason::Shelters),
            None => {
                // In some games a piece that comes out captures on its start.
                let is_safe = sequel.risks.chance((play.owner, play.piece)) == 0.0;
                let is_marked = matches!(play.landing, Landing::Start | Landing::Star);
                (is_marked && is_safe).then_some(Reason::Shelters)
            }
        }
    }

    fn safety(&self) -> Option<Difference> {
        let (with, without) = (&self.with.risks, &self.without.risks);
        let saved @ (_, piece) = most_raised(self.position, [self.play.owner], with, without)?;
        let (low, high) = (with.chance(saved), without.chance(saved));
        let (reason, figure) = if piece == self.play.piece {
            (Reason::Escapes, Figure::Flight { piece, staying: high, moving: low })
        } else if self.other.is_some_and(|other| other.piece == piece) {
            (Reason::AvoidsDanger, Figure::Flight { piece, staying: low, moving: high })
        } else if self.is_alone {
            (Reason::Protects(piece), Figure::Chances { with: low, without: high })
        } else {
            return None;
        };
        Some((reason, Some(figure), without.of(saved).captors))
    }

    fn chase(&self) -> Option<Difference> {
        let (seat, other) = (self.position.turn()?, self.other?);
        let [with, without] =
            [self.with, self.without].map(|sequel| Risks::from_seat(&sequel.position, seat));
        let quarry = most_raised(self.position, self.position.seats().iter(), &without, &with)?;
        let captors = with.of(quarry).captors;
        // A piece that the other move captures at once is not one to chase.
        let reason = if other.captures().any(|victim| victim == quarry) {
            return None;
        } else if captors.contains(&(self.play.owner, self.play.piece)) {
            Reason::Chases(quarry.0)
        } else if captors.contains(&(other.owner, other.piece)) {
            Reason::LetsChase(quarry.0)
        } else {
            return None;
        };
        let figure = Figure::Chances { with: with.chance(quarry), without: without.chance(quarry) };
        Some((reason, Some(figure), vec![quarry]))
    }

    /// Where the two pieces stand is all that is left to tell them by.
    fn order(&self) -> Reason {
        let (board, play) = (self.position.board(), self.play);
        let Some(other) = self.other else {
            return if self.position.has_choice() && play.by.is_some() {
                Reason::BestThrow
            } else {
                Reason::BestChance
            };
        };
        let is_sheltered = |position: &Position, step| {
            !position.is_exposed(step) || position.pair_at(play.owner, step).is_some()
        };
        let leaves_shelter = |play: Move, sequel: &Sequel| {
            is_sheltered(self.position, play.from) && !is_sheltered(&sequel.position, play.to)
        };
        if board.is_on_track(play.from) && !board.is_on_track(other.from) {
            Reason::OtherCanWait
        } else if leaves_shelter(other, self.without) && !leaves_shelter(play, self.with) {
            Reason::KeepsShelter
        } else if play.from > other.from {
            Reason::Hurries
        } else {
            Reason::CatchesUp
        }
    }
}

/// The piece of these seats whose risk is raised the most from `low` to `high`, if any is raised enough to say so.
fn most_raised(
    position: &Position,
    seats: impl IntoIterator<Item = Seat>,
    low: &Risks,
    high: &Risks,
) -> Option<(Seat, Piece)> {
    let (mut most, mut found) = (LEAST_DIFFERENCE, None);
    for seat in seats {
        for &piece in &Piece::ALL[..position.rules().pieces()] {
            let (low, high) = (low.chance((seat, piece)), high.chance((seat, piece)));
            if high - low > most && low <= high * 2.0 / 3.0 {
                (most, found) = (high - low, Some((seat, piece)));
            }
        }
    }
    found
}
