//! How far into a room's game the screen has come.

use ludo_core::engine::Position;

use super::confirmed_game::ConfirmedGame;
use crate::view::{self, Pieces};

/// A screen that is more actions behind than this jumps to the position.
const MOST_TO_ANIMATE: usize = 12;

/// What is on the screen, which trails the confirmed game by as long as the animations take.
pub struct ShownGame {
    pub position: Position,
    /// How many actions it takes in, and how many of those are being animated.
    pub upto: usize,
    pub fresh: usize,
    pub before: Pieces,
    pub is_shown: bool,
    /// The computers settled the rest in one go, and only the result is left to show.
    is_last: bool,
}

impl ShownGame {
    pub fn at_end_of(confirmed: &ConfirmedGame) -> Self {
        let (position, upto) = (confirmed.position, confirmed.events.len());
        Self {
            position,
            upto,
            fresh: 0,
            before: view::pieces_of(&position),
            is_shown: false,
            is_last: false,
        }
    }

    pub fn has_more(&self, confirmed: &ConfirmedGame) -> bool {
        !self.is_last && self.upto < confirmed.events.len()
    }

    pub fn is_level_with(&self, confirmed: &ConfirmedGame) -> bool {
        self.upto == confirmed.events.len()
    }

    /// Moves on if there is more to show. A screen that nobody watches is not waited for long.
    pub fn advance(&mut self, confirmed: &ConfirmedGame) -> bool {
        let is_far_behind = confirmed.events.len() - self.upto > MOST_TO_ANIMATE;
        if !self.has_more(confirmed) || !self.is_shown && !is_far_behind {
            return false;
        }
        let is_last = is_far_behind && self.is_shown && confirmed.position.turn().is_none();
        let before = view::pieces_of(&self.position);
        if !is_last && is_far_behind {
            *self = Self::at_end_of(confirmed);
            return true;
        }
        *self = Self { fresh: 0, before, is_shown: false, is_last, ..*self };
        // Two dice fall together.
        while let Some(&action) = confirmed.record.actions.get(self.upto)
            && (self.fresh == 0 || self.position.awaits_second_die())
        {
            if self.position.apply(action).is_err() {
                *self = Self::at_end_of(confirmed);
                break;
            }
            (self.upto, self.fresh) = (self.upto + 1, self.fresh + 1);
        }
        true
    }

    pub fn come_to_rest(&mut self) {
        (self.fresh, self.before, self.is_shown) = (0, view::pieces_of(&self.position), false);
    }
}
