//! A room's game on this device: what the server has confirmed, and what has been shown of it.

use ludo_api::{Reaction, Room, Status};
use ludo_core::engine::{Action, BySeat, Move};

use super::confirmed_game::ConfirmedGame;
use super::shown_game::ShownGame;
use crate::context::Context;

/// Both are none until the game has started.
#[derive(Default)]
pub struct RoomTable {
    pub confirmed: Option<ConfirmedGame>,
    pub shown: Option<ShownGame>,
    /// The number of the table's view.
    pub number: u64,
    /// How many actions this screen has last told the server that the player has seen.
    pub reported_seen: usize,
    /// In a slow room, the first action that the player has seen on no device and that the screen
    /// jumped over, and the one after the last.
    pub skipped: Option<[usize; 2]>,
    /// The two parts of a move of both dice that the player has asked for, and the index of the first.
    pub both_dice: Option<(usize, [Move; 2])>,
    /// Each seat's latest reaction, with the version that brought it.
    pub reactions: BySeat<Option<(u64, Reaction)>>,
}

impl RoomTable {
    /// Takes in what is new since the `known` room, starting from the `saved` actions. False if that
    /// does not lead to the room's position.
    pub fn follow(&mut self, room: &Room, known: Option<&Room>, saved: &[Action]) -> bool {
        let known_version = known.map_or(u64::MAX, |known| known.version);
        for event in room.events.iter().filter(|event| event.version > known_version) {
            if let Some(reaction) = event.reaction {
                self.reactions[event.seat] = Some((event.version, reaction));
            }
        }
        if room.opening.is_none() {
            return true;
        }
        if self.confirmed.is_none() {
            self.confirmed = ConfirmedGame::new(room, saved.to_vec());
        }
        let Some(confirmed) = &mut self.confirmed else { return false };
        // A device that saw the lobby sees the first roll too, if it is not far behind.
        if known.is_some() && self.shown.is_none() {
            self.shown = Some(ShownGame::at_end_of(confirmed));
        }
        confirmed.follow(room)
    }

    /// Takes the server's whole history in place of what was known.
    pub fn replace(&mut self, new: ConfirmedGame) {
        let was_shown = match (&self.shown, &self.confirmed) {
            (Some(shown), Some(old)) => new.events.starts_with(&old.events[..shown.upto]),
            _ => false,
        };
        if !was_shown {
            self.shown = None;
        }
        self.confirmed = Some(new);
    }

    /// Moves the screen on, if it is ready for more.
    pub fn show_more(&mut self, room: &Room, cx: &mut Context) {
        let Some(confirmed) = &self.confirmed else { return };
        let has_changed = match &mut self.shown {
            Some(shown) => {
                let (from, has_advanced) = (shown.upto, shown.advance(confirmed));
                if shown.upto > from + shown.fresh.max(1) {
                    let first = self.skipped.map_or(from, |[first, _]| first);
                    self.skipped = room.seen.map(|seen| match seen > self.reported_seen {
                        // The player has been at another device since.
                        true => [first.max(seen), shown.upto],
                        false => [first, shown.upto],
                    });
                }
                has_advanced || self.number == 0
            }
            None => {
                self.skipped = room.seen.map(|seen| [seen, confirmed.events.len()]);
                // A game that had ended before the player came has only its result to show.
                self.shown.insert(ShownGame::at_end_of(confirmed)).is_shown =
                    room.status == Status::Over;
                true
            }
        };
        if has_changed {
            self.number = cx.next_view_number();
        }
    }

    /// The second part of a move of both dice, once the first is the last thing that has happened.
    pub fn second_part(&self) -> Option<Move> {
        let (at, [first, second]) = self.both_dice?;
        (self.confirmed.as_ref()?.record.actions.get(at..)? == [first.action()]).then_some(second)
    }

    /// Gives a running game a new view with nothing to animate.
    pub fn come_to_rest(&mut self, cx: &mut Context) {
        if let Some(shown) = self.shown.as_mut().filter(|shown| shown.position.turn().is_some()) {
            shown.come_to_rest();
            self.number = cx.next_view_number();
        }
    }
}
