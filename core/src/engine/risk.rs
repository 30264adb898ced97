//! How likely a piece is to be captured, found by playing every throw under the game's own rules.

use crate::engine::{Action, Die, Phase, Piece, Position, Seat};

/// A throw that needs more rolls than this comes less than once in two million.
const MOST_ROLLS: u8 = 10;

/// The chance that a next throw lets a rival capture a piece, if the board stays as it is. A throw
/// is every roll up to the rival's next move, so it includes Duel's sixes and three tries.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Risk {
    /// From 0 to 1.
    pub chance: f64,
    /// The pieces that could make the capture.
    pub captors: Vec<(Seat, Piece)>,
}

impl Risk {
    /// From any rival, each with one throw.
    pub fn of(position: &Position, victim: (Seat, Piece)) -> Self {
        let (mut spared, mut captors) = (1.0, Vec::new());
        for seat in position.in_play().iter() {
            if position.rules().are_rivals(seat, victim.0) {
                spared *= 1.0
                    - capture_chance(
                        &about_to_roll(position, seat),
                        victim,
                        MOST_ROLLS,
                        &mut captors,
                    );
            }
        }
        Self { chance: 1.0 - spared, captors }
    }

    /// From the throw of this seat alone.
    pub fn from_seat(position: &Position, seat: Seat, victim: (Seat, Piece)) -> Self {
        let mut captors = Vec::new();
        let chance =
            capture_chance(&about_to_roll(position, seat), victim, MOST_ROLLS, &mut captors);
        Self { chance, captors }
    }
}

/// The same board once the turns before this seat's have been skipped.
fn about_to_roll(position: &Position, seat: Seat) -> Position {
    let mut position = *position;
    while position.phase() != Phase::Over
        && position.in_play().contains(seat)
        && (position.turn(), position.phase()) != (Some(seat), Phase::Roll)
    {
        position = position.after(Action::Skip);
    }
    position
}

fn capture_chance(
    position: &Position,
    victim: (Seat, Piece),
    rolls: u8,
    captors: &mut Vec<(Seat, Piece)>,
) -> f64 {
    if rolls == 0 || position.phase() != Phase::Roll {
        return 0.0;
    }
    let mut faces = 0.0;
    for die in Die::ALL {
        let rolled = position.after(Action::Roll(die));
        if rolled.phase() == Phase::Roll && rolled.turn() == position.turn() {
            faces += capture_chance(&rolled, victim, rolls - 1, captors);
        }
        let mut can_capture = false;
        for play in rolled.moves().filter(|play| play.captures().any(|piece| piece == victim)) {
            can_capture = true;
            if !captors.contains(&(play.owner, play.piece)) {
                captors.push((play.owner, play.piece));
            }
        }
        faces += f64::from(can_capture);
    }
    faces / 6.0
}
