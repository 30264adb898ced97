//! The device's copy of a room's game.

use ludo_api::{GameState, Room};
use ludo_core::engine::{Action, Event, Position, Record};

/// The confirmed actions, played again by the engine, which tells what each of them did.
pub struct ConfirmedGame {
    pub record: Record,
    pub events: Vec<Event>,
    pub position: Position,
}

impl ConfirmedGame {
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
