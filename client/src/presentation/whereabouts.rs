//! The position in words, for someone who cannot see the board.

use ludo_core::engine::{Board, Piece, Seat, Step};

use super::narration::pair_key;
use super::{Cast, words};
use crate::view::TableView;

/// Duel's track from white's start, and then each side's home squares, named as on a chess board.
const DUEL_TRACK: &str = "E1 E2 E3 E4 E5 D5 C5 B5 A5 A6 A7 B7 C7 D7 E7 E8 E9 E10 E11 F11 \
    G11 G10 G9 G8 G7 H7 I7 J7 K7 K6 K5 J5 I5 H5 G5 G4 G3 G2 G1 F1";
const WHITES_HOME: &str = "F2 F3 F4 F5";
const BLACKS_HOME: &str = "F10 F9 F8 F7";

/// None in base.
pub fn duel_square(seat: Seat, step: Step) -> Option<&'static str> {
    let (names, index) = match Board::Duel.square(seat, step) {
        Some(square) => (DUEL_TRACK, square.get()),
        None => {
            let home = if seat == Seat::WHITE { WHITES_HOME } else { BLACKS_HOME };
            (home, step.progress().checked_sub(Board::Duel.first_at_home().progress())?)
        }
    };
    names.split(' ').nth(index.into())
}

impl Cast {
    /// Where a piece stands, what it is part of, and why it cannot play the dice that are due.
    pub fn describe(&self, view: &TableView, seat: Seat, piece: Piece) -> String {
        let step = view.pieces[seat][piece.index()];
        let place = self.whereabouts(seat, step, view.shut_out.contains(&seat));
        let mut told = vec![t!("piece-does", piece = self.number(seat, piece), does = place)];
        if let Some(&(.., pair)) = view.pairs.iter().find(|pair| (pair.0, pair.1) == (seat, step)) {
            told.push(t!("in-pair", kind = pair_key(pair)));
        }
        if let Some(turn) = view.turn.as_ref().filter(|_| !self.board.is_home(step))
            && let Some(stuck) = turn.due.stuck_piece((seat, piece))
        {
            told.push(self.why_stuck(&turn.due, stuck, self.here.contains(turn.seat)));
        }
        words::sentences(told)
    }

    /// How the squares are numbered. Duel's have names.
    pub fn key_to_squares(&self) -> Option<String> {
        let start = |seat: Seat| {
            let colour = t!("colour", colour = self.colour(seat).key());
            t!("position-start", colour = colour, number = self.board.number(seat, Step::START))
        };
        let starts = words::list(self.rules.colours(self.seats().collect()).iter().map(start));
        (self.board != Board::Duel)
            .then(|| t!("position-key", last = self.board.track_length(), starts = starts))
    }

    /// Only Duel's squares have names.
    pub(super) fn square(&self, seat: Seat, step: Step) -> &'static str {
        duel_square(seat, step).filter(|_| self.board == Board::Duel).unwrap_or_default()
    }

    fn whereabouts(&self, seat: Seat, step: Step, is_shut_out: bool) -> String {
        let board = self.board;
        let kind = match step {
            Step::BASE => "base",
            _ if board == Board::Duel && board.is_home(step) => "duel-home",
            _ if board == Board::Duel => "duel",
            _ if board == Board::German && board.is_home(step) => "goal",
            _ if board.is_home(step) => "home",
            Step::CORNER => "corner",
            _ if !board.is_on_track(step) => "lane",
            _ if self.rules.is_safe(board, step) && is_shut_out => "safe-locked",
            _ if self.rules.is_safe(board, step) => "safe",
            _ if is_shut_out => "locked",
            _ => "track",
        };
        let off_track = step.progress().saturating_sub(board.last_on_track().progress());
        t!(
            "whereabouts",
            kind = kind,
            left = board.squares_to_home(step),
            number = board.number(seat, step).unwrap_or(off_track),
            square = self.square(seat, step),
        )
    }
}
