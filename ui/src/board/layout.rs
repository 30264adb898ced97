//! Where things lie in the board's picture. The squares themselves come from the game.

use ludo_core::{Board, Piece, Rules, Seat, Step};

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
        let rim = if board == Board::Duel { 20.0 } else { 14.0 };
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
        let points: Vec<Point> = steps.map(|step| stand(rules, seat, piece, step)).collect();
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

    /// The CSS transform that takes an element one square large from this part's corner to a point.
    pub fn transform_to(self, at: Point, scale: f64) -> String {
        let [x, y] = [at.x - self.x, at.y - self.y].map(|along| along / CELL * 100.0 - 50.0);
        format!("translate({x:.1}%,{y:.1}%) scale({scale:.2})")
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
    let gap = if rules.board() == Board::Duel { 0.6 } else { 0.88 };
    let (x, y) = match rules.pieces() {
        2 => [(-1.0, 0.0), (1.0, 0.0)][piece.index() % 2],
        3 => [(-1.0, -0.9), (1.0, -0.9), (0.0, 0.9)][piece.index() % 3],
        _ => [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)][piece.index()],
    };
    centre(rules.board(), seat, Step::BASE).plus((x * gap, y * gap))
}

/// The radius of the round yard in which a seat's pieces wait, in squares.
pub fn yard_radius(board: Board) -> f64 {
    if board == Board::Duel { 1.55 } else { 2.25 }
}

/// Where a piece stands on a step when it is alone there.
pub fn stand(rules: Rules, seat: Seat, piece: Piece, step: Step) -> Point {
    let board = rules.board();
    match step {
        Step::BASE => nest(rules, seat, piece),
        _ if board == Board::Cross && board.is_home(step) => turned(board, seat, (0.0, 0.92)),
        _ => centre(board, seat, step),
    }
}
