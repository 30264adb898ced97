//! The boards, as data: their tracks, lanes and marked squares.

use serde::{Deserialize, Serialize};

use crate::engine::seat::MOST_SEATS;
use crate::engine::{Seat, Seats, Step};

/// A board: its track, and where each seat's steps lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Board {
    /// Ludo's cross: four arms of 13 squares, lanes of five, and one home.
    Cross,
    /// The same with five arms.
    FiveArms,
    /// The same with six arms.
    SixArms,
    /// Four arms of 17 squares, lanes of seven, and one home.
    Parchis,
    /// Four arms of 10 squares, and four goal squares for each seat.
    German,
    /// The German board, for white and black alone.
    Duel,
}

/// A square of the shared track, counted in the direction of play from seat 0's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square's number, from 0.
    pub const fn get(self) -> u8 {
        self.0
    }
}

/// The kind of square that a move ends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Landing {
    /// A track square where the piece can be captured.
    Open,
    /// A start, where it is safe.
    Start,
    /// A star, or any other safe square that is not a start.
    Star,
    /// Its own lane.
    Lane,
    /// Home.
    Home,
}

/// Tables by step are this long, so that any step's low seven bits are an index.
const STEPS: usize = 128;
/// The spot of a piece that nothing can meet: in base, or in a home that holds any number.
pub(crate) const NO_SPOT: u8 = 127;

struct Shape {
    arms: usize,
    arm_length: i8,
    last_on_track: i8,
    first_at_home: i8,
    last: i8,
    /// A number under 128 for each square, track and lanes alike, by seat and step.
    spots: [[u8; STEPS]; MOST_SEATS],
    landings: [Landing; STEPS],
}

static CROSS: Shape = Shape::ludo(4);
static FIVE_ARMS: Shape = Shape::ludo(5);
static SIX_ARMS: Shape = Shape::ludo(6);
static PARCHIS: Shape = Shape::new(4, 17, [63, 71, 71], &[0, 7, 12]);
static GERMAN: Shape = Shape::new(4, 10, [39, 40, 43], &[]);

#[inline]
const fn index(step: Step) -> usize {
    step.0 as usize % STEPS
}

impl Shape {
    const fn ludo(arms: i8) -> Self {
        Self::new(arms, 13, [13 * arms - 2, 13 * arms + 4, 13 * arms + 4], &[0, 8])
    }

    /// `marked` are the safe squares, counted from each start.
    const fn new(arms: i8, arm_length: i8, ends: [i8; 3], marked: &[i8]) -> Self {
        const LONGEST_LANE: i16 = 8;
        let ([last_on_track, first_at_home, last], lap) = (ends, (arms * arm_length) as i16);
        let (mut spots, mut landings) = ([[NO_SPOT; STEPS]; MOST_SEATS], [Landing::Open; STEPS]);
        let mut step = 0;
        while step <= last {
            let mut seat = 0;
            while seat < arms as usize {
                let start = seat as i16 * arm_length as i16;
                spots[seat][index(Step::CORNER)] = ((start + lap - 1) % lap) as u8;
                if step <= last_on_track {
                    spots[seat][step as usize] = ((start + step as i16) % lap) as u8;
                } else if step < first_at_home || first_at_home < last {
                    let along = (step - last_on_track - 1) as i16;
                    spots[seat][step as usize] = (lap + seat as i16 * LONGEST_LANE + along) as u8;
                }
                seat += 1;
            }
            let mut mark = 0;
            while mark < marked.len() && marked[mark] != step % arm_length {
                mark += 1;
            }
            landings[step as usize] = match mark {
                _ if step >= first_at_home => Landing::Home,
                _ if step > last_on_track => Landing::Lane,
                _ if mark == marked.len() => Landing::Open,
                0 => Landing::Start,
                _ => Landing::Star,
            };
            step += 1;
        }
        Self {
            arms: arms as usize,
            arm_length,
            last_on_track,
            first_at_home,
            last,
            spots,
            landings,
        }
    }
}

impl Board {
    #[inline]
    const fn shape(self) -> &'static Shape {
        match self {
            Self::Cross => &CROSS,
            Self::FiveArms => &FIVE_ARMS,
            Self::SixArms => &SIX_ARMS,
            Self::Parchis => &PARCHIS,
            Self::German | Self::Duel => &GERMAN,
        }
    }

    /// How many arms it has, each with a seat.
    #[inline]
    pub const fn arms(self) -> usize {
        self.shape().arms
    }

    /// The seat of every arm.
    #[inline]
    pub const fn seats(self) -> Seats {
        Seats::first(self.arms())
    }

    /// The seat that is `count` arms on from `seat`, in the order of play.
    #[inline]
    pub const fn seat_after(self, seat: Seat, count: usize) -> Seat {
        Seat::at((seat.index() + count % self.arms()) % self.arms())
    }

    /// How many squares the shared track has.
    #[inline]
    pub const fn track_length(self) -> u8 {
        self.shape().arms as u8 * self.shape().arm_length as u8
    }

    /// The step from which a piece turns off the track.
    #[inline]
    pub const fn last_on_track(self) -> Step {
        Step(self.shape().last_on_track)
    }

    /// The first step that counts as home.
    #[inline]
    pub const fn first_at_home(self) -> Step {
        Step(self.shape().first_at_home)
    }

    /// The step that no piece may go past.
    #[inline]
    pub const fn last_step(self) -> Step {
        Step(self.shape().last)
    }

    /// How far a piece on the track or in its lane still has to go until it is home.
    pub fn squares_to_home(self, step: Step) -> u8 {
        self.first_at_home().progress().saturating_sub(step.progress())
    }

    /// The number of the track square that `seat` reaches on `step`, from 1 on red's start. On a
    /// Spanish board that start is 39. None off the track.
    pub fn number(self, seat: Seat, step: Step) -> Option<u8> {
        let first = if self == Self::Parchis { 38 } else { 0 };
        Some((self.square(seat, step)?.get() + first) % self.track_length() + 1)
    }

    /// Every step of a piece's way, from the start to the last.
    pub fn steps(self) -> impl Iterator<Item = Step> + Clone {
        (0..=self.last_step().0).map(Step)
    }

    /// Whether a piece on this step stands on the shared track.
    #[inline]
    pub const fn is_on_track(self, step: Step) -> bool {
        (step.0 != Step::BASE.0) & (step.0 <= self.shape().last_on_track)
    }

    /// Whether a piece on this step counts as home.
    #[inline]
    pub const fn is_home(self, step: Step) -> bool {
        step.0 >= self.shape().first_at_home
    }

    /// Whether this step, for any seat, is on a square that is marked as safe and is not a start.
    #[inline]
    pub const fn is_star(self, step: Step) -> bool {
        matches!(self.landing(step), Landing::Star)
    }

    /// The track square that `seat` reaches on `step`. None in base, in a lane or at home, and for
    /// a seat that the board does not have.
    #[inline]
    pub fn square(self, seat: Seat, step: Step) -> Option<Square> {
        Some(self.spot(seat, step)).filter(|&spot| spot < self.track_length()).map(Square)
    }

    /// The kind of square at a step, with the marked ones taken as safe.
    #[inline]
    pub(crate) const fn landing(self, step: Step) -> Landing {
        self.shape().landings[index(step)]
    }

    /// Two pieces are on one square if they have one spot, unless that is [`NO_SPOT`].
    #[inline]
    pub(crate) const fn spot(self, seat: Seat, step: Step) -> u8 {
        self.shape().spots[seat.index()][index(step)]
    }

    /// The step that is `count` squares after a start, or before it if negative, round the track.
    #[inline]
    pub(crate) const fn track_step(self, count: i8) -> Step {
        let lap = self.track_length() as i8;
        let along = if count < 0 {
            count + lap
        } else if count >= lap {
            count - lap
        } else {
            count
        };
        if along > self.last_on_track().0 { Step::CORNER } else { Step(along) }
    }

    /// How many squares the track step of `seat` lies after the start of `other`. It is past the
    /// last on the track where `other` turns into its lane first.
    #[inline]
    pub(crate) const fn recount(self, seat: Seat, step: Step, other: Seat) -> i8 {
        let count = self.spot(seat, step) as i8 - self.spot(other, Step::START) as i8;
        if count < 0 { count + self.track_length() as i8 } else { count }
    }
}
