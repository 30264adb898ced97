//! Finds the plainest thing that one move has and another has not.

use crate::engine::risk::Risks;
use crate::engine::{Figure, Landing, Move, Pair, Piece, Position, Reason, Seat, Step};

/// Two chances that differ by less than this are not worth telling apart.
const LEAST_DIFFERENCE: f64 = 0.05;

/// The board after a move, and the risks of the mover's pieces there.
pub(super) struct Sequel {
    pub position: Position,
    pub risks: Risks,
}

impl Sequel {
    pub fn of(before: &Position, owner: Seat, play: Option<Move>) -> Self {
        let position = play.map_or(*before, |play| before.after(play.action()));
        Self { position, risks: Risks::from_rivals_of(&position, owner) }
    }
}

/// What the other parts of a throw of two dice do, beside the move that is compared.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rest {
    /// There are none.
    None,
    /// They are still to be chosen, so the piece may yet leave its square.
    Open,
    /// They leave the piece where this move has put it.
    LeavesIt,
    /// A later one moves the piece on.
    MovesItOn,
}

pub(super) struct Comparison<'a> {
    pub position: &'a Position,
    pub play: Move,
    pub other: Option<Move>,
    /// The board after `play`, and after any other parts that are known.
    pub with: &'a Sequel,
    pub without: &'a Sequel,
    pub rest: Rest,
}

/// A reason, its figure, and the rival pieces that it is about.
type Difference = (Reason, Option<Figure>, Vec<(Seat, Piece)>);

impl Comparison<'_> {
    /// The mover's piece that is left in the most new danger.
    pub fn exposed(&self) -> Option<(Seat, Piece)> {
        most_raised(self.position, [self.play.owner], &self.without.risks, &self.with.risks)
            .filter(|_| self.rest != Rest::Open)
    }

    /// The plainest comes first.
    pub fn difference(&self) -> Difference {
        if let Some(capture) = self.capture() {
            return capture;
        }
        let plain = |reason| (reason, None, Vec::new());
        let others = self.other.and_then(|other| self.feat(other, self.without));
        let feat = self.feat(self.play, self.with).filter(|&feat| Some(feat) != others);
        match (self.safety(), feat) {
            (Some((Reason::Escapes, figure, rivals)), Some(feat)) => (feat, figure, rivals),
            (_, Some(Reason::ComesHome)) => {
                let home = self.position.after(self.play.action()).pieces_home(self.play.owner);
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
            _ if self.rest == Rest::MovesItOn => None,
            // Of two parts that meet on a square, it is the second that makes the pair.
            Some(Pair::Blockade | Pair::Barrier) => {
                let after = self.position.after(play.action());
                after.pair_at(play.owner, play.to).map(|_| Reason::Blocks)
            }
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
        let (reason, figure) = if piece == self.play.piece && self.rest != Rest::MovesItOn {
            (Reason::Escapes, Figure::Flight { piece, staying: high, moving: low })
        } else if self.other.is_some_and(|other| other.piece == piece) {
            (Reason::AvoidsDanger, Figure::Flight { piece, staying: low, moving: high })
        } else if matches!(self.rest, Rest::None | Rest::Open) {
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
