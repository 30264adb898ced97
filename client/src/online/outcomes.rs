//! What follows from the server's replies.

use ludo_api::{Deed, Fault, Handover, Room, Status};

use super::call::{Answer, Reply};
use super::desk::Request;
use super::errand::{Errand, Task};
use super::{Kit, Online};
use crate::Place;
use crate::view::Trouble;

impl Online {
    pub fn receive(&mut self, id: u64, reply: Option<Reply>, kit: &mut Kit) {
        let was_seated = self.is_seated_in_lobby();
        if let Some(errand) = self.errand.take_if(|errand| errand.lane.awaits(id)) {
            self.errand = self.advance_errand(errand, reply, kit);
        } else if let Some(errand) = self.aside.take_if(|errand| errand.lane.awaits(id)) {
            // The poll shows a reaction, and one that failed is not worth sending late.
            errand.finish(kit);
        } else if let Some(desk) = self.desk.as_mut().filter(|desk| desk.lane.awaits(id)) {
            self.arrival = desk.receive(reply, kit);
        } else if let Some(at) = self.listings.iter().position(|listing| listing.lane.awaits(id)) {
            match self.listings[at].receive(reply, kit) {
                Some(ended) => {
                    ended.into_iter().for_each(|code| self.background.fetch_record(code, kit))
                }
                None => drop(self.listings.remove(at)),
            }
        } else if let Some(visit) = self.visit.as_mut().filter(|visit| visit.lane.awaits(id)) {
            if visit.receive(reply, kit).is(Fault::Unauthorized) {
                visit.token.take().iter().for_each(|token| kit.forget_guest(token));
            }
            let has_lost_seat = visit.room.as_ref().is_some_and(|room| room.you.is_none());
            if was_seated && has_lost_seat && self.errand.is_none() {
                self.trouble = Some(Trouble::Removed);
            }
        } else {
            self.background.receive(id, reply, kit);
        }
    }

    fn is_seated_in_lobby(&self) -> bool {
        let room = self.visit.as_ref().and_then(|visit| visit.room.as_ref());
        room.is_some_and(|room| room.status == Status::Lobby && room.you.is_some())
    }

    /// Gives the errand back if it is not done yet.
    fn advance_errand(
        &mut self,
        mut errand: Errand,
        reply: Option<Reply>,
        kit: &mut Kit,
    ) -> Option<Errand> {
        let Some(answer) = errand.receive(reply, kit) else {
            self.visit.iter_mut().for_each(|visit| visit.set_token(errand.token.clone()));
            return Some(errand);
        };
        match answer {
            Answer::Body(_) if self.complete(&mut errand, &answer, kit).is_some() => {
                errand.finish(kit);
                None
            }
            // The first try has worked, and its answer was lost.
            Answer::Refused(failure)
                if failure.error == Fault::Unauthorized
                    && matches!(
                        errand.task,
                        Task::Desk(Request::SignOut | Request::DeleteAccount)
                    ) =>
            {
                self.complete(&mut errand, &Answer::Body(Vec::new()), kit);
                errand.finish(kit);
                None
            }
            Answer::Refused(failure) => {
                errand.finish(kit);
                if let (Fault::Unauthorized, Some(token)) = (failure.error, &errand.token) {
                    kit.forget_guest(token);
                    if let (
                        Task::Create(_) | Task::Join(..) | Task::Desk(Request::SendCode(_)),
                        Some(name),
                    ) = (&errand.task, kit.last_typed_name())
                    {
                        errand.start_over(name, kit);
                        return (!errand.is_out_of_patience()).then_some(errand);
                    }
                }
                match (&errand.task, &mut self.desk, failure.error) {
                    (Task::Desk(_), Some(desk), _) => desk.refused(&failure),
                    (.., Fault::AccountNeeded | Fault::TermsNeeded) => {
                        (self.after_sign_in, self.arrival) =
                            (Some(self.place), Some(Place::Account));
                    }
                    _ => {}
                }
                self.trouble = trouble(&errand.task, failure.error);
                match (&mut self.visit, failure.room) {
                    (Some(visit), Some(room)) => visit.take(*room, kit),
                    (Some(visit), None) => visit.refresh(),
                    (None, _) => {}
                }
                None
            }
            _ if errand.is_out_of_patience()
                || errand.lane.rest_ms > 3000 && !matches!(errand.task, Task::Act(..)) =>
            {
                let is_limited = matches!(answer, Answer::Failed { is_rate_limited: true });
                self.trouble =
                    Some(if is_limited { Trouble::RateLimited } else { Trouble::Unreachable });
                None
            }
            _ => Some(errand),
        }
    }

    /// None if the answer is not what the task expects.
    fn complete(&mut self, errand: &mut Errand, answer: &Answer, kit: &mut Kit) -> Option<()> {
        match errand.task.clone() {
            Task::Create(_) => {
                let room: Room = answer.parse()?;
                kit.update_room(room.code, &errand.server, |save| {
                    save.note(&room, errand.token.as_deref(), &[])
                });
                self.arrival = Some(Place::Room(room.code));
            }
            Task::Join(..) => {
                // Another tab may have made the guest since this one came to the room.
                let visit = self.visit.as_mut()?;
                visit.set_token(errand.token.clone());
                visit.take(answer.parse()?, kit);
            }
            Task::Act(_, request) => {
                let visit = self.visit.as_mut()?;
                visit.take(answer.parse()?, kit);
                match request.deed {
                    // The last one to leave has ended the game, and stays to check its dice.
                    Deed::Leave if visit.is_over() && visit.mirror.is_some() => {}
                    Deed::Leave => self.arrival = Some(Place::Home),
                    Deed::Rematch => self.go_to_rematch(kit)?,
                    _ => {}
                }
            }
            Task::OfferHandover { .. } if self.place == Place::Home => {
                self.home_handover.as_mut()?.handover = Some(answer.parse::<Handover>()?.code);
            }
            Task::OfferHandover { opens_app } => {
                let visit = self.visit.as_mut()?;
                visit.handover = Some(answer.parse::<Handover>()?.code);
                self.departure =
                    visit.invitation().and_then(|link| link.to_app_link()).filter(|_| opens_app);
            }
            Task::Desk(request) => self.served(request, errand.token.as_deref()?, answer, kit)?,
            Task::Redeem(..) => {
                errand.become_guest(answer.parse()?, kit);
                let visit = self.visit.as_mut()?;
                visit.update_save(kit, |_| {});
                let holder = kit
                    .guest_with(visit.save.token.as_deref())
                    .filter(|_| visit.save.summary.is_some());
                let token = holder.map(|holder| holder.token).or(errand.token.clone());
                if token != errand.token {
                    self.trouble = Some(Trouble::KeptSeat);
                }
                visit.update_save(kit, |save| save.token.clone_from(&token));
                visit.set_token(token);
            }
        }
        Some(())
    }
}

/// None where the desk, or the refreshed room, says all that there is to say.
fn trouble(task: &Task, fault: Fault) -> Option<Trouble> {
    let deed = if let Task::Act(_, request) = task { Some(request.deed) } else { None };
    match (fault, deed) {
        _ if matches!(task, Task::Desk(_)) => None,
        (Fault::Unauthorized, _) => Some(Trouble::SignedOut),
        (Fault::Banned, _) => Some(Trouble::Banned),
        (Fault::Stale | Fault::NotHost, Some(Deed::Start { .. } | Deed::Swap { .. } | Deed::Remove { .. })) => {
            Some(Trouble::SeatsChanged)
        }
        (Fault::Stale | Fault::NotYourTurn | Fault::NoSuchRoom, _)
        // The offer or the wait was over by the time that the answer came.
        | (Fault::IllegalAction, Some(Deed::AnswerDraw { .. } | Deed::StandIn { .. }))
        | (_, Some(Deed::Salt { .. })) => None,
        (Fault::RoomFull, _) => Some(Trouble::RoomFull),
        (Fault::Started, _) => Some(Trouble::Started),
        (Fault::TooManyRooms, _) => Some(Trouble::TooManyRooms),
        (Fault::NoSuchHandover, _) => Some(Trouble::HandoverSpent),
        _ => Some(Trouble::Refused),
    }
}
