//! Where things lie in the board's picture. The squares themselves come from the game.

use ludo_client::view::Pieces;
use ludo_core::{Board, Piece, Rules, Seat, Step};

/// A piece that is on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub seat: Seat,
    pub piece: Piece,
}

/// The side of a square, in the picture's units.
pub const CELL: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// This point moved by some squares.
    pub fn plus(self, (x, y): (f64, f64)) -> Self {
        Self { x: self.x + x * CELL, y: self.y + y * CELL }
    }

    pub fn translate(self) -> String {
        format!("translate({} {})", self.x, self.y)
    }
}

/// A part of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Crop {
    /// The board with its rim, which in Duel carries the squares' names.
    pub fn whole(board: Board) -> Self {
        let rim = if board == Board::Duel { 18.0 } else { 9.0 };
        let side = f64::from(board.size()) * CELL + 2.0 * rim;
        Self { x: -rim, y: -rim, width: side, height: side }
    }

    /// The smallest part of the board, four wide by three high, that shows these steps of a
    /// piece.
    pub fn around(
        rules: Rules,
        seat: Seat,
        piece: Piece,
        steps: impl Iterator<Item = Step>,
    ) -> Self {
        let board = rules.board();
        let point = |step| match step {
            Step::BASE => nest(rules, seat, piece),
            _ => centre(board, seat, step),
        };
        let points: Vec<Point> = steps.map(point).collect();
        let span = |along: fn(&Point) -> f64| {
            let (low, high) = points
                .iter()
                .map(along)
                .fold((f64::MAX, f64::MIN), |(l, h), at| (l.min(at), h.max(at)));
            ((low + high) / 2.0, high - low + 2.4 * CELL)
        };
        let (whole, (x, wide), (y, high)) = (Self::whole(board), span(|p| p.x), span(|p| p.y));
        let width = wide.max(high * 4.0 / 3.0).min(whole.width);
        let height = width * 0.75;
        let inside = |middle: f64, side: f64| {
            (middle - side / 2.0).clamp(whole.x, whole.x + whole.width - side)
        };
        Self { x: inside(x, width), y: inside(y, height), width, height }
    }

    pub fn centre(self) -> Point {
        Point { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }

    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.x, self.y, self.width, self.height)
    }
}

/// The board as it lies in front of one seat.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewpoint {
    pub board: Board,
    pub seat: Seat,
}

impl Viewpoint {
    /// The seat in whose usual corner this one is drawn.
    pub fn drawn_seat(self, seat: Seat) -> Seat {
        seat.clockwise(4 - self.seat.index())
    }

    pub fn true_seat(self, drawn: Seat) -> Seat {
        drawn.clockwise(self.seat.index())
    }

    pub fn centre(self, seat: Seat, step: Step) -> Point {
        centre(self.board, self.drawn_seat(seat), step)
    }
}

/// A point given for seat 0, in squares from the board's middle, as it lies for `seat`.
pub fn turned(board: Board, seat: Seat, offset: (f64, f64)) -> Point {
    Crop::whole(board).centre().plus((0..seat.index()).fold(offset, |(x, y), _| (-y, x)))
}

/// The middle of a step's square, or of the base.
pub fn centre(board: Board, seat: Seat, step: Step) -> Point {
    match board.cell(seat, step) {
        Some(cell) => {
            Point { x: (f64::from(cell.x) + 0.5) * CELL, y: (f64::from(cell.y) + 0.5) * CELL }
        }
        None if board == Board::Duel => turned(board, seat, (-3.5, 3.5)),
        None => turned(board, seat, (-4.5, 4.5)),
    }
}

/// A piece's own place in the base.
pub fn nest(rules: Rules, seat: Seat, piece: Piece) -> Point {
    let gap = if rules.board() == Board::Duel { 0.62 } else { 1.0 };
    let (x, y) = match rules.pieces() {
        2 => [(-1.0, 0.0), (1.0, 0.0)][piece.index() % 2],
        3 => [(-1.0, -0.9), (1.0, -0.9), (0.0, 0.9)][piece.index() % 3],
        _ => [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)][piece.index()],
    };
    centre(rules.board(), seat, Step::BASE).plus((x * gap, y * gap))
}

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub seat: Seat,
    pub piece: Piece,
    pub at: Point,
    pub scale: f64,
}

/// Where every piece is drawn. Those that share a square fan out. One that is only passing
/// through keeps to the middle, and leaves the others as they are.
pub fn spots(rules: Rules, pieces: &Pieces, hop: Option<Hop>) -> Vec<Spot> {
    let board = rules.board();
    let all = pieces.iter().flat_map(|(seat, steps)| {
        Piece::ALL.into_iter().zip(steps).map(move |(piece, &step)| (Hop { seat, piece }, step))
    });
    let spot = |(who @ Hop { seat, piece }, step): (Hop, Step)| {
        let is_beside = |&(other, at): &(Hop, Step)| {
            Some(other) != hop && board.cell(other.seat, at) == board.cell(seat, step)
        };
        let sharers: Vec<Hop> = all.clone().filter(is_beside).map(|(other, _)| other).collect();
        let (at, scale) = match sharers.iter().position(|&other| other == who) {
            _ if step == Step::BASE => {
                (nest(rules, seat, piece), if board == Board::Duel { 1.0 } else { 1.4 })
            }
            None => (centre(board, seat, step), 1.15),
            Some(index) if board == Board::Cross && board.is_home(step) => {
                let (offset, scale) = at_home(index, sharers.len());
                (turned(board, seat, offset), scale)
            }
            Some(index) => {
                let (offset, scale) = fanned(index, sharers.len());
                (
                    centre(board, seat, step).plus(offset),
                    if board == Board::Duel { 0.9 } else { scale },
                )
            }
        };
        Spot { seat, piece, at, scale }
    };
    let mut spots: Vec<Spot> = all.clone().map(spot).collect();
    let is_standing = |(who, step): (Hop, Step)| Some(who) != hop && step != Step::BASE;
    let standing = spots.iter_mut().zip(all.clone()).filter(|(_, piece)| is_standing(*piece));
    make_room(&mut standing.map(|(spot, _)| spot).collect::<Vec<_>>());
    spots
}

/// How near two pieces may be, for each unit of their scales, before one hides the other's number.
const ELBOW_ROOM: f64 = 16.0;

/// Where a crowd spills onto a neighbour, the neighbour shrinks and both give way.
fn make_room(spots: &mut [&mut Spot]) {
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
                (a.scale, b.scale) = (a.scale.min(0.76), b.scale.min(0.76));
            }
        }
        if is_clear {
            break;
        }
    }
}

/// A crowd spills over its square's edges, since smaller pieces could not be read.
fn fanned(index: usize, count: usize) -> ((f64, f64), f64) {
    let (columns, scale) = match count {
        1 => return ((0.0, 0.0), 1.0),
        2 => return ([(-0.25, -0.23), (0.25, 0.23)][index], 0.76),
        3 => return ([(-0.31, -0.27), (0.31, -0.27), (0.0, 0.29)][index], 0.7),
        4 => (2, 0.68),
        5..=9 => (3, 0.62),
        _ => (4, 0.56),
    };
    let along = |at: usize, of: usize| (at as f64 - (of - 1) as f64 / 2.0) * scale * 0.88;
    ((along(index % columns, columns), along(index / columns, count.div_ceil(columns))), scale)
}

/// Inside seat 0's triangle, from the board's middle.
fn at_home(index: usize, count: usize) -> ((f64, f64), f64) {
    match count {
        1 => ((0.0, 0.98), 0.82),
        2 => ([(-0.38, 1.07), (0.38, 1.07)][index], 0.72),
        _ => ([(-0.64, 1.14), (0.0, 1.14), (0.64, 1.14), (0.0, 0.54)][index], 0.62),
    }
}

#[cfg(test)]
mod tests {
    use ludo_core::BySeat;

    use super::*;

    #[test]
    fn no_piece_hides_the_number_of_another_however_many_share_a_square() {
        // One star for all; two crowds side by side; a crowd between two others; everyone home.
        for steps in [[8, 47, 34, 21], [8, 47, 35, 22], [7, 47, 34, 22], [56; 4]] {
            for count in 2..=16_usize {
                let own = |seat: Seat| (count + 3 - seat.index()) / 4;
                let pieces = BySeat::from_fn(|seat| {
                    vec![steps[seat.index()].try_into().unwrap(); own(seat)]
                });
                let spots = spots(Rules::default(), &pieces, None);
                assert_eq!(spots.len(), count);
                for (index, a) in spots.iter().enumerate() {
                    assert!(a.scale >= 0.56);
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
