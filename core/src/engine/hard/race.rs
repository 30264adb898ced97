//! Races: once no piece can meet another, the chances are worked out, not judged.
//!
//! Each seat is then on its own, so one table serves them all. For every way that four pieces
//! can stand near home, it holds the best chance of finishing within each number of turns.

use std::array;
use std::sync::OnceLock;

use super::outlook::Outlook;
use crate::engine::placement::Placement;
use crate::engine::rules::Switches;
use crate::engine::{Board, Family, Piece, Position, Rules, Seat, Step, Switch};

const HOME: i8 = Board::Cross.last_step().0;
/// How far from home a piece in a race may be. No two seats share these squares.
const FARTHEST: i8 = 12;
/// The ways that four pieces can stand there.
const STANDS: usize = rank([FARTHEST as usize; 4]) + 1;
/// Fewer than one race in a million is longer.
const TURNS: usize = 80;
/// The switches that change a piece's way home when no rival is near. Each mix of them has a table.
const SWITCHES: [Switch; 3] =
    [Switch::HomeBonus, Switch::ThreeSixesForfeit, Switch::UnplayableSixRollsAgain];
/// Those, and the switches that make no difference in a race. Under any other, the net judges.
const UNDERSTOOD: Switches = Switches::of(&[
    Switch::HomeBonus,
    Switch::ThreeSixesForfeit,
    Switch::UnplayableSixRollsAgain,
    Switch::OneReleases,
    Switch::CaptureBonus,
    Switch::SafeSquares,
    Switch::Blockades,
    Switch::ThreeTries,
    Switch::HeadStart,
    Switch::MustCapture,
    Switch::SafePairs,
    Switch::CaptureToGoHome,
]);

/// The chance of being home within each number of turns, from none. The one under way counts.
type Finishing = [f32; TURNS];

/// None unless the position is a race. It must be waiting for a roll.
pub(super) fn outlook(position: &Position) -> Option<Outlook> {
    let (rules, in_play) = (position.rules(), position.in_play());
    let is_near = |seat| {
        !position.needs_capture(seat) && left(position, seat).iter().all(|&left| left <= FARTHEST)
    };
    // The table is for one player who needs every piece home, and whose pieces never block each other.
    let is_tabled = rules.family() == Family::Ludo
        && !rules.has_teams()
        && rules.has_only(UNDERSTOOD)
        && !rules.ends_with_first_piece();
    if !is_tabled || !in_play.iter().all(is_near) {
        return None;
    }
    let (table, (roller, ..)) = (table_for(rules), position.turn_so_far());
    let finishing = |seat| &table[row(position, seat)];
    let waits = |seat: Seat| (seat < roller, seat);

    let mut outlook = Outlook::default();
    for seat in in_play.iter() {
        for turn in 1..TURNS {
            let now = finishing(seat)[turn] - finishing(seat)[turn - 1];
            let rivals = in_play.iter().filter(|&rival| rival != seat);
            let still_out = rivals.map(|rival| {
                1.0 - finishing(rival)[turn - usize::from(waits(rival) > waits(seat))]
            });
            outlook.win[seat.index()] += now * still_out.clone().product::<f32>();
            outlook.beaten[seat.index()] += now * still_out.sum::<f32>();
        }
    }
    Some(outlook)
}

fn table_for(rules: Rules) -> &'static [Finishing] {
    static TABLES: [OnceLock<Vec<Finishing>>; 1 << SWITCHES.len()] = [const { OnceLock::new() }; _];
    let index =
        SWITCHES.iter().fold(0, |index, &switch| 2 * index + usize::from(rules.has(switch)));
    TABLES[index].get_or_init(|| {
        let mut table = vec![[1.0; TURNS]; 3 * STANDS];
        // In the order of their ranks, so that every move leads to rows that are already filled.
        let pairs = (0..=FARTHEST).flat_map(|a| (0..=a).map(move |b| (a, b)));
        let triples = pairs.flat_map(|(a, b)| (0..=b).map(move |c| (a, b, c)));
        for left in triples.flat_map(|(a, b, c)| (0..=c).map(move |d| [a, b, c, d])).skip(1) {
            fill(&mut table, rules, left);
        }
        table
    })
}

/// Fills a stand's three rows, for none, one and two sixes so far. The engine makes the moves.
fn fill(table: &mut [Finishing], rules: Rules, left: [i8; 4]) {
    let (runner, mut placement) = (Seat::Red, Placement::empty(Board::Cross));
    for (piece, left) in Piece::ALL.into_iter().zip(left) {
        placement.put(runner, piece, Step(HOME - left));
    }
    let first = 3 * stand(left);
    // What the playable rolls bring, and for each other roll, whether the turn goes on.
    let rows: [_; 3] = array::from_fn(|sixes| {
        let position = Position::unchecked(rules, placement, Board::Cross.seats(), sixes as u8);
        let (mut played, mut passes, mut goes_on) = ([0.0; TURNS], 0.0, 0.0);
        // Ludo has one die, whose six faces are alike.
        for rolled in position.throws().iter().map(|(throw, _)| position.after_throw(throw)) {
            let mut best = [0.0_f32; TURNS];
            for moved in rolled.choices().map(|play| rolled.after_move(play)) {
                let spent = usize::from(moved.turn() != Some(runner));
                for (best, &chance) in best[spent..].iter_mut().zip(&table[row(&moved, runner)]) {
                    *best = best.max(chance);
                }
            }
            played.iter_mut().zip(best).for_each(|(played, best)| *played += best);
            match (rolled.movable().len(), rolled.turn() == Some(runner)) {
                (0, true) => goes_on += 1.0,
                (0, false) => passes += 1.0,
                _ => {}
            }
        }
        (played, passes, goes_on)
    });
    for turn in 0..TURNS {
        let next_turn = turn.checked_sub(1).map_or(0.0, |fewer| table[first][fewer]);
        for (sixes, (played, passes, goes_on)) in rows.iter().enumerate().rev() {
            let sum = played[turn] + passes * next_turn;
            table[first + sixes][turn] = if sixes < 2 && rules.has(Switch::ThreeSixesForfeit) {
                (sum + goes_on * table[first + sixes + 1][turn]) / 6.0
            } else {
                // A six that changes nothing might as well not be on the die.
                sum / (6.0 - goes_on)
            };
        }
    }
}

fn row(position: &Position, seat: Seat) -> usize {
    let (_, sixes, _) = position.turn_so_far();
    let sixes = if position.turn() == Some(seat) { sixes.min(2) } else { 0 };
    3 * stand(left(position, seat)) + usize::from(sixes)
}

/// How far each of a seat's pieces is from home.
fn left(position: &Position, seat: Seat) -> [i8; 4] {
    position.steps(seat).map(|step| (position.board().last_step().0 - step.0).max(0))
}

fn stand(left: [i8; 4]) -> usize {
    let mut left = left.map(|left| left as usize);
    left.sort_unstable();
    rank(left)
}

/// Numbers the rising lists of four, with no gaps.
const fn rank([a, b, c, d]: [usize; 4]) -> usize {
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}
