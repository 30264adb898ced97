//! What a position says of a throw of two dice as a whole. A *part* is one piece playing one amount
//! of it, and an *ending* is the position once no part is left.

use super::{AnyTurn, Phase, Position};
use crate::engine::pool::Pool;
use crate::engine::{Action, Move, Part, Piece, Seat, Step};

/// All that a player can tell two positions of one throw apart by.
#[derive(PartialEq)]
struct Look {
    steps: [[Step; 4]; 4],
    pool: Pool,
    at_stake: Option<Step>,
}

impl Position {
    /// The amounts that are left of a throw of two dice, rising. There are none unless a part is due.
    pub fn pool(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        self.pool_set().iter()
    }

    /// The amounts that one of the position's parts leaves, with any bonus that it earns. They are
    /// lost if the throw ends with that part.
    pub fn pool_after(&self, play: Move) -> impl Iterator<Item = u8> + Clone + use<> {
        match &self.turn {
            AnyTurn::TwoDice(turn) => turn.pool_after(play).iter(),
            _ => Pool::default().iter(),
        }
    }

    /// Whether one of a throw's two dice has fallen, and the other has not.
    pub fn awaits_second_die(&self) -> bool {
        self.rules().has_two_dice() && self.phase() == Phase::Roll && self.throw().is_some()
    }

    /// The two parts by which one piece plays both dice. None unless it can, and every order in
    /// which it can leads to the same position.
    pub fn both_dice(&self, owner: Seat, piece: Piece) -> Option<[Move; 2]> {
        let mut dice = self.throw()?.dice().map(|die| die.get());
        let (a, b) = (dice.next()?, dice.next()?);
        let pool = self.pool_set();
        if !pool.has(a) || !pool.without(a).has(b) {
            return None;
        }
        let part = |by| Action::Part(Part { piece, by, colour: Some(owner) });
        let in_order = |first, second| {
            let first = self.move_for(part(first)).ok()?;
            let between = self.after_move(first);
            let second = between.move_for(part(second)).ok()?;
            Some(([first, second], between.after_move(second).look()))
        };
        match (in_order(a, b), in_order(b, a)) {
            (Some((_, one)), Some((_, other))) if one != other => None,
            (one, other) => one.or(other).map(|(parts, _)| parts),
        }
    }

    /// Whether the parts that are left can be played to more than one ending.
    pub(super) fn has_different_endings(&self) -> bool {
        self.ends_unlike(&mut None)
    }

    /// It stops at the first ending that differs, so it is quick however many there are.
    fn ends_unlike(&self, first: &mut Option<Look>) -> bool {
        if self.phase() == Phase::Move {
            return self.choices().any(|play| self.after_move(play).ends_unlike(first));
        }
        *first.get_or_insert_with(|| self.look()) != self.look()
    }

    /// A number that is the same for two orders of parts that lead to one position, and all but
    /// never for any other two. It is the same on every machine.
    pub(crate) fn fingerprint(&self) -> u64 {
        let steps = |seat| u64::from(u32::from_le_bytes(self.steps(seat).map(|step| step.0 as u8)));
        let at_stake = self.step_at_stake().map_or(0, Step::progress);
        let words = [
            steps(Seat::Red) << 32 | steps(Seat::Green),
            steps(Seat::Yellow) << 32 | steps(Seat::Blue),
            u64::from(self.pool_set().bits()) << 8 | u64::from(at_stake),
        ];
        let mut print = 0;
        for word in words {
            let product = u128::from(print ^ word) * 0x9e37_79b9_7f4a_7c15;
            print = product as u64 ^ (product >> 64) as u64;
        }
        print
    }

    fn look(&self) -> Look {
        let steps = [Seat::Red, Seat::Green, Seat::Yellow, Seat::Blue].map(|seat| {
            let mut steps = *self.steps(seat);
            steps.sort_unstable();
            steps
        });
        Look { steps, pool: self.pool_set(), at_stake: self.step_at_stake() }
    }

    /// Where a piece is at stake only once a double has fallen.
    fn step_at_stake(&self) -> Option<Step> {
        let (_, doubles, _) = self.turn_so_far();
        if doubles == 0 { None } else { self.piece_at_stake().map(|(_, step)| step) }
    }

    fn pool_set(&self) -> Pool {
        match &self.turn {
            AnyTurn::TwoDice(turn) => turn.pool,
            _ => Pool::default(),
        }
    }
}
