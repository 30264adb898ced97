//! A position as a file or a request gives it, and its validation.

use serde::{Deserialize, Serialize};

use crate::{BySeat, Finish, PositionError, Preset, Rules, Seat, Seats, Step, Switch};

/// Where the pieces stand at the start of a seat's turn, not yet checked.
///
/// [`Position::new`](crate::Position::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a position with pieces and turn")]
#[non_exhaustive]
pub struct Setup {
    /// Each seat's steps, or none for an empty seat.
    pub pieces: BySeat<Option<Vec<Step>>>,
    /// Who rolls next.
    pub turn: Seat,
    /// The seats that already have a place, in the order that they finished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub finished: Vec<Seat>,
    /// In Duel, the seats that have placed a piece before. A seat with a piece out always has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opened: Vec<Seat>,
}

impl Setup {
    /// These pieces, with nobody finished.
    pub fn new(pieces: BySeat<Option<Vec<Step>>>, turn: Seat) -> Self {
        Self { pieces, turn, finished: Vec::new(), opened: Vec::new() }
    }

    /// The start of a game between these seats. The lowest seat rolls first.
    pub fn opening(rules: Rules, seats: Seats) -> Self {
        let mut steps = vec![Step::BASE; rules.pieces()];
        if rules.has(Switch::HeadStart) {
            steps[0] = Step::START;
        }
        let pieces = BySeat::from_fn(|seat| seats.contains(seat).then(|| steps.clone()));
        Self::new(pieces, seats.after(Seat::Blue))
    }

    pub(crate) fn seats(&self) -> Seats {
        self.pieces.present().map(|(seat, _)| seat).collect()
    }

    /// Checks the form only. Whether play could have led here is not asked.
    pub(crate) fn validate(&self, rules: Rules) -> Result<(), PositionError> {
        self.validate_seats(rules)?;
        self.validate_pieces(rules)?;
        self.validate_finished(rules)?;
        if !self.seats().contains(self.turn) || self.finished.contains(&self.turn) {
            return Err(PositionError::Turn(self.turn));
        }
        let may_open = |seat| rules.preset() == Preset::Duel && self.seats().contains(seat);
        match self.opened.iter().find(|&&seat| !may_open(seat)) {
            Some(&seat) => Err(PositionError::Opened(seat)),
            None => Ok(()),
        }
    }

    fn validate_seats(&self, rules: Rules) -> Result<(), PositionError> {
        let seats = self.seats();
        match rules.preset() {
            Preset::Teams if seats != Seats::ALL => Err(PositionError::TeamSeats(seats.len())),
            Preset::Duel if !seats.iter().eq([Seat::WHITE, Seat::BLACK]) => {
                Err(PositionError::DuelSeats)
            }
            _ if seats.len() < 2 => Err(PositionError::Players(seats.len())),
            _ => Ok(()),
        }
    }

    fn validate_pieces(&self, rules: Rules) -> Result<(), PositionError> {
        let board = rules.board();
        let mut taken = Vec::new();
        for (seat, steps) in self.pieces.present() {
            if steps.len() != rules.pieces() {
                let (found, expected) = (steps.len(), rules.pieces());
                return Err(PositionError::PieceCount { seat, found, expected });
            }
            for &step in steps {
                if step > board.last_step() {
                    return Err(PositionError::OffBoard(seat, step));
                }
                if let (Preset::Duel, Some(cell)) = (rules.preset(), board.cell(seat, step)) {
                    if taken.contains(&cell) {
                        return Err(PositionError::SharedSquare(seat, step));
                    }
                    taken.push(cell);
                }
            }
        }
        Ok(())
    }

    fn validate_finished(&self, rules: Rules) -> Result<(), PositionError> {
        let is_home = |&step: &Step| rules.board().is_home(step);
        let all_home =
            |(seat, steps): (Seat, &Vec<Step>)| steps.iter().all(is_home).then_some(seat);
        let home: Seats = self.pieces.present().filter_map(all_home).collect();

        let (is_over, placed) = match rules.preset() {
            Preset::Teams => (home.iter().any(|s| home.contains(s.opposite())), Seats::default()),
            _ if rules.finish() == Finish::Places => (self.seats().len() - home.len() < 2, home),
            _ => (!home.is_empty(), home),
        };
        if is_over {
            return Err(PositionError::GameOver);
        }
        let listed: Seats = self.finished.iter().copied().collect();
        if listed != placed || self.finished.len() != placed.len() {
            return Err(PositionError::Finished);
        }
        Ok(())
    }
}

impl Seats {
    /// The usual seats for two, three or four players. Two sit opposite.
    ///
    /// # Errors
    /// For any other number of players.
    pub fn for_players(count: usize) -> Result<Self, PositionError> {
        match count {
            2 => Ok(Self::from_iter([Seat::Red, Seat::Yellow])),
            3 => Ok(Self::from_iter([Seat::Red, Seat::Green, Seat::Yellow])),
            4 => Ok(Self::ALL),
            _ => Err(PositionError::Players(count)),
        }
    }
}
