//! Each board's measures, in squares. An arm has a column in, its lane, and a column out.

use ludo_core::engine::Board;

pub struct Shape {
    /// From the middle to the foot of an arm.
    pub hub: f64,
    /// The squares along an arm, which are counted from its foot.
    pub rows: u8,
    pub start_row: u8,
    /// Two neighbouring arms have their first square in common.
    pub shares_corners: bool,
    pub column_width: f64,
    /// From the middle to the edge of the felt, and from there to the edge of the wood.
    pub reach: f64,
    pub rim: f64,
    /// From the middle to a base's.
    pub base: f64,
    /// How wide a base is, where it is not a wedge of a round board.
    pub base_width: f64,
    pub yard_radius: f64,
    /// Half the width of a home: of its triangle's foot, or of each of its round squares.
    pub home_radius: f64,
    /// From a base's middle to each of its nests, along and across.
    pub nest_gap: f64,
    /// How far beyond a base's middle its player's face is, and its radius.
    pub face: [f64; 2],
    /// A piece's size on a square and in its base.
    pub scales: [f64; 2],
    /// How far seat 0's arm is turned clockwise from pointing down.
    pub degrees: f64,
    pub is_anticlockwise: bool,
    pub is_round: bool,
}

const DIAGONAL: f64 = std::f64::consts::SQRT_2;

/// A piece is a little wider than its square, which makes it 25 px wide on a phone.
const CROSS: Shape = Shape {
    hub: 1.5,
    rows: 6,
    start_row: 4,
    shares_corners: false,
    column_width: 1.0,
    reach: 7.5,
    rim: 0.35,
    base: 4.5 * DIAGONAL,
    base_width: 5.9,
    yard_radius: 2.25,
    home_radius: 1.33,
    nest_gap: 0.88,
    face: [2.98, 0.86],
    scales: [1.12, 1.36],
    degrees: 0.0,
    is_anticlockwise: false,
    is_round: false,
};

/// The round boards have seat 0's base at the bottom.
const FIVE_ARMS: Shape = Shape {
    hub: 2.065,
    reach: 8.24,
    rim: 0.3,
    base: 6.1,
    yard_radius: 1.75,
    nest_gap: 0.68,
    face: [-2.2, 0.66],
    scales: [1.16, 1.2],
    degrees: -36.0,
    is_round: true,
    ..CROSS
};

const SIX_ARMS: Shape = Shape {
    hub: 2.598,
    reach: 8.76,
    base: 6.8,
    yard_radius: 1.62,
    nest_gap: 0.64,
    face: [-2.15, 0.7],
    scales: [1.2, 1.16],
    degrees: -30.0,
    ..FIVE_ARMS
};

const PARCHIS: Shape = Shape {
    hub: 2.0,
    rows: 8,
    start_row: 3,
    column_width: 2.0,
    reach: 10.0,
    base: 6.5 * DIAGONAL,
    base_width: 6.9,
    yard_radius: 2.6,
    home_radius: 1.83,
    nest_gap: 1.05,
    face: [3.45, 1.05],
    scales: [1.28, 1.6],
    degrees: 90.0,
    is_anticlockwise: true,
    ..CROSS
};

const GERMAN: Shape = Shape {
    hub: 0.5,
    rows: 5,
    shares_corners: true,
    reach: 5.5,
    base: 3.7 * DIAGONAL,
    base_width: 3.24,
    yard_radius: 1.4,
    home_radius: 0.375,
    nest_gap: 0.55,
    face: [1.8, 0.55],
    scales: [0.92, 0.92],
    ..CROSS
};

/// Its rim carries the squares' names.
const DUEL: Shape = Shape {
    rim: 0.5,
    base: 3.5 * DIAGONAL,
    base_width: 3.7,
    yard_radius: 1.55,
    home_radius: 0.4375,
    nest_gap: 0.6,
    face: [1.95, 0.56],
    ..GERMAN
};

impl Shape {
    pub fn of(board: Board) -> &'static Self {
        match board {
            Board::FiveArms => &FIVE_ARMS,
            Board::SixArms => &SIX_ARMS,
            Board::Parchis => &PARCHIS,
            Board::German => &GERMAN,
            Board::Duel => &DUEL,
            _ => &CROSS,
        }
    }
}
