//! What the net is shown: for each seat, the few facts that hold of a position as it sees it.

use super::layout::{FURTHER_SWITCHES, INPUT_SWITCHES, Layout};
use super::outlook::PerSeat;
use crate::engine::{Board, Family, Finish, Position, Rules, Seat, Step, Switch};

/// How far behind a piece a rival still counts as chasing it.
const REACH: i8 = 18;
/// A chase's kind, by the squares between the two pieces.
const GAPS: [u8; REACH as usize + 1] = [0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5];
/// The kind of chase in which the rival waits in base.
const FROM_BASE: usize = 6;

/// Far more than play gives. In a position that had more, the last would displace the first.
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

/// The inputs of each seat still in play, for a position that waits for a throw to begin.
#[inline(always)]
pub fn inputs(layout: &Layout, position: &Position) -> PerSeat<Active> {
    let (scene, mut active) =
        (Scene { layout, position, board: position.board() }, [Active::NONE; _]);
    for viewer in position.in_play().iter() {
        scene.turn_and_rules(viewer, &mut active[viewer.index()]);
        if layout.is_full() {
            scene.further_rules(&mut active[viewer.index()]);
        }
    }
    for seat in position.colours_in_play().iter() {
        scene.pieces(seat, &mut active);
        if layout.is_full() {
            scene.laps_and_pairs(seat, &mut active);
        }
    }
    scene.chases(&mut active);
    active
}

/// The rules that a net takes for granted.
#[inline(always)]
fn usual(rules: Rules) -> Rules {
    if rules.family() == Family::Ludo { Rules::default() } else { Rules::new(rules.preset()) }
}

struct Scene<'a> {
    layout: &'a Layout,
    position: &'a Position,
    board: Board,
}

impl Scene<'_> {
    #[inline(always)]
    fn seen_from(&self, viewer: Seat, seat: Seat) -> usize {
        let arms = if seat < viewer { self.board.arms() } else { 0 };
        seat.index() + arms - viewer.index()
    }

    /// A step as the net knows it. Five arms count as six with a middle one left out, so that the
    /// start and the way home look the same on both boards.
    #[inline(always)]
    fn known_step(&self, step: Step) -> usize {
        let is_past_gap = (self.board == Board::FiveArms) & (step.0 >= 26);
        let along = if step == Step::CORNER { self.layout.thirds * 3 - 1 } else { step.0 as usize };
        along.wrapping_add(13 * usize::from(is_past_gap))
    }

    #[inline(always)]
    fn turn_and_rules(&self, viewer: Seat, active: &mut Active) {
        let (layout, position, rules) = (self.layout, self.position, self.position.rules());
        let (roller, sixes, failed_tries) = position.turn_so_far();
        let roller = self.seen_from(viewer, roller);
        let sixes = if rules.has(Switch::ThreeSixesForfeit) | rules.has_two_dice() {
            sixes.min(2)
        } else {
            0
        };
        active.push(layout.turn + roller * 3 + usize::from(sixes));
        active.push_if(failed_tries > 0, layout.tries + roller * 2 + usize::from(failed_tries > 1));
        if rules.family() == Family::Duel {
            for seat in position.seats().iter() {
                active.push_if(
                    !position.has_opened(seat),
                    layout.unopened + self.seen_from(viewer, seat),
                );
            }
        } else if rules != Rules::default() {
            let usual = usual(rules);
            for (index, &switch) in INPUT_SWITCHES.iter().enumerate() {
                let differs = rules.has(switch) != usual.has(switch);
                // A head start is told by where the pieces stand.
                active.push_if(differs && switch != Switch::HeadStart, layout.rules + index);
            }
            let by_home = usize::from(rules.finish() == Finish::FirstByHome);
            active.push_if(
                rules.finish() != Finish::Places,
                layout.rules + INPUT_SWITCHES.len() + by_home,
            );
        }
    }

    #[inline(always)]
    fn further_rules(&self, active: &mut Active) {
        let (rules, usual) = (self.position.rules(), usual(self.position.rules()));
        let switches = FURTHER_SWITCHES.map(|switch| rules.has(switch) != usual.has(switch));
        let is_second_game = rules.has_teams()
            | rules.has(Switch::TwoColours)
            | (rules.family() == Family::American);
        let others = [rules.ends_with_first_piece(), is_second_game, self.board == Board::FiveArms];
        for (index, is_on) in switches.into_iter().chain(others).enumerate() {
            active.push_if(is_on, self.layout.further_rules + index);
        }
    }

    #[inline(always)]
    fn pieces(&self, seat: Seat, active: &mut PerSeat<Active>) {
        let (layout, steps, last) =
            (self.layout, *self.position.steps(seat), self.board.last_step());
        let in_base = steps.iter().filter(|&&step| step == Step::BASE).count();
        let at_home = steps.iter().filter(|&&step| step >= last).count();
        let resting = in_base + at_home;
        let resting = resting * (resting + 1) / 2 + at_home;
        let known = steps.map(|step| ((step != Step::BASE) & (step < last), self.known_step(step)));
        for viewer in self.position.in_play().iter() {
            let (active, seat) = (&mut active[viewer.index()], self.seen_from(viewer, seat));
            active.push(layout.resting + seat * 15 + resting);
            for (is_out, step) in known {
                active.push_if(is_out, (layout.pieces + seat * layout.steps).wrapping_add(step));
            }
        }
    }

    #[inline(always)]
    fn laps_and_pairs(&self, seat: Seat, active: &mut PerSeat<Active>) {
        let (layout, position) = (self.layout, self.position);
        let (laps, (roller, sixes, _)) = (position.needs_capture(seat), position.turn_so_far());
        let at_stake = position.piece_at_stake().filter(|_| seat == roller && sixes == 2);
        // The American game takes a piece from the lane too.
        let at_stake = at_stake.map(|(_, step)| step.min(self.board.last_on_track()));
        let on_track = position.steps(seat).map(|step| {
            let known = || (self.known_step(step), position.is_safe_pair(seat, step));
            self.board.is_on_track(step).then(known)
        });
        for viewer in position.in_play().iter() {
            let (active, seat) = (&mut active[viewer.index()], self.seen_from(viewer, seat));
            active.push_if(laps, layout.shut_out + seat);
            for (step, is_safe_pair) in on_track.into_iter().flatten() {
                active.push_if(laps, layout.lapping + seat * layout.sixths + step / 6);
                active.push_if(is_safe_pair, layout.pairs + seat * layout.thirds + step / 3);
            }
            if let Some(step) = at_stake {
                active.push(
                    layout.at_stake
                        + usize::from(seat == 0) * layout.sixths
                        + self.known_step(step) / 6,
                );
            }
        }
    }

    #[inline(always)]
    fn chases(&self, active: &mut PerSeat<Active>) {
        let (layout, position, board) = (self.layout, self.position, self.board);
        let (rules, (roller, ..)) = (position.rules(), position.turn_so_far());
        let mut trails = PerSeat::<Trail>::default();
        for seat in position.colours_in_play().iter() {
            trails[seat.index()] = Trail::of(position, seat, self.seen_from(roller, seat));
        }
        for seat in position.colours_in_play().iter() {
            let (steps, Trail { player, turns_to_wait, .. }) =
                (*position.steps(seat), trails[seat.index()]);
            let ally = rules.ally(seat);
            for step in steps.into_iter().filter(|&step| board.is_on_track(step)) {
                let third = self.known_step(step) / 3;
                let is_paired = steps.iter().filter(|&&other| other == step).count() > 1;
                let is_safe_pair = position.is_safe_pair(seat, step);
                let stance = usize::from(is_paired) + usize::from(is_safe_pair);
                active[player]
                    .push_if(position.is_exposed(step), layout.stance + third * 3 + stance);
                let is_exposed = usize::from(position.is_exposed(step) & !is_safe_pair);

                let mut rival = seat;
                for _ in 1..board.arms() {
                    rival = board.seats().after(rival);
                    let (trail, target) =
                        (&trails[rival.index()], board.recount(seat, step, rival));
                    let passes = (target <= board.last_on_track().0) | trail.laps;
                    let can_meet = (rival != ally) & passes;
                    let strikes_first = trail.turns_to_wait < turns_to_wait;
                    let peril = is_exposed * (1 + usize::from(strikes_first));
                    let chased = layout.chased + (third * 3 + peril) * 7;
                    active[player]
                        .push_if(can_meet & trail.waits & (target <= 6), chased + FROM_BASE);

                    let mut behind = trail.behind(target) * u32::from(can_meet);
                    while behind != 0 {
                        let gap = REACH - behind.trailing_zeros() as i8;
                        behind &= behind - 1;
                        let (from, kind) =
                            (board.track_step(target - gap), usize::from(GAPS[gap as usize]));
                        let cover = 2 * usize::from(position.is_exposed(from)) + is_exposed;
                        active[player].push(chased + kind);
                        active[trail.player].push(
                            layout.chasing + (self.known_step(from) / 6 * 4 + cover) * 6 + kind,
                        );
                    }
                }
            }
        }
    }
}

/// Where one seat's pieces are, for finding those behind a square.
#[derive(Clone, Copy, Default)]
struct Trail {
    /// Bit `REACH` is the seat's start. Those before it are the end of the track again, for a seat
    /// that goes round.
    squares: u128,
    /// Whether it has a piece in base.
    waits: bool,
    /// Whether it has to capture, and so goes round.
    laps: bool,
    /// The index of the seat that plays it.
    player: usize,
    turns_to_wait: usize,
}

impl Trail {
    #[inline(always)]
    fn of(position: &Position, seat: Seat, turns_to_wait: usize) -> Self {
        let (board, steps) = (position.board(), position.steps(seat));
        let mut squares = 0_u128;
        for &step in steps {
            let along = if step == Step::CORNER { board.track_length() as i8 - 1 } else { step.0 };
            squares |= u128::from(board.is_on_track(step)) << (along + REACH);
        }
        let laps = position.needs_capture(seat);
        if laps {
            squares |= squares >> board.track_length();
        }
        let player = position.rules().player_of(seat).index();
        Self { squares, waits: steps.contains(&Step::BASE), laps, player, turns_to_wait }
    }

    /// A bit for each square within reach behind `target`, the farthest lowest.
    #[inline(always)]
    fn behind(&self, target: i8) -> u32 {
        (self.squares >> target) as u32 & ((1 << REACH) - 1)
    }
}
