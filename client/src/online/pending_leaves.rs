//! Tells servers of the rooms that were left with no signal, whatever screen is open.

use ludo_api::{ActionRequest, RoomAction};

use super::operation::{Operation, Outcome};
use super::room_save;
use super::task::{Reply, Task};
use crate::context::Context;

/// The requests to leave that have had no answer.
#[derive(Default)]
pub struct PendingLeaves(Vec<Operation>);

impl PendingLeaves {
    pub fn load(cx: &mut Context) -> Self {
        let mut leaves = Vec::new();
        for (code, save) in room_save::all(cx) {
            if let Some(id) = save.leaving {
                let task =
                    Task::Act(code, ActionRequest { id, version: None, action: RoomAction::Leave });
                leaves.push(Operation::new(save.server, save.token, None, task, cx));
            }
        }
        Self(leaves)
    }

    pub fn advance(&mut self, cx: &mut Context) {
        self.receive(cx);
        self.0.iter_mut().for_each(|leave| leave.advance(cx));
    }

    pub fn wake(&mut self) {
        self.0.iter_mut().for_each(|leave| leave.request.wake());
    }

    fn receive(&mut self, cx: &mut Context) {
        self.0.retain_mut(|leave| {
            let (Some(outcome), &Task::Act(code, _)) = (leave.receive(cx), &leave.task) else {
                return true;
            };
            room_save::update(code, &leave.server, cx, |save| {
                (save.leaving, save.home_line) = (None, None);
                if let Outcome::Done(Reply::Room(room)) = &outcome {
                    save.update_home_line(room);
                }
            });
            false
        });
    }
}
