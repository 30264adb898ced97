//! The device's copy of a room's game, and how far into it the screen has come.

use ludo_api::{GameState, Room};
use ludo_core::{Action, Event, Position, Record};

use crate::view::{self, Pieces};

/// A screen that is more actions behind than this jumps to the position.
const MOST_TO_ANIMATE: usize = 12;

/// The confirmed actions, played again by the engine, which tells what each of them did.
pub struct Mirror {
    pub record: Record,
    pub events: Vec<Event>,
    position: Position,
}

impl Mirror {
    /// None if these actions cannot be played in this room.
    pub fn new(room: &Room, actions: Vec<Action>) -> Option<Self> {
        let mut record =
            Record::new(room.rules, room.opening.clone()?, room.commitment, room.salts);
        let mut position = Position::new(room.rules, &record.position).ok()?;
        let events =
            actions.iter().map(|&action| position.apply(action).ok()).collect::<Option<_>>()?;
        record.actions = actions;
        Some(Self { record, events, position })
    }

    /// Adds the room's new actions. False if that does not lead to the room's position.
    pub fn follow(&mut self, room: &Room) -> bool {
        for (index, action) in room.events.iter().filter_map(|event| event.index.zip(event.action))
        {
            if index == self.events.len()
                && let Ok(event) = self.position.apply(action)
            {
                self.record.actions.push(action);
                self.events.push(event);
            }
            if self.record.actions.get(index) != Some(&action) {
                return false;
            }
        }
        room.game == Some(GameState::of(&self.position))
    }
}

/// What is on the screen, which trails the mirror by as long as the animations take.
pub struct Stage {
    pub position: Position,
    /// How many actions it takes in, and how many of those are being animated.
    pub upto: usize,
    pub fresh: usize,
    pub before: Pieces,
    pub is_shown: bool,
    /// The computers settled the rest in one go, and only the result is left to show.
    is_last: bool,
}

impl Stage {
    pub fn at_end_of(mirror: &Mirror) -> Self {
        let (position, upto) = (mirror.position, mirror.events.len());
        Self {
            position,
            upto,
            fresh: 0,
            before: view::pieces(&position),
            is_shown: false,
            is_last: false,
        }
    }

    pub fn has_more(&self, mirror: &Mirror) -> bool {
        !self.is_last && self.upto < mirror.events.len()
    }

    pub fn is_level_with(&self, mirror: &Mirror) -> bool {
        self.upto == mirror.events.len()
    }

    /// Moves on if there is more to show. A screen that nobody watches is not waited for long.
    pub fn advance(&mut self, mirror: &Mirror) -> bool {
        let is_far_behind = mirror.events.len() - self.upto > MOST_TO_ANIMATE;
        if !self.has_more(mirror) || !self.is_shown && !is_far_behind {
            return false;
        }
        let is_last = is_far_behind && self.is_shown && mirror.position.turn().is_none();
        let before = view::pieces(&self.position);
        if (is_last || !is_far_behind)
            && self.position.apply(mirror.record.actions[self.upto]).is_ok()
        {
            *self =
                Self { upto: self.upto + 1, fresh: 1, before, is_shown: false, is_last, ..*self };
        } else {
            *self = Self::at_end_of(mirror);
        }
        true
    }

    pub fn come_to_rest(&mut self) {
        (self.fresh, self.before, self.is_shown) = (0, view::pieces(&self.position), false);
    }
}
