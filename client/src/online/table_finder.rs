//! Asks which room a standing table is in now.

use ludo_api::{Fault, Room};

use super::http::{Problem, Request, RequestError};
use super::pending_request::PendingRequest;
use super::room_connection::RoomConnection;
use crate::context::Context;

#[derive(Default)]
pub struct TableFinder {
    request: PendingRequest,
    /// Why the code leads to no table, for this player.
    pub refusal: Option<Fault>,
}

impl TableFinder {
    /// `from` is any room that the table has had. It asks until it has an answer.
    pub fn advance(&mut self, from: &RoomConnection, cx: &mut Context) -> Option<Room> {
        match self.request.receive::<Room>() {
            Some(Ok(room)) => return Some(room),
            Some(Err(RequestError::Refused(failure))) => self.refusal = Some(failure.error),
            _ => {}
        }
        if self.refusal.is_none() && self.request.is_idle() {
            let path = format!("/tables/{}", from.code);
            self.request.send(Request::get(&from.save.server, from.token.as_deref(), &path), cx);
        }
        None
    }

    pub fn problem(&self) -> Option<Problem> {
        self.request.problem().filter(|_| self.refusal.is_none())
    }
}
