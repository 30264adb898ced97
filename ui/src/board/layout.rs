//! Where things lie in the board's picture. The squares themselves come from the game.

use ludo_core::engine::{Board, Piece, Rules, Seat, Step};

use super::shape::Shape;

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
        format!("translate({:.1} {:.1})", self.x, self.y)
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
    /// The board with its rim.
    pub fn whole(board: Board) -> Self {
        let Shape { reach, rim, .. } = Shape::of(board);
        let side = 2.0 * (reach + rim) * CELL;
        Self { x: -rim * CELL, y: -rim * CELL, width: side, height: side }
    }

    /// The smallest part of the board, four wide by three high, that shows these pieces on these
    /// steps. Where that would leave one out, it is higher.
    pub fn around(
        rules: Rules,
        board: Board,
        places: impl Iterator<Item = (Seat, Piece, Step)>,
    ) -> Self {
        let view = Viewpoint { board, seat: Seat::Red };
        let points: Vec<Point> =
            places.map(|(seat, piece, step)| view.stand(rules, seat, piece, step)).collect();
        let span = |along: fn(&Point) -> f64| {
            let (low, high) = points
                .iter()
                .map(along)
                .fold((f64::MAX, f64::MIN), |(l, h), at| (l.min(at), h.max(at)));
            ((low + high) / 2.0, high - low + 2.4 * CELL)
        };
        let (whole, (x, wide), (y, high)) = (Self::whole(board), span(|p| p.x), span(|p| p.y));
        let width = wide.max(high * 4.0 / 3.0).min(whole.width);
        let height = (width * 0.75).max(high).min(whole.height);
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

/// A square of an arm.
#[derive(Clone, Copy)]
pub struct Field {
    /// The seat whose lane the arm holds.
    pub arm: Seat,
    /// The column on which pieces come in is −1, the lane 0, and the column out 1.
    pub column: i8,
    /// From the arm's foot. A home in the middle is −1.
    pub row: i8,
}

impl Field {
    /// For any step but the base.
    pub fn of(board: Board, seat: Seat, step: Step) -> Self {
        let shape = Shape::of(board);
        let (tip, start) = (shape.rows as i8 - 1, shape.start_row as i8);
        let Some(square) = board.square(seat, step) else {
            return Self {
                arm: seat,
                column: 0,
                row: tip - (step.get() - board.last_on_track().get()),
            };
        };
        let per_arm = board.track_length() / board.arms() as u8;
        let arm = board.seat_after(Seat::Red, usize::from(square.get() / per_arm));
        let (along, next) = ((square.get() % per_arm) as i8, board.seat_after(arm, 1));
        match along - start - 1 + i8::from(shape.shares_corners) {
            _ if along <= start => Self { arm, column: -1, row: start - along },
            out if out <= tip => Self { arm: next, column: 1, row: out },
            out if out == tip + 1 => Self { arm: next, column: 0, row: tip },
            out => Self { arm: next, column: -1, row: 2 * tip + 2 - out },
        }
    }

    /// In Parchís, the side squares at an arm's foot are cut off along the board's diagonals.
    pub fn is_mitred(self, board: Board) -> bool {
        board == Board::Parchis && self.row == 0 && self.column != 0
    }
}

/// The board as it lies in front of one seat.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewpoint {
    pub board: Board,
    pub seat: Seat,
}

impl Viewpoint {
    pub fn shape(self) -> &'static Shape {
        Shape::of(self.board)
    }

    /// How many bases lie clockwise between the viewer's and this seat's.
    pub fn corner(self, seat: Seat) -> usize {
        let arms = self.board.arms();
        let later = (seat.index() + arms - self.seat.index() % arms) % arms;
        if self.shape().is_anticlockwise { (arms - later) % arms } else { later }
    }

    /// How far a seat's arm is turned clockwise from pointing down.
    pub fn degrees(self, arm: Seat) -> f64 {
        self.shape().degrees + 360.0 * self.corner(arm) as f64 / self.board.arms() as f64
    }

    /// A point that is given in squares from the middle, across and along an arm.
    pub fn on_arm(self, arm: Seat, (across, along): (f64, f64)) -> Point {
        let across = if self.shape().is_anticlockwise { -across } else { across };
        let (sin, cos) = sin_cos(self.degrees(arm));
        Crop::whole(self.board)
            .centre()
            .plus((across * cos - along * sin, across * sin + along * cos))
    }

    pub fn middle_of(self, field: Field) -> Point {
        let shape = self.shape();
        let width = if field.is_mitred(self.board) { 1.75 } else { shape.column_width };
        self.on_arm(
            field.arm,
            (f64::from(field.column) * width, shape.hub + f64::from(field.row) + 0.5),
        )
    }

    /// The middle of a step's square, or of the base.
    pub fn centre(self, seat: Seat, step: Step) -> Point {
        if step != Step::BASE {
            return self.middle_of(Field::of(self.board, seat, step));
        }
        self.past_base(seat, 0.0)
    }

    /// The point this many squares beyond the middle of a base, seen from the middle of the board.
    pub fn past_base(self, seat: Seat, squares: f64) -> Point {
        let ((sin, cos), reach) =
            (sin_cos(180.0 / self.board.arms() as f64), self.shape().base + squares);
        self.on_arm(seat, (-reach * sin, reach * cos))
    }

    /// The transform that puts something on a step's square, turned as the square is.
    pub fn onto(self, seat: Seat, step: Step) -> String {
        let field = Field::of(self.board, seat, step);
        format!("{} rotate({})", self.middle_of(field).translate(), self.degrees(field.arm))
    }

    /// A piece's own place in the base.
    pub fn nest(self, rules: Rules, seat: Seat, piece: Piece) -> Point {
        let (x, y) = match rules.pieces() {
            2 => [(-1.0, 0.0), (1.0, 0.0)][piece.index() % 2],
            3 => [(-1.0, -0.9), (1.0, -0.9), (0.0, 0.9)][piece.index() % 3],
            _ => [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)][piece.index()],
        };
        let gap = self.shape().nest_gap;
        self.centre(seat, Step::BASE).plus((x * gap, y * gap))
    }

    /// Where a piece stands on a step when it is alone there.
    pub fn stand(self, rules: Rules, seat: Seat, piece: Piece, step: Step) -> Point {
        match step {
            Step::BASE => self.nest(rules, seat, piece),
            _ if has_one_home(self.board) && self.board.is_home(step) => {
                self.on_arm(seat, (0.0, self.shape().hub * 0.613))
            }
            _ => self.centre(seat, step),
        }
    }
}

/// Whether home is one place in the middle, and not a square for each piece.
pub fn has_one_home(board: Board) -> bool {
    !Shape::of(board).shares_corners
}

pub fn sin_cos(degrees: f64) -> (f64, f64) {
    degrees.to_radians().sin_cos()
}

/// The squares along each side of Duel's board.
pub const GRID: u8 = 11;

#[cfg(test)]
mod tests {
    use super::*;

    const BOARDS: [Board; 6] =
        [Board::Cross, Board::FiveArms, Board::SixArms, Board::Parchis, Board::German, Board::Duel];

    #[test]
    fn each_step_lies_beside_the_last_and_no_two_squares_overlap() {
        for board in BOARDS {
            let view = Viewpoint { board, seat: Seat::Yellow };
            let mut squares: Vec<Point> = Vec::new();
            for seat in board.seats().iter() {
                let way: Vec<Point> = board.steps().map(|step| view.centre(seat, step)).collect();
                assert!(
                    way.windows(2).all(|pair| pair[0].distance(pair[1]) < 2.01 * CELL),
                    "{board:?}"
                );
                squares
                    .extend(way.into_iter().filter(|at| !squares.contains(at)).collect::<Vec<_>>());
            }
            let own = (board.last_step().get() - board.last_on_track().get()) as usize;
            assert_eq!(squares.len(), usize::from(board.track_length()) + own * board.arms());
            for (index, a) in squares.iter().enumerate() {
                assert!(squares[..index].iter().all(|&b| a.distance(b) > 0.98 * CELL), "{board:?}");
            }
        }
    }

    #[test]
    fn the_squares_have_the_names_that_their_players_know() {
        let start = |seat| Board::Parchis.number(seat, Step::START).unwrap();
        assert_eq!(Board::Parchis.seats().iter().map(start).collect::<Vec<_>>(), [39, 56, 5, 22]);
        for seat in [Seat::WHITE, Seat::BLACK] {
            for step in Board::Duel.steps() {
                let at = Viewpoint { board: Board::Duel, seat: Seat::WHITE }.centre(seat, step);
                let drawn = format!(
                    "{}{}",
                    char::from(b'A' + (at.x / CELL) as u8),
                    GRID - (at.y / CELL) as u8
                );
                assert_eq!(ludo_client::presentation::duel_square(seat, step), Some(&*drawn));
            }
        }
    }

    #[test]
    fn parchis_runs_anticlockwise_from_the_viewers_corner() {
        let view = Viewpoint { board: Board::Parchis, seat: Seat::Red };
        let middle = Crop::whole(Board::Parchis).centre();
        let side = |seat| {
            (view.centre(seat, Step::BASE).x > middle.x, view.centre(seat, Step::BASE).y > middle.y)
        };
        assert_eq!(
            [Seat::Red, Seat::Green, Seat::Yellow].map(side),
            [(false, true), (true, true), (true, false)]
        );
    }
}
