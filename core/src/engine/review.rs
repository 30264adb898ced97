//! What the dice did, and what the players did, as Hard sees it.

use serde::{Deserialize, Serialize};

use crate::engine::hard::Hard;
use crate::engine::hard::outlook::{PerSeat, stake};
use crate::engine::hard::search::{Search, margins};
use crate::engine::{Action, Advice, BySeat, Die, Hint, IllegalAction, Move, Phase, Position};

/// Each seat's chance of winning, from 0 to 1, if everyone plays as Hard does from here on.
///
/// Partners have the same chance. After an agreed draw, each side has a half.
pub fn winning_chances(position: &Position) -> BySeat<f32> {
    Hard::built_in(position).winning_chances(position)
}

fn is_won(position: &Position) -> bool {
    position.turn().is_none() || stake(position) > 1
}

/// What one action did to the winning chance of the player who took it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Appraisal {
    /// A roll: the chance after it, less the mean over the six faces.
    Luck(f32),
    /// A choice, and Hard would have made the same.
    Best,
    /// A choice that Hard would have made differently.
    #[non_exhaustive]
    Slip {
        /// Hard's move.
        best: Hint,
        /// The chance that was given up, at Hard's full depth. It is never below 0.
        cost: f32,
    },
    /// There was nothing to choose, or the game was already won.
    Neither,
}

impl Appraisal {
    /// Appraises an action. A choice takes about as long as Hard takes over it.
    ///
    /// ```
    /// use ludo_core::engine::{Action, Appraisal, Die, Position, Rules, Seats};
    ///
    /// let opening = Position::opening(Rules::default(), Seats::first(4))?;
    /// let six = Appraisal::of(&opening, Action::Roll(Die::SIX))?;
    /// assert!(matches!(six, Appraisal::Luck(luck) if luck > 0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the action is not legal here.
    pub fn of(position: &Position, action: Action) -> Result<Self, IllegalAction> {
        Hard::built_in(position).appraise(position, action)
    }
}

impl Hard {
    /// Like [`winning_chances`], with this net.
    pub fn winning_chances(self, position: &Position) -> BySeat<f32> {
        let arms = position.board().arms();
        if !is_won(position) {
            let outlook = Search::new(&self, position).after_roll(position, 0);
            return BySeat::from_fn(arms, |seat| outlook.win[seat.index()]);
        }
        let is_first = |seat| position.place(seat) == Some(1);
        let is_shared = |seat| {
            position
                .seats()
                .iter()
                .any(|other| is_first(other) && position.rules().are_rivals(seat, other))
        };
        BySeat::from_fn(arms, |seat| {
            f32::from(is_first(seat)) * if is_shared(seat) { 0.5 } else { 1.0 }
        })
    }

    /// Like [`Appraisal::of`], with this net.
    pub fn appraise(self, position: &Position, action: Action) -> Result<Appraisal, IllegalAction> {
        let seat = { *position }.apply(action)?.seat();
        Ok(match action {
            _ if is_won(position) => Appraisal::Neither,
            Action::Roll(die) => Appraisal::Luck(self.luck(position, die)[seat]),
            Action::Move(_) | Action::Part(_) => {
                self.appraise_move(position, position.move_for(action)?)
            }
            _ => Appraisal::Neither,
        })
    }

    /// What a roll does to each seat's winning chance: the chance after it, less the mean over all
    /// that could have fallen. It is nothing where no roll is due, or the game is already won.
    pub fn luck(self, position: &Position, die: Die) -> BySeat<f32> {
        let arms = position.board().arms();
        if is_won(position) || position.phase() != Phase::Roll {
            return BySeat::from_fn(arms, |_| 0.0);
        }
        // A throw may have more dice than this one, so all that can begin with it are weighed.
        let (mut mean, mut own, mut own_share) = (PerSeat::default(), PerSeat::default(), 0.0);
        let add = |sum: &mut PerSeat<f32>, share: f32, chances: BySeat<f32>| {
            for (seat, chance) in chances.iter() {
                sum[seat.index()] += share * chance;
            }
        };
        for (throw, share) in position.throws().iter() {
            let chances = self.winning_chances(&position.after_throw(throw));
            add(&mut mean, share, chances);
            let showing = throw.dice().filter(|&face| face == die).count();
            let share = share * showing as f32 / throw.dice().count() as f32;
            add(&mut own, share, chances);
            own_share += share;
        }
        BySeat::from_fn(arms, |seat| own[seat.index()] / own_share - mean[seat.index()])
    }

    /// Hard's own move, and the winning chance that the one played gives up against it, at full
    /// depth. None where there is nothing to choose, or the game is already won.
    pub fn compare(self, position: &Position, played: Move) -> Option<(Move, f32)> {
        let seat = position.turn().filter(|_| position.has_choice() && !is_won(position))?;
        let best = self.choose(position)?;
        if played.is_like(best) {
            return Some((best, 0.0));
        }
        let played = position.move_for(played.action()).ok()?;
        let mut search = Search::new(&self, position);
        let depth = margins(position).len() as u8;
        let mut chance = |play| search.line(position, play, depth).outlook.win[seat.index()];
        let cost = chance(best) - chance(played);
        // Another part may begin another way to the same ending.
        Some((if played.by.is_some() && cost == 0.0 { played } else { best }, cost.max(0.0)))
    }

    /// The moves that come to the same as `best`: those of its like, or with two dice each part that
    /// begins a way to the same ending.
    pub fn equals_of(self, position: &Position, best: Move) -> Vec<Move> {
        let mut search = Search::new(&self, position);
        let mut chances = |play| search.line(position, play, 0).outlook;
        let own = chances(best);
        position
            .moves()
            .filter(|&play| play.is_like(best) || play.by.is_some() && chances(play) == own)
            .collect()
    }

    fn appraise_move(self, position: &Position, played: Move) -> Appraisal {
        match self.compare(position, played) {
            None => Appraisal::Neither,
            Some((best, _)) if played.is_like(best) => Appraisal::Best,
            Some((best, cost)) => Appraisal::Slip {
                best: Hint::from(&Advice::of(position, best, Some(played))),
                cost,
            },
        }
    }
}
