//! What a tap on the board means.

use ludo_client::TableIntent;
use ludo_core::engine::{Piece, Seat, Seats};

use super::layout::{CELL, Point};
use super::spots::Spot;

/// How far a tap may fall from what it picks, in squares.
const ON_IT: f64 = 0.6;
/// A Parchís square is two squares wide.
const ON_A_SQUARE: f64 = 1.0;
const NEAR: f64 = 2.5;

pub struct Targets {
    /// Every piece, with whether it can move.
    pub spots: Vec<(Spot, bool)>,
    /// The colours whose pieces are to move.
    pub owners: Seats,
    pub landings: Vec<(Point, (Seat, Piece))>,
    /// The squares of a piece that has been picked, which lie over all else.
    pub squares: Vec<(Point, TableIntent)>,
    pub base: Option<Point>,
    pub base_reach: f64,
}

impl Targets {
    /// The move to one of the picked piece's squares, unless the tap is nearer to a piece elsewhere.
    pub fn square_at(&self, tap: Point) -> Option<TableIntent> {
        let squares = self.squares.iter().map(|&(at, intent)| (at, Some(intent)));
        let is_elsewhere =
            |at: &Point| self.squares.iter().all(|(square, _)| square.distance(*at) > ON_IT * CELL);
        let pieces = self.spots.iter().map(|(spot, _)| spot.at).filter(is_elsewhere);
        nearest(squares.chain(pieces.map(|at| (at, None))), tap, ON_A_SQUARE)?
    }

    /// A move cannot be taken back, so a near miss counts only on an empty spot. A piece that cannot
    /// move is picked too, so that its player can be told why.
    pub fn piece_at(&self, tap: Point) -> Option<(Seat, Piece)> {
        let landing = nearest(self.landings.iter().copied(), tap, ON_IT);
        let touched = self
            .spots
            .iter()
            .filter(|(spot, _)| spot.at.distance(tap) <= ON_IT * CELL * spot.scale.max(1.0));
        match nearest(touched.map(|own| (own.0.at, own)), tap, NEAR) {
            Some((spot, true)) => Some((spot.seat, spot.piece)),
            Some((spot, false)) if self.owners.contains(spot.seat) => Some((spot.seat, spot.piece)),
            // A rival on a marked square stands for the move there.
            Some(_) => landing,
            None if !self.squares.is_empty() => None,
            None => {
                let movable = self.spots.iter().filter(|(_, can_move)| *can_move);
                landing.or(nearest(
                    movable.map(|(spot, _)| (spot.at, (spot.seat, spot.piece))),
                    tap,
                    NEAR,
                ))
            }
        }
    }

    pub fn is_on_base(&self, tap: Point) -> bool {
        self.base.is_some_and(|base| base.distance(tap) <= self.base_reach * CELL)
    }
}

fn nearest<T>(targets: impl Iterator<Item = (Point, T)>, tap: Point, reach: f64) -> Option<T> {
    let near = targets.map(|(at, target)| (at.distance(tap), target));
    let in_reach = near.filter(|&(distance, _)| distance <= reach * CELL);
    in_reach.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
}

#[cfg(test)]
mod tests {
    use ludo_core::engine::{Board, BySeat, Rules, Step};

    use super::*;
    use crate::board::Viewpoint;

    #[test]
    fn a_tap_on_a_piece_that_cannot_move_picks_no_other() {
        let (view, step) = (Viewpoint { board: Board::Cross, seat: Seat::Red }, |step: i64| {
            Step::try_from(step).unwrap()
        });
        // Only red's first piece can move, from 52 to 53. Its second is on 54, and green is near by.
        let pieces = BySeat::from([vec![step(52), step(54)], vec![step(37)], vec![], vec![]]);
        let spots = crate::board::spots::spots(Rules::default(), view, &pieces, &[]);
        let (at, first) = (|own| view.centre(Seat::Red, step(own)), (Seat::Red, Piece::ALL[0]));
        let targets = Targets {
            spots: spots.into_iter().map(|spot| (spot, spot.step == step(52))).collect(),
            owners: Seats::first(1),
            squares: Vec::new(),
            landings: vec![(at(53), first)],
            base: None,
            base_reach: 0.0,
        };
        let picked = [50, 51, 52, 53, 54].map(|own| targets.piece_at(at(own)));
        assert_eq!(
            picked,
            [None, Some(first), Some(first), Some(first), Some((Seat::Red, Piece::ALL[1]))]
        );
    }
}
