//! How likely a piece is to be captured, found by playing every turn under the game's own rules.

use std::array;
use std::collections::HashMap;

use crate::engine::placement::PieceSet;
use crate::engine::seat::MOST_SEATS;
use crate::engine::{Action, Phase, Piece, Position, Seat, Step};

/// A turn is followed for this many rolls. Fewer than one in a thousand has more.
const MOST_ROLLS: u8 = 6;
/// Stands for what a longer turn might still capture, so that only a piece that is out of all
/// reach has no risk.
const REMOTE: f32 = 1e-6;
/// A captor that needs more rolls than this is named only if there is no nearer one.
const NEAR_ROLLS: u8 = 2;

/// The chance that a piece is captured before its player's next turn, if it stays where it is.
///
/// Each rival is taken to play one whole turn, with its sixes, tries, extra rolls and bonuses, and
/// to choose the moves that give it the best chance of capturing this piece. Each starts from the
/// board as it stands, as if the rivals before it had not moved. With two dice, the throw after a
/// double is worked out for each piece by itself, and a third is left out, so a risk can be up to
/// five points low.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Risk {
    /// From 0 to 1.
    pub chance: f64,
    /// The pieces that are nearest to making the capture.
    pub captors: Vec<(Seat, Piece)>,
}

impl Risk {
    /// From all of the piece's rivals.
    pub fn of(position: &Position, victim: (Seat, Piece)) -> Self {
        Risks::from_rivals_of(position, victim.0).of(victim)
    }

    /// From the turn of this seat alone.
    pub fn from_seat(position: &Position, seat: Seat, victim: (Seat, Piece)) -> Self {
        Risks::from_seat(position, seat).of(victim)
    }
}

/// A value for each piece of each seat.
type ByPiece<T> = [T; 4 * MOST_SEATS];

fn slot((seat, piece): (Seat, Piece)) -> usize {
    4 * seat.index() + piece.index()
}

/// Every piece's risk. One pass over a rival's turns gives them all.
pub(crate) struct Risks {
    chances: ByPiece<f64>,
    /// With the number of rolls that they need.
    captors: ByPiece<(u8, PieceSet)>,
}

impl Risks {
    const NONE: Self = Self { chances: [0.0; _], captors: [(u8::MAX, PieceSet::NONE); _] };

    pub fn from_rivals_of(position: &Position, seat: Seat) -> Self {
        let mut risks = Self::NONE;
        for rival in position.in_play().iter() {
            if position.rules().are_rivals(rival, seat) {
                risks.add_turn(position, rival);
            }
        }
        risks
    }

    pub fn from_seat(position: &Position, seat: Seat) -> Self {
        let mut risks = Self::NONE;
        if position.in_play().contains(seat) {
            risks.add_turn(position, seat);
        }
        risks
    }

    pub fn chance(&self, victim: (Seat, Piece)) -> f64 {
        self.chances[slot(victim)]
    }

    pub fn of(&self, victim: (Seat, Piece)) -> Risk {
        Risk { chance: self.chance(victim), captors: self.captors[slot(victim)].1.iter().collect() }
    }

    fn add_turn(&mut self, position: &Position, hunter: Seat) {
        let mut position = *position;
        while position.turn().is_some_and(|turn| turn != hunter) {
            position = position.after(Action::Skip);
        }
        let mut hunt = Hunt {
            hunter,
            known: HashMap::new(),
            reaches: HashMap::new(),
            captors: &mut self.captors,
        };
        for (chance, more) in self.chances.iter_mut().zip(hunt.rest_of_turn(&position, 0)) {
            // The shares of the throws add up to a hair over 1.
            *chance += (1.0 - *chance) * f64::from(more.min(1.0));
        }
    }
}

/// A search of one seat's turn.
struct Hunt<'a> {
    hunter: Seat,
    known: HashMap<(Position, u8), ByPiece<f32>>,
    /// What a piece captures with each throw of two dice, by its colour, its step, and how far its
    /// rivals have come, which tells whether any has been captured on the way.
    reaches: HashMap<(Seat, Step, u32), Vec<PieceSet>>,
    captors: &'a mut ByPiece<(u8, PieceSet)>,
}

impl Hunt<'_> {
    /// The hunter's best chance of capturing each piece, after this many rolls.
    fn rest_of_turn(&mut self, position: &Position, rolls: u8) -> ByPiece<f32> {
        let has_two_dice = position.rules().has_two_dice();
        match position.phase() {
            _ if position.turn() != Some(self.hunter) => [0.0; _],
            Phase::Move if has_two_dice => self.once(position, rolls, Self::best_move),
            Phase::Move => self.best_move(position, rolls),
            _ if has_two_dice && rolls > 0 => self.second_throw(position),
            _ if rolls == MOST_ROLLS => remote_chances(position),
            _ => self.once(position, rolls, Self::mean_throw),
        }
    }

    /// Two sixes, or the parts of a throw, lead to one position in several orders.
    fn once(
        &mut self,
        position: &Position,
        rolls: u8,
        search: fn(&mut Self, &Position, u8) -> ByPiece<f32>,
    ) -> ByPiece<f32> {
        if let Some(&chances) = self.known.get(&(*position, rolls)) {
            return chances;
        }
        let chances = search(self, position, rolls);
        self.known.insert((*position, rolls), chances);
        chances
    }

    fn mean_throw(&mut self, position: &Position, rolls: u8) -> ByPiece<f32> {
        let mut mean: ByPiece<f32> = [0.0; _];
        for (throw, share) in position.throws().iter() {
            let chances = self.rest_of_turn(&position.after_throw(throw), rolls + 1);
            mean = array::from_fn(|at| mean[at] + share * chances[at]);
        }
        mean
    }

    /// Doubles can end in hundreds of ways, and to play every throw after each would take seconds.
    /// But a piece comes to few steps, and what it can reach from one hardly depends on its fellows.
    fn second_throw(&mut self, position: &Position) -> ByPiece<f32> {
        let own = position.rules().colours_of(self.hunter);
        let rivals = position.colours().iter().filter(|&colour| !own.contains(colour));
        let rivals_progress = rivals.map(|colour| position.progress(colour)).sum();
        let mut victims: Vec<PieceSet> = position.throws().iter().map(|_| PieceSet::NONE).collect();
        for colour in own.iter() {
            for (piece, &step) in Piece::ALL.into_iter().zip(position.pieces(colour)) {
                let reach =
                    self.reaches.entry((colour, step, rivals_progress)).or_insert_with(|| {
                        let throws = position.throws().iter();
                        throws
                            .map(|(throw, _)| reach(&position.after_throw(throw), (colour, piece)))
                            .collect()
                    });
                let mut all = PieceSet::NONE;
                for (victims, &more) in victims.iter_mut().zip(&*reach) {
                    (*victims, all) = (victims.with(more), all.with(more));
                }
                for victim in all.iter() {
                    self.note_captor(victim, PieceSet::only(colour, piece), NEAR_ROLLS + 1);
                }
            }
        }
        let mut chances = remote_chances(position);
        for (victims, (_, share)) in victims.into_iter().zip(position.throws().iter()) {
            victims.iter().for_each(|victim| chances[slot(victim)] += share);
        }
        chances
    }

    /// The best move may be a different one for each victim.
    fn best_move(&mut self, position: &Position, rolls: u8) -> ByPiece<f32> {
        let mut best: ByPiece<f32> = [0.0; _];
        for play in position.choices() {
            let chances = self.rest_of_turn(&position.after_move(play), rolls);
            best = array::from_fn(|at| best[at].max(chances[at]));
            for victim in play.captures() {
                best[slot(victim)] = 1.0;
                self.note_captor(victim, PieceSet::only(play.owner, play.piece), rolls);
            }
        }
        best
    }

    fn note_captor(&mut self, victim: (Seat, Piece), captor: PieceSet, rolls: u8) {
        let (rolls, (fewest, captors)) = (rolls.max(NEAR_ROLLS), &mut self.captors[slot(victim)]);
        if rolls < *fewest {
            (*fewest, *captors) = (rolls, captor);
        } else if rolls == *fewest {
            *captors = captors.with(captor);
        }
    }
}

/// The pieces that one piece can capture with the rest of a throw. Its fellows move only when it cannot.
fn reach(position: &Position, runner: (Seat, Piece)) -> PieceSet {
    let own = position.moves().filter(|play| (play.owner, play.piece) == runner);
    let other = position.moves().next().filter(|_| own.clone().next().is_none());
    let mut victims =
        other.map_or(PieceSet::NONE, |play| reach(&position.after_move(play), runner));
    for play in own {
        victims = victims.with(play.captured).with(reach(&position.after_move(play), runner));
    }
    victims
}

fn remote_chances(position: &Position) -> ByPiece<f32> {
    let mut chances: ByPiece<f32> = [0.0; _];
    for seat in position.colours().iter() {
        for (piece, &step) in Piece::ALL.into_iter().zip(position.pieces(seat)) {
            if position.is_exposed(step) && !position.is_safe_pair(seat, step) {
                chances[slot((seat, piece))] = REMOTE;
            }
        }
    }
    chances
}
