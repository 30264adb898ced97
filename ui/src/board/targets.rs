//! What a tap on the board means.

use ludo_core::engine::{Piece, Seat};

use super::layout::{CELL, Point};
use super::spots::Spot;

/// How far a tap may fall from what it picks, in squares.
const ON_IT: f64 = 0.6;
const NEAR: f64 = 2.5;

pub struct Targets {
    /// Every piece, with whether it can move.
    pub spots: Vec<(Spot, bool)>,
    /// Whose pieces are to move.
    pub owner: Option<Seat>,
    pub landings: Vec<(Point, Piece)>,
    pub base: Option<Point>,
    pub base_reach: f64,
}

impl Targets {
    /// A move cannot be taken back, so a near miss counts only on an empty spot. A piece that cannot
    /// move is picked too, so that its player can be told why.
    pub fn piece_at(&self, tap: Point) -> Option<Piece> {
        let landing = nearest(self.landings.iter().copied(), tap, ON_IT);
        let touched = self
            .spots
            .iter()
            .filter(|(spot, _)| spot.at.distance(tap) <= ON_IT * CELL * spot.scale.max(1.0));
        match nearest(touched.map(|own| (own.0.at, own)), tap, NEAR) {
            Some((spot, true)) => Some(spot.piece),
            Some((spot, false)) if Some(spot.seat) == self.owner => Some(spot.piece),
            // A rival on a marked square stands for the move there.
            Some(_) => landing,
            None => {
                let movable = self.spots.iter().filter(|(_, can_move)| *can_move);
                landing.or(nearest(movable.map(|(spot, _)| (spot.at, spot.piece)), tap, NEAR))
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
        let (at, first) = (|own| view.centre(Seat::Red, step(own)), Piece::ALL[0]);
        let targets = Targets {
            spots: spots.into_iter().map(|spot| (spot, spot.step == step(52))).collect(),
            owner: Some(Seat::Red),
            landings: vec![(at(53), first)],
            base: None,
            base_reach: 0.0,
        };
        let picked = [50, 51, 52, 53, 54].map(|own| targets.piece_at(at(own)));
        assert_eq!(picked, [None, Some(first), Some(first), Some(first), Some(Piece::ALL[1])]);
    }
}
