//! Takes in what the server has answered: to the room's poll, and to what the player asked for.

use ludo_api::{Fault, Room, RoomAction, Session, Status};

use super::RoomScreen;
use crate::Place;
use crate::context::Context;
use crate::online::identity::Identity;
use crate::online::operation::{Operation, Outcome};
use crate::online::room_save;
use crate::online::seat_claim::SeatClaim;
use crate::online::task::{Reply, Task};
use crate::screens::state::Navigation;
use crate::view::Trouble;

impl RoomScreen {
    pub(super) fn receive(&mut self, cx: &mut Context) -> Option<Navigation> {
        if let Some(session) = self.view_data.claim.as_mut().and_then(SeatClaim::receive) {
            self.view_data.claim = None;
            self.connection.update_save(cx, |save| save.claim = None);
            self.take_session(session, cx);
        }
        let was_lobby = self.status() == Some(Status::Lobby);
        self.receive_poll(cx);
        let navigation = self.receive_operation(cx);
        if was_lobby && self.status() != Some(Status::Lobby) {
            cx.notices.trouble.take_if(|trouble| trouble.is_about_seats());
        }
        navigation
    }

    fn receive_poll(&mut self, cx: &mut Context) {
        let was_seated = self.status() == Some(Status::Lobby) && self.is_seated();
        if self.connection.receive(cx) == Some(Fault::Unauthorized)
            && let Some(token) = self.connection.token.take()
        {
            Identity(cx).forget_guest(&token);
            if self.is_seated() {
                cx.notices.trouble = Some(Trouble::SignedOut);
            }
        }
        let has_token = self.connection.token.is_some();
        let is_open = self.connection.room.as_ref().filter(|room| room.status != Status::Over);
        if let Some(room) = is_open.filter(|room| was_seated && has_token && room.you.is_none())
            && self.operations.is_empty()
        {
            let has_table = room.table.is_none() || room.is_for_member();
            cx.notices.trouble =
                Some(if has_table { Trouble::Removed } else { Trouble::RemovedFromTable });
        }
    }

    fn receive_operation(&mut self, cx: &mut Context) -> Option<Navigation> {
        let operation = self.operations.first_mut()?;
        let (was_waiting, outcome) = (!operation.request.is_idle(), operation.receive(cx));
        if matches!(operation.task, Task::Join(..)) && was_waiting && operation.request.is_idle() {
            // It may have made the guest, or found one that another tab has made.
            self.connection.set_token(operation.token.clone());
        }
        let (outcome, Operation { server, task, .. }) = (outcome?, self.operations.remove(0));
        match outcome {
            Outcome::Done(Reply::Room(room)) => return self.take_room(*room, task.action(), cx),
            Outcome::Done(Reply::Session(session)) => self.take_session(session, cx),
            Outcome::Done(Reply::Handover(code)) => {
                self.view_data.handover = Some(code);
                if matches!(task, Task::OfferHandover { opens_app: true }) {
                    self.open_in_app(cx);
                }
            }
            Outcome::Refused(failure) => {
                // Of two who start at once, each has what they asked for.
                let has_started =
                    failure.room.as_ref().is_some_and(|room| room.status != Status::Lobby);
                cx.notices.trouble = task.trouble(failure.error).filter(|_| !has_started);
                match failure.room {
                    Some(room) => self.connection.take(*room, cx),
                    None => self.connection.refresh(),
                }
                return Navigation::to_sign_in(
                    failure.error,
                    server,
                    Place::Room(self.connection.code),
                );
            }
            Outcome::Done(_) | Outcome::GaveUp => {}
        }
        None
    }

    fn take_room(
        &mut self,
        room: Room,
        action: Option<&RoomAction>,
        cx: &mut Context,
    ) -> Option<Navigation> {
        let connection = &mut self.connection;
        connection.take(room, cx);
        match action? {
            // The last one to leave has ended the game, and stays to check its dice.
            RoomAction::Leave if connection.is_over() && connection.table.confirmed.is_some() => {
                None
            }
            RoomAction::Leave | RoomAction::LeaveTable => Some(Navigation::To(Place::Home)),
            RoomAction::Rematch => {
                let room = connection.room.clone()?;
                let code = room.rematch?;
                connection.update_save(cx, |save| {
                    save.followed_rematch = Some(code);
                    save.update_home_line(&room);
                });
                room_save::update(code, &connection.save.server, cx, |save| {
                    save.token.clone_from(&connection.token)
                });
                Some(Navigation::Rematch(code))
            }
            _ => None,
        }
    }

    /// A hand-over has brought a player. It takes no seat away from one that the device had.
    fn take_session(&mut self, session: Session, cx: &mut Context) {
        let (connection, new) = (&mut self.connection, session.token.clone());
        Identity(cx).adopt(&connection.save.server, session);
        connection.update_save(cx, |_| {});
        let holder = Identity(cx).guest_with(connection.save.token.as_deref());
        let kept = holder.filter(|holder| connection.save.is_on_home() && holder.token != new);
        if kept.is_some() {
            cx.notices.trouble = Some(Trouble::KeptSeat);
        }
        let token = Some(kept.map_or(new, |holder| holder.token));
        connection.update_save(cx, |save| save.token.clone_from(&token));
        connection.set_token(token);
        self.has_just_come = true;
    }
}
