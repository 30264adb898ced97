//! Where each piece is drawn, when several share a square.

use ludo_client::view::Pieces;
use ludo_core::engine::{Board, Piece, Rules, Seat, Step};

use super::layout::{CELL, Field, Point, Viewpoint, sin_cos};
use super::shape::Shape;

/// How near two pieces may be, for each unit of their scales, before one hides the other's number.
const ELBOW_ROOM: f64 = 15.0;

/// Round a stack, the usual one first.
const COUNT_PLACES: [(f64, f64); 8] = [
    (15.5, -18.0),
    (-15.5, -18.0),
    (15.5, 20.0),
    (-15.5, 20.0),
    (0.0, -22.0),
    (0.0, 24.0),
    (24.0, 0.0),
    (-24.0, 0.0),
];

/// A piece, or a stack of one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub seat: Seat,
    /// Of a stack, the one with the lowest number.
    pub piece: Piece,
    pub step: Step,
    pub count: usize,
    pub at: Point,
    pub scale: f64,
    /// Another colour is on its square.
    pub is_crowded: bool,
    /// Where a stack's count is drawn, from its middle and in its own size.
    pub count_at: (f64, f64),
}

/// The colours on one square fan out. A `moving` piece keeps to the middle of its square, and
/// leaves the others as they are.
pub fn spots(
    rules: Rules,
    view: Viewpoint,
    pieces: &Pieces,
    moving: &[(Seat, Piece)],
) -> Vec<Spot> {
    let board = view.board;
    let (mut standing, mut others) = (Vec::<Spot>::new(), Vec::new());
    for (seat, steps) in pieces.iter() {
        for (piece, &step) in Piece::ALL.into_iter().zip(steps) {
            let at = view.stand(rules, seat, piece, step);
            let spot = Spot {
                seat,
                piece,
                step,
                count: 1,
                at,
                scale: scale_on(board, step),
                is_crowded: false,
                count_at: COUNT_PLACES[0],
            };
            let stack = standing
                .iter_mut()
                .find(|other| (other.seat, other.step) == (seat, step) && !is_wide(board, step));
            if step == Step::BASE || moving.contains(&(seat, piece)) {
                others.push(spot);
            } else if let Some(stack) = stack {
                stack.count += 1;
            } else {
                standing.push(spot);
            }
        }
    }

    let squares: Vec<Point> = standing.iter().map(|spot| spot.at).collect();
    for (index, spot) in standing.iter_mut().enumerate() {
        let here = |squares: &[Point]| squares.iter().filter(|&&at| at == spot.at).count();
        let (offset, scale) = match (here(&squares[..index]), here(&squares)) {
            (order, 2) if is_wide(board, spot.step) => side_by_side(view, spot, order),
            (order, count) => fanned(order, count),
        };
        spot.is_crowded = scale < 1.0;
        (spot.at, spot.scale) = (spot.at.plus(offset), spot.scale * scale);
    }
    make_room(&mut standing);
    place_counts(&mut standing);
    standing.append(&mut others);
    // Always in one order, since a piece that is moved in the page loses its animation.
    standing.sort_by_cached_key(|spot| (4 * spot.seat.index() + spot.piece.index()) as u64);
    standing
}

pub fn scale_on(board: Board, step: Step) -> f64 {
    Shape::of(board).scales[usize::from(step == Step::BASE)]
}

/// Whether the square has room for two pieces, as in Parchís.
fn is_wide(board: Board, step: Step) -> bool {
    board == Board::Parchis && !board.is_home(step)
}

fn side_by_side(view: Viewpoint, spot: &Spot, order: usize) -> ((f64, f64), f64) {
    let (sin, cos) = sin_cos(view.degrees(Field::of(view.board, spot.seat, spot.step).arm));
    let across = if order == 0 { -0.56 } else { 0.56 };
    ((across * cos, across * sin), 0.9)
}

/// A crowd spills over its square's edges, since smaller pieces could not be read.
fn fanned(index: usize, count: usize) -> ((f64, f64), f64) {
    match count {
        1 => ((0.0, 0.0), 1.0),
        2 => ([(-0.28, -0.25), (0.28, 0.25)][index], 0.84),
        3 => ([(-0.35, -0.3), (0.35, -0.3), (0.0, 0.32)][index], 0.78),
        4 => ((0.68 * (index % 2) as f64 - 0.34, 0.68 * (index / 2) as f64 - 0.34), 0.76),
        _ => {
            let (sin, cos) = sin_cos(360.0 * index as f64 / count as f64);
            ((0.13 * count as f64 * sin, -0.13 * count as f64 * cos), 0.68)
        }
    }
}

/// Where a crowd spills onto a neighbour, both give way.
fn make_room(spots: &mut [Spot]) {
    for _ in 0..60 {
        let mut is_clear = true;
        for (i, j) in (0..spots.len()).flat_map(|i| (0..i).map(move |j| (i, j))) {
            let Ok([a, b]) = spots.get_disjoint_mut([i, j]) else { continue };
            let (apart, needed) = (a.at.distance(b.at).max(0.1), ELBOW_ROOM * (a.scale + b.scale));
            if apart < needed {
                is_clear = false;
                let share = (needed + 0.5 - apart) / apart / 2.0 / CELL;
                let (x, y) = ((a.at.x - b.at.x + 0.05) * share, (a.at.y - b.at.y) * share);
                (a.at, b.at) = (a.at.plus((x, y)), b.at.plus((-x, -y)));
            }
        }
        if is_clear {
            break;
        }
    }
}

/// Each goes to the first place that is clear of the other pieces, or else to the clearest.
fn place_counts(spots: &mut [Spot]) {
    const CLEAR: f64 = 30.0;
    for index in 0..spots.len() {
        let (stack, mut most_room) = (spots[index], 0.0);
        for (x, y) in COUNT_PLACES.into_iter().filter(|_| stack.count > 1) {
            let at = stack.at.plus((x * stack.scale / CELL, y * stack.scale / CELL));
            let others = spots.iter().filter(|other| other.at != stack.at);
            let room =
                others.map(|other| other.at.distance(at) / other.scale).fold(CLEAR, f64::min);
            if room > most_room {
                (spots[index].count_at, most_room) = ((x, y), room);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ludo_core::engine::BySeat;

    use super::*;

    const FULL_SIZE: f64 = 1.12;
    const VIEW: Viewpoint = Viewpoint { board: Board::Cross, seat: Seat::Red };

    #[test]
    fn a_stack_of_one_colour_is_one_full_size_piece_with_a_count() {
        let step = |step: i64| Step::try_from(step).unwrap();
        let pieces =
            BySeat::from([vec![step(3), step(9), step(9), step(9)], vec![], vec![], vec![]]);
        let drawn = |moving| {
            let spots = spots(Rules::default(), VIEW, &pieces, moving);
            spots
                .iter()
                .map(|spot| (spot.piece.index(), spot.count, spot.scale))
                .collect::<Vec<_>>()
        };
        assert_eq!(drawn(&[]), [(0, 1, FULL_SIZE), (1, 3, FULL_SIZE)]);
        assert_eq!(
            drawn(&[(Seat::Red, Piece::ALL[1])]),
            [(0, 1, FULL_SIZE), (1, 1, FULL_SIZE), (2, 2, FULL_SIZE)]
        );
    }

    #[test]
    fn a_stacks_count_covers_no_other_colour() {
        for colours in 2..=4 {
            let pieces = BySeat::from_fn(4, |seat| {
                let star = [8, 47, 34, 21][seat.index()].try_into().unwrap();
                vec![star; if seat.index() < colours { 2 } else { 0 }]
            });
            let spots = spots(Rules::default(), VIEW, &pieces, &[]);
            for stack in &spots {
                let (x, y) = stack.count_at;
                let count = stack.at.plus((x * stack.scale / CELL, y * stack.scale / CELL));
                let mut others = spots.iter().filter(|other| other.seat != stack.seat);
                assert!(others.all(|other| other.at.distance(count) > 28.0 * other.scale));
            }
        }
    }

    #[test]
    fn no_piece_hides_the_number_of_another_however_many_share_a_square() {
        // One star for all; two crowds side by side; a crowd between two others; everyone home.
        for steps in [[8, 47, 34, 21], [8, 47, 35, 22], [7, 47, 34, 22], [56; 4]] {
            for count in 2..=16_usize {
                let own = |seat: Seat| (count + 3 - seat.index()) / 4;
                let pieces = BySeat::from_fn(4, |seat| {
                    vec![steps[seat.index()].try_into().unwrap(); own(seat)]
                });
                let spots = spots(Rules::default(), VIEW, &pieces, &[]);
                assert_eq!(spots.iter().map(|spot| spot.count).sum::<usize>(), count);
                assert_eq!(spots.len(), count.min(4), "every colour shows");
                for (index, a) in spots.iter().enumerate() {
                    assert!(a.scale >= 0.85);
                    for b in &spots[..index] {
                        assert!(
                            a.at.distance(b.at) >= ELBOW_ROOM * (a.scale + b.scale),
                            "{a:?} and {b:?}"
                        );
                    }
                }
            }
        }
    }
}
