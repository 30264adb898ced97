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
    pub squares: Vec<Square>,
    pub base: Option<Point>,
    pub base_reach: f64,
}

/// Where a picked piece can go.
#[derive(Clone, Copy)]
pub struct Square {
    pub centre: Point,
    /// Where its amount is shown.
    pub tag: Point,
    pub intent: TableIntent,
}

/// Over a piece a tag moves aside, to the corner that has most room, so that both can be seen.
pub fn squares(landings: &[(Point, TableIntent)], spots: &[Spot], middle: Point) -> Vec<Square> {
    let pieces = spots.iter().map(|spot| spot.at);
    let mut taken: Vec<Point> = pieces.clone().chain(landings.iter().map(|&(at, _)| at)).collect();
    let mut squares = Vec::new();
    for &(centre, intent) in landings {
        let mut tag = centre;
        if pieces.clone().any(|at| at.distance(centre) < ON_IT * CELL) {
            // Towards the middle, a tag stays on the board.
            let room = |tag: &Point| {
                let others = taken.iter().filter(|at| at.distance(centre) >= ON_IT * CELL);
                others.map(|at| at.distance(*tag)).fold(CELL, f64::min)
                    - tag.distance(middle) / 10.0
            };
            let corners =
                [(0.5, -0.5), (-0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|by| centre.plus(by));
            tag = corners.into_iter().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(centre);
            taken.push(tag);
        }
        squares.push(Square { centre, tag, intent });
    }
    squares
}

impl Targets {
    /// The move to one of the picked piece's squares, unless the tap is nearer to a piece elsewhere.
    /// A piece that can move keeps its own taps, and the square under it has only its tag's.
    pub fn square_at(&self, tap: Point) -> Option<TableIntent> {
        let mut targets = Vec::new();
        for &Square { centre, tag, intent } in &self.squares {
            let mut movable = self.spots.iter().filter(|(_, can_move)| *can_move);
            if movable.all(|(spot, _)| spot.at.distance(centre) > ON_IT * CELL) {
                targets.push((centre, Some(intent)));
            }
            targets.push((tag, Some(intent)));
        }
        for &(spot, can_move) in &self.spots {
            if can_move
                || self.squares.iter().all(|square| square.centre.distance(spot.at) > ON_IT * CELL)
            {
                targets.push((spot.at, None));
            }
        }
        nearest(targets.into_iter(), tap, ON_A_SQUARE)?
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
    fn a_piece_on_a_landing_keeps_its_own_taps_only_if_it_can_move() {
        let (view, step) = (Viewpoint { board: Board::Cross, seat: Seat::Red }, |step: i64| {
            Step::try_from(step).unwrap()
        });
        let pieces = BySeat::from([vec![step(1), step(4)], vec![], vec![], vec![]]);
        let spots = crate::board::spots::spots(Rules::default(), view, &pieces, &[]);
        let centre = view.centre(Seat::Red, step(4));
        let squares = squares(&[(centre, TableIntent::Roll)], &spots, centre);
        for (can_move, on_the_piece) in [(true, None), (false, Some(TableIntent::Roll))] {
            let targets = Targets {
                spots: spots.iter().map(|&spot| (spot, can_move)).collect(),
                owners: Seats::first(1),
                squares: squares.clone(),
                landings: Vec::new(),
                base: None,
                base_reach: 0.0,
            };
            assert_eq!(targets.square_at(centre), on_the_piece);
            assert_eq!(targets.square_at(squares[0].tag), Some(TableIntent::Roll));
        }
    }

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
