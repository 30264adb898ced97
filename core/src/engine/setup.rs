//! A position as a file or a request gives it, and its validation.

use serde::{Deserialize, Serialize};

use crate::engine::placement::{PieceSet, Placement};
use crate::engine::{
    Board, BySeat, Family, Finish, Landing, Piece, PositionError, Rules, Seat, Seats, Step, Switch,
};

/// Where the pieces stand at the start of a seat's turn, not yet checked.
///
/// [`Position::new`](crate::engine::Position::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a position with pieces and turn")]
#[non_exhaustive]
pub struct Setup {
    /// Each seat's steps, or none for an empty seat. The length of the list names the board.
    pub pieces: BySeat<Option<Vec<Step>>>,
    /// Who rolls next.
    pub turn: Seat,
    /// The seats that already have a place, in the order that they finished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub finished: Vec<Seat>,
    /// In Duel, the seats that have placed a piece before. A seat with a piece out always has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opened: Vec<Seat>,
    /// Under [`Switch::CaptureToGoHome`], the seats that have captured. A seat with a piece in its
    /// lane or home always has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub captured: Vec<Seat>,
}

impl Setup {
    /// These pieces, with nobody finished.
    pub fn new(pieces: BySeat<Option<Vec<Step>>>, turn: Seat) -> Self {
        Self { pieces, turn, finished: Vec::new(), opened: Vec::new(), captured: Vec::new() }
    }

    /// The start of a game between these seats, on the smallest board that has them. The lowest seat rolls first.
    pub fn opening(rules: Rules, seats: Seats) -> Self {
        let mut steps = vec![Step::BASE; rules.pieces()];
        if rules.has(Switch::HeadStart) {
            steps[0] = Step::START;
        }
        let colours = rules.colours(seats);
        let pieces =
            BySeat::from_fn(seats.arms(), |seat| colours.contains(seat).then(|| steps.clone()));
        Self::new(pieces, seats.iter().next().unwrap_or(Seat::Red))
    }

    /// The seats that have pieces. [`Rules::players`] tells which of them have a player.
    pub fn seats(&self) -> Seats {
        self.pieces.present().map(|(seat, _)| seat).collect()
    }

    /// Checks the form only, and sets the pieces out. Whether play could have led here is not asked.
    pub(crate) fn validate(&self, rules: Rules) -> Result<Placement, PositionError> {
        let board = rules.board(self.pieces.arms());
        self.validate_seats(rules, board)?;
        let placement = self.place_pieces(rules, board)?;
        self.validate_finished(rules, board)?;
        if !rules.players(self.seats()).contains(self.turn) || self.finished.contains(&self.turn) {
            return Err(PositionError::Turn(self.turn));
        }
        let first_wrong = |listed: &[Seat], is_allowed: bool| {
            listed.iter().copied().find(|&seat| !is_allowed || !self.seats().contains(seat))
        };
        if let Some(seat) = first_wrong(&self.opened, rules.family() == Family::Duel) {
            return Err(PositionError::Opened(seat));
        }
        if let Some(seat) = first_wrong(&self.captured, rules.has(Switch::CaptureToGoHome)) {
            return Err(PositionError::Captured(seat));
        }
        Ok(placement)
    }

    fn validate_seats(&self, rules: Rules, board: Board) -> Result<(), PositionError> {
        let seats = self.seats();
        if board.arms() != self.pieces.arms() {
            Err(PositionError::Arms(rules.preset(), self.pieces.arms()))
        } else if rules.has_teams() && seats != board.seats() {
            Err(PositionError::TeamSeats(seats.len()))
        } else if rules.has(Switch::TwoColours) && seats != board.seats() {
            Err(PositionError::TwoColourPieces(seats.len()))
        } else if board == Board::Duel && !seats.iter().eq([Seat::WHITE, Seat::BLACK]) {
            Err(PositionError::DuelSeats)
        } else if seats.len() < 2 {
            Err(PositionError::Players(seats.len()))
        } else {
            Ok(())
        }
    }

    fn place_pieces(&self, rules: Rules, board: Board) -> Result<Placement, PositionError> {
        let mut placement = Placement::empty(board);
        for (seat, steps) in self.pieces.present() {
            if steps.len() != rules.pieces() {
                let (found, expected) = (steps.len(), rules.pieces());
                return Err(PositionError::PieceCount { seat, found, expected });
            }
            for (piece, &step) in Piece::ALL.into_iter().zip(steps) {
                if step > board.last_step() {
                    return Err(PositionError::OffBoard(seat, step));
                }
                if step == Step::CORNER && !rules.has(Switch::CaptureToGoHome) {
                    return Err(PositionError::Corner(seat));
                }
                let there = placement.at(seat, step);
                let has_rival = !there.without(PieceSet::all_of(seat)).is_empty();
                match rules.family() {
                    Family::Duel | Family::German if !there.is_empty() => {
                        return Err(PositionError::SharedSquare(seat, step));
                    }
                    Family::American if has_rival => {
                        return Err(PositionError::BesideRival(seat, step));
                    }
                    _ if rules.has_barriers() && there.len() > 1 => {
                        return Err(PositionError::FullSquare(seat, step));
                    }
                    _ if rules.has_barriers()
                        && has_rival
                        && board.landing(step) == Landing::Open =>
                    {
                        return Err(PositionError::TwoColours(seat, step));
                    }
                    _ => placement.put(seat, piece, step),
                }
            }
        }
        Ok(placement)
    }

    fn validate_finished(&self, rules: Rules, board: Board) -> Result<(), PositionError> {
        let is_home = |&step: &Step| board.is_home(step);
        let all_home =
            |(seat, steps): (Seat, &Vec<Step>)| steps.iter().all(is_home).then_some(seat);
        let home: Seats = self.pieces.present().filter_map(all_home).collect();
        let has_side_home = home.iter().any(|colour| home.contains(rules.ally(colour)));
        let has_sides = rules.has_teams() || rules.has(Switch::TwoColours);
        let is_over = match rules.finish() {
            _ if rules.ends_with_first_piece() => {
                self.pieces.present().any(|(_, steps)| steps.iter().any(is_home))
            }
            Finish::Places if !has_sides => self.seats().len() - home.len() < 2,
            _ => has_side_home,
        };
        let placed = if has_sides { Seats::default() } else { home };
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
    /// The usual seats for two to six players. Two sit opposite.
    ///
    /// # Errors
    /// For any other number of players.
    pub fn for_players(count: usize) -> Result<Self, PositionError> {
        match count {
            2 => Ok(Self::from_iter([Seat::Red, Seat::Yellow])),
            3..=6 => Ok(Self::first(count)),
            _ => Err(PositionError::Players(count)),
        }
    }
}
