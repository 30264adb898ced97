//! How a net's inputs are numbered. Each group begins where the one before ends.
//!
//! "Seat" counts on from the viewer. A "third" is a step divided by three, and a "sixth" by six.

use crate::engine::{Board, Switch};

/// The switches that every net was trained with, in the order of their inputs. Hard also plays by
/// a switch that is in neither list, since it searches with the real rules. Adding one to a list
/// needs new weights.
pub(super) const INPUT_SWITCHES: [Switch; 9] = [
    Switch::OneReleases,
    Switch::CaptureBonus,
    Switch::HomeBonus,
    Switch::ThreeSixesForfeit,
    Switch::UnplayableSixRollsAgain,
    Switch::SafeSquares,
    Switch::Blockades,
    Switch::ThreeTries,
    Switch::HeadStart,
];
/// Those that only the full layouts have.
pub(super) const FURTHER_SWITCHES: [Switch; 5] = [
    Switch::MustCapture,
    Switch::NoStacking,
    Switch::SafePairs,
    Switch::CaptureToGoHome,
    Switch::GoalJumping,
];

/// The first input of each group.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// How many steps come before the last.
    pub(super) steps: usize,
    /// How many thirds the track has, and how many sixths.
    pub(super) thirds: usize,
    pub(super) sixths: usize,

    /// The seat to roll × sixes so far.
    pub(super) turn: usize,
    /// The seat to roll × tries spent.
    pub(super) tries: usize,
    /// Each basic switch that is not as usual, then the two early finishes.
    pub(super) rules: usize,
    /// Seat, for one that has not yet placed a piece in Duel.
    pub(super) unopened: usize,
    /// Seat × pieces in base × pieces home.
    pub(super) resting: usize,
    /// Seat × step.
    pub(super) pieces: usize,
    /// The viewer's piece: its third × exposed, exposed beside its own, or in a safe pair.
    pub(super) stance: usize,
    /// The viewer's piece is chased: its third × safe, can flee first, or cannot × kind.
    pub(super) chased: usize,
    /// The viewer's piece chases: its sixth × whether each of the two is exposed × kind.
    pub(super) chasing: usize,

    /// Each further switch that is not as usual, then the first piece's finish, the net's second game (Teams, the
    /// American game or two colours) and five arms.
    pub(super) further_rules: usize,
    /// Seat, for one that must capture before it goes home.
    pub(super) shut_out: usize,
    /// A piece of such a seat: seat × its sixth.
    pub(super) lapping: usize,
    /// A piece in a pair that is safe or blocks: seat × its third.
    pub(super) pairs: usize,
    /// The piece that a third six would send back: whether it is the viewer's × its sixth.
    pub(super) at_stake: usize,

    /// How many inputs there are.
    pub inputs: usize,
}

impl Layout {
    /// The first inputs of the cross's full layout, so a full net can start from a basic one.
    pub(super) const BASIC: Self = {
        let full = Self::full(Board::Cross);
        Self { inputs: full.further_rules, ..full }
    };

    pub(super) const fn full(board: Board) -> Self {
        let (seats, steps) = (board.arms(), board.last_step().get() as usize);
        let track = board.last_on_track().get() as usize;
        let (thirds, sixths) = (track / 3 + 1, track / 6 + 1);
        let turn = 0;
        let tries = turn + seats * 3;
        let rules = tries + seats * 2;
        let unopened = rules + INPUT_SWITCHES.len() + 2;
        let resting = unopened + seats;
        let pieces = resting + seats * 15;
        let stance = pieces + seats * steps;
        let chased = stance + thirds * 3;
        let chasing = chased + thirds * 3 * 7;
        let further_rules = chasing + sixths * 4 * 6;
        let shut_out = further_rules + FURTHER_SWITCHES.len() + 3;
        let lapping = shut_out + seats;
        let pairs = lapping + seats * sixths;
        let at_stake = pairs + seats * thirds;
        let inputs = at_stake + 2 * sixths;
        Self {
            steps,
            thirds,
            sixths,
            turn,
            tries,
            rules,
            unopened,
            resting,
            pieces,
            stance,
            chased,
            chasing,
            further_rules,
            shut_out,
            lapping,
            pairs,
            at_stake,
            inputs,
        }
    }

    pub(super) const fn is_full(&self) -> bool {
        self.inputs > self.further_rules
    }
}
