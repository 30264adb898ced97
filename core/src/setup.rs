use serde::{Deserialize, Serialize};

use crate::{BySeat, Finish, Preset, Rules, Seat, Seats, Step, Switch};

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

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are too few or too many players.
    #[error("a game has 2, 3 or 4 players, not {0}")]
    Players(usize),
    /// Teams has this many seats in place of four.
    #[error("teams needs all 4 seats, not {0}")]
    TeamSeats(usize),
    /// Duel has other seats than white's and black's.
    #[error("duel is played by seats 0 and 2 alone")]
    DuelSeats,
    /// A seat has the wrong number of pieces.
    #[error("{seat} has {found} pieces, and these rules need {expected}")]
    PieceCount {
        /// The seat.
        seat: Seat,
        /// How many it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// A piece is past the last step.
    #[error("{seat} has a piece on step {step}, past the end of the board", seat = .0, step = .1.get())]
    OffBoard(Seat, Step),
    /// Two pieces share a square in Duel.
    #[error("{seat} has a piece on step {step}, where another piece stands", seat = .0, step = .1.get())]
    SharedSquare(Seat, Step),
    /// The turn is on an empty or finished seat.
    #[error("it cannot be the turn of {0}, which is not in play")]
    Turn(Seat),
    /// `finished` disagrees with the pieces.
    #[error("finished must list each seat with every piece home once, and none in teams")]
    Finished,
    /// `opened` names an empty seat, or the game is not Duel.
    #[error("opened lists {0}, which is not a side in a duel")]
    Opened(Seat),
    /// The game has already ended.
    #[error("the game is already over in this position")]
    GameOver,
}
