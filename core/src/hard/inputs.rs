//! What the net is shown: for each seat, the few facts that hold of a position as it sees it.

use crate::{Board, BySeat, Finish, Position, Rules, Seat, Step, Switch};

/// How far behind a piece a rival still counts as chasing it.
const REACH: i8 = 18;
/// A chase's kind, by the squares between the two pieces.
const GAPS: [u8; REACH as usize + 1] = [0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5];
/// The kind of chase in which the rival waits in base.
const FROM_BASE: usize = 6;

/// The switches that the nets were trained with, in the order of their inputs. Hard plays by any
/// other switch too, since it searches with the real rules. Adding one here needs new weights.
const SWITCHES: [Switch; 9] = [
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

// Each group of inputs begins where the one before ends. "Seat" counts clockwise from the viewer.
/// The seat to roll × sixes so far.
const TURN: usize = 0;
/// The seat to roll × tries spent.
const TRIES: usize = TURN + 4 * 3;
/// Each switch that is not as in Classic, then the two early finishes.
const RULES: usize = TRIES + 4 * 2;
/// Seat, for one that has not yet placed a piece in Duel.
const UNOPENED: usize = RULES + SWITCHES.len() + 2;
/// Seat × pieces in base × pieces home.
const RESTING: usize = UNOPENED + 4;
/// Seat × step.
const PIECES: usize = RESTING + 4 * 15;
/// The viewer's piece: its third of a step × exposed, exposed beside its own, or a blockade.
const STANCE: usize = PIECES + 4 * 56;
/// The viewer's piece is chased: its third of a step × kind × safe, can flee first, or cannot.
const CHASED: usize = STANCE + 17 * 3;
/// The viewer's piece chases: its sixth of a step × kind × whether each of the two is exposed.
const CHASING: usize = CHASED + 17 * 7 * 3;
/// How many inputs there are.
pub const INPUTS: usize = CHASING + 9 * 6 * 4;

/// Room for one chase between each of a seat's pieces and each rival's, beside 48 other inputs.
const MOST_ACTIVE: usize = 128;

/// The inputs that are on for one seat. One may stand more than once.
#[derive(Clone, Copy)]
pub struct Active {
    inputs: [u16; MOST_ACTIVE],
    len: usize,
}

impl Active {
    const NONE: Self = Self { inputs: [0; MOST_ACTIVE], len: 0 };

    /// Writes first and counts after, as a branch on where pieces stand cannot be predicted.
    #[inline(always)]
    fn push_if(&mut self, is_on: bool, input: usize) {
        self.inputs[self.len % MOST_ACTIVE] = input as u16;
        self.len += usize::from(is_on);
    }

    #[inline(always)]
    fn push(&mut self, input: usize) {
        self.push_if(true, input);
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[u16] {
        &self.inputs[..self.len.min(MOST_ACTIVE)]
    }
}

#[inline(always)]
const fn seen_from(viewer: Seat, seat: Seat) -> usize {
    (seat.index() + 4 - viewer.index()) % 4
}

/// The inputs of each seat still in play, for a position that waits for a throw to begin.
#[inline(always)]
pub fn inputs(position: &Position) -> BySeat<Active> {
    let mut active = BySeat([Active::NONE; 4]);
    for viewer in position.in_play().iter() {
        turn_and_rules(position, viewer, &mut active[viewer]);
    }
    pieces(position, &mut active);
    chases(position, &mut active);
    active
}

#[inline(always)]
fn turn_and_rules(position: &Position, viewer: Seat, active: &mut Active) {
    let (rules, classic) = (position.rules(), Rules::default());
    let (roller, sixes, failed_tries) = position.turn_so_far();
    let roller = seen_from(viewer, roller);
    let sixes = if rules.has(Switch::ThreeSixesForfeit) { sixes.min(2) } else { 0 };
    active.push(TURN + roller * 3 + usize::from(sixes));
    active.push_if(failed_tries > 0, TRIES + roller * 2 + usize::from(failed_tries > 1));
    if rules.board() == Board::Duel {
        for seat in position.seats().iter() {
            active.push_if(!position.has_opened(seat), UNOPENED + seen_from(viewer, seat));
        }
    } else if rules != classic {
        for (index, &switch) in SWITCHES.iter().enumerate() {
            let differs = rules.has(switch) != classic.has(switch);
            // A head start is told by where the pieces stand.
            active.push_if(differs && switch != Switch::HeadStart, RULES + index);
        }
        let by_home = usize::from(rules.finish() == Finish::FirstByHome);
        active.push_if(rules.finish() != Finish::Places, RULES + SWITCHES.len() + by_home);
    }
}

#[inline(always)]
fn pieces(position: &Position, active: &mut BySeat<Active>) {
    let last = position.rules().board().last_step();
    for seat in position.in_play().iter() {
        let steps = position.steps()[seat];
        let in_base = steps.iter().filter(|&&step| step == Step::BASE).count();
        let at_home = steps.iter().filter(|&&step| step >= last).count();
        let resting = in_base + at_home;
        let resting = resting * (resting + 1) / 2 + at_home;
        for viewer in position.in_play().iter() {
            let (active, seat) = (&mut active[viewer], seen_from(viewer, seat));
            active.push(RESTING + seat * 15 + resting);
            for step in steps {
                let input = PIECES - 1 + seat * 56 + usize::from(step.progress());
                active.push_if((step != Step::BASE) & (step < last), input);
            }
        }
    }
}

#[inline(always)]
fn chases(position: &Position, active: &mut BySeat<Active>) {
    let (rules, board) = (position.rules(), position.rules().board());
    let (roller, ..) = position.turn_so_far();
    // Bit 0 is the base, and bit 1 the start.
    let occupied = BySeat::from_fn(|seat| {
        position.steps()[seat].iter().fold(0_u64, |bits, step| bits | 1 << step.progress())
    });
    for seat in position.in_play().iter() {
        let steps = position.steps()[seat];
        for step in steps.into_iter().filter(|&step| board.is_on_track(step)) {
            let third = step.0 as usize / 3;
            let is_paired = steps.iter().filter(|&&other| other == step).count() > 1;
            let is_blockade = is_paired & rules.has(Switch::Blockades);
            let stance = usize::from(is_paired) + usize::from(is_blockade);
            active[seat].push_if(rules.is_exposed(step), STANCE + third * 3 + stance);
            let is_exposed = usize::from(rules.is_exposed(step) & !is_blockade);

            for rival in (1..4).map(|count| seat.clockwise(count)) {
                let target = board.recount(seat, step, rival);
                let can_meet = rules.are_rivals(seat, rival) & board.is_on_track(target);
                let strikes_first = seen_from(roller, rival) < seen_from(roller, seat);
                let peril = is_exposed * (1 + usize::from(strikes_first));
                let chased = CHASED + (third * 3 + peril) * 7;
                let waits = (occupied[rival] & 1 == 1) & (target.0 <= 6);
                active[seat].push_if(can_meet & waits, chased + FROM_BASE);

                let within_reach = (1 << target.0) - (1 << (target.0 - REACH).max(0));
                let mut behind = occupied[rival] >> 1 & (within_reach * u64::from(can_meet));
                while behind != 0 {
                    let from = Step(behind.trailing_zeros() as i8);
                    behind &= behind - 1;
                    let kind = usize::from(GAPS[(target.0 - from.0) as usize]);
                    let cover = 2 * usize::from(rules.is_exposed(from)) + is_exposed;
                    active[seat].push(chased + kind);
                    active[rival].push(CHASING + (from.0 as usize / 6 * 4 + cover) * 6 + kind);
                }
            }
        }
    }
}
