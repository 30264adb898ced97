//! What the dice did, and what the players did, as Hard sees it.

use serde::{Deserialize, Serialize};

use crate::hard::Hard;
use crate::hard::outlook::stake;
use crate::hard::search::{DEPTH, Search, after, choices};
use crate::{Action, BySeat, Die, Hint, IllegalAction, Piece, Position, Seat};

/// Each seat's chance of winning, from 0 to 1, if everyone plays as Hard does from here on.
///
/// Partners have the same chance. After an agreed draw, each side has a half.
pub fn winning_chances(position: &Position) -> BySeat<f32> {
    if !is_won(position) {
        return Search::new(&Hard, position).after_roll(position, 0).win;
    }
    let is_first = |seat| position.place(seat) == Some(1);
    let is_shared = |seat| {
        Seat::ALL
            .into_iter()
            .any(|other| is_first(other) && position.rules().are_rivals(seat, other))
    };
    BySeat::from_fn(|seat| f32::from(is_first(seat)) * if is_shared(seat) { 0.5 } else { 1.0 })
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
    /// use ludo_core::{Action, Appraisal, Die, Position, Rules, Seats};
    ///
    /// let opening = Position::opening(Rules::default(), Seats::ALL)?;
    /// let six = Appraisal::of(&opening, Action::Roll(Die::SIX))?;
    /// assert!(matches!(six, Appraisal::Luck(luck) if luck > 0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the action is not legal here.
    pub fn of(position: &Position, action: Action) -> Result<Self, IllegalAction> {
        let seat = { *position }.apply(action)?.seat();
        Ok(match action {
            _ if is_won(position) => Self::Neither,
            Action::Roll(die) => {
                let chances = Die::ALL
                    .map(|face| winning_chances(&after(position, Action::Roll(face)))[seat]);
                Self::Luck(chances[usize::from(die.get() - 1)] - chances.iter().sum::<f32>() / 6.0)
            }
            Action::Move(piece) => Self::of_move(position, seat, piece),
            _ => Self::Neither,
        })
    }

    fn of_move(position: &Position, seat: Seat, played: Piece) -> Self {
        let has_choice = choices(position).count() > 1;
        let Some(best) = has_choice.then(|| Hint::of(position)).flatten() else {
            return Self::Neither;
        };
        let from = |piece| position.moves().find(|play| play.piece == piece).map(|play| play.from);
        if from(played) == from(best.piece) {
            return Self::Best;
        }
        let mut search = Search::new(&Hard, position);
        let mut chance = |piece| search.line(position, piece, DEPTH).outlook.win[seat];
        Self::Slip { best, cost: (chance(best.piece) - chance(played)).max(0.0) }
    }
}
