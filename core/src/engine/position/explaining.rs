//! What a position says of its own rules, so that no other layer has to work them out.

use super::turn::Turn;
use super::{AnyTurn, Phase, Position, with_turn};
use crate::engine::{Die, Family, Move, Pair, Piece, Seat, Spared, Step, Stuck, Switch};

impl Position {
    /// Each piece that cannot play the dice, with the reason. There are none unless a move is due.
    /// Where a move is forced, the others have a [`Duty`](crate::engine::Duty) as their reason.
    ///
    /// ```
    /// use ludo_core::engine::{Action, Die, Obstacle, Position, Preset, Rules, Seats};
    ///
    /// let mut position = Position::opening(Rules::new(Preset::Quick), Seats::first(4))?;
    /// position.apply(Action::Roll(Die::ALL[2]))?;
    /// let stuck = position.stuck();
    /// assert_eq!((stuck[0].piece.index(), stuck[0].obstacle), (1, Obstacle::InBase));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stuck(&self) -> Vec<Stuck> {
        if self.phase() == Phase::Move { self.stuck_with_these_dice() } else { Vec::new() }
    }

    /// The same for a die that is about to end a throw, as one that no piece can play passes the turn at once.
    /// There are none unless a roll is due.
    pub fn stuck_with(&self, die: Die) -> Vec<Stuck> {
        self.taking(die).map_or_else(Vec::new, |rolled| rolled.stuck_with_these_dice())
    }

    /// How far a die that is about to fall would count, where that is not what it shows.
    pub fn changed_count(&self, die: Die) -> Option<u8> {
        let AnyTurn::Parchis(turn) = self.taking(die)?.turn else { return None };
        Some(turn.count).filter(|&count| count != die.get())
    }

    /// Why one of the position's moves ends among rivals, and leaves them there.
    pub fn spared_by(&self, play: Move) -> Option<Spared> {
        if self.common.rivals_at(play.owner, play.to).without(play.captured).is_empty() {
            None
        } else if self.rules().family() == Family::Nigerian {
            Some(Spared::OtherDie)
        } else if self.is_safe(play.to) {
            (!play.is_capture()).then_some(Spared::SafeSquare)
        } else {
            Some(Spared::SafePair)
        }
    }

    /// What a seat's pieces on this step are together. None for a lone piece, and where the rules
    /// make nothing of two.
    pub fn pair_at(&self, seat: Seat, step: Step) -> Option<Pair> {
        let rules = self.rules();
        if self.pieces(seat).iter().filter(|&&other| other == step).count() < 2 {
            None
        } else if rules.has_barriers() {
            (step != Step::BASE && !self.board().is_home(step)).then_some(Pair::Barrier)
        } else if !self.is_exposed(step) {
            None
        } else if rules.has(Switch::Blockades) {
            Some(Pair::Blockade)
        } else {
            rules.has(Switch::SafePairs).then_some(Pair::Safe)
        }
    }

    /// With the die noted, and nothing come of it yet. None unless a roll is due.
    fn taking(&self, die: Die) -> Option<Self> {
        let mut rolled = Some(*self).filter(|position| position.phase() == Phase::Roll)?;
        with_turn!(&mut rolled.turn, turn => turn.take(&rolled.common, die));
        Some(rolled)
    }

    fn stuck_with_these_dice(&self) -> Vec<Stuck> {
        let mut stuck = Vec::new();
        for owner in self.rules().colours_of(self.common.owner()).iter() {
            for &piece in &Piece::ALL[..self.rules().pieces()] {
                stuck
                    .extend(with_turn!(&self.turn, turn => turn.stuck(&self.common, owner, piece)));
            }
        }
        stuck
    }
}
