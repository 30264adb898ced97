//! The positions in which a throw of two dice can end, each found once.

use crate::engine::{Move, Phase, Position};

/// How many positions are remembered. One that is forgotten is only looked at again.
const REMEMBERED: usize = 1024;
/// How many parts are tried for one throw. Play needs far fewer, but a position that was set up
/// can chain a dozen bonuses.
const MOST_PARTS: u32 = 40_000;

/// Shows each ending to `visit`, with the first part of a way there.
pub fn for_each_ending(position: &Position, visit: &mut impl FnMut(Move, &Position)) {
    let mut walk = Walk { seen: [0; REMEMBERED], parts: 0 };
    for first in position.choices() {
        walk.from(&position.after_move(first), &mut |ending| visit(first, ending));
    }
}

struct Walk {
    seen: [u32; REMEMBERED],
    parts: u32,
}

impl Walk {
    fn from(&mut self, position: &Position, visit: &mut impl FnMut(&Position)) {
        let print = position.fingerprint();
        let (slot, mark) = ((print % REMEMBERED as u64) as usize, (print >> 32) as u32 | 1);
        if std::mem::replace(&mut self.seen[slot], mark) == mark {
            return;
        }
        if position.phase() != Phase::Move {
            return visit(position);
        }
        for play in position.choices() {
            self.parts += 1;
            self.from(&position.after_move(play), visit);
            if self.parts > MOST_PARTS {
                return;
            }
        }
    }
}
