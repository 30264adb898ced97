//! What the player asks for online.

use ludo_api::{Deed, Name, NewRoom};

use super::address::Invitation;
use super::errand::{Errand, Task};
use super::saves::{OwnDraw, Profile, RoomSave};
use super::{Kit, Network, Online, Server};
use crate::view::Trouble;
use crate::{OnlineIntent, Place, TableIntent};

impl Online {
    pub fn handle(&mut self, intent: OnlineIntent, kit: &mut Kit) {
        if !matches!(intent, OnlineIntent::Wake | OnlineIntent::Sleep) {
            self.trouble = None;
        }
        let is_free = self.errand.is_none();
        match intent {
            OnlineIntent::Create(name, room) if is_free && self.visit.is_none() => {
                self.create(name, room, kit)
            }
            OnlineIntent::Join(name) if is_free => {
                kit.note_typed_name(&name);
                self.join(Some(name), kit);
            }
            // The server says whether the rematch that the player saw is still there.
            OnlineIntent::Rematch => self.act(Deed::Rematch, None, kit),
            OnlineIntent::AnswerHandOver(true) => {
                self.errand = self.unconfirmed.take().or(self.errand.take())
            }
            OnlineIntent::AnswerHandOver(false) => self.unconfirmed = None,
            OnlineIntent::HandOver if self.place == Place::Home => self.offer_home_handover(kit),
            OnlineIntent::HandOver => self.offer_handover(false, kit),
            OnlineIntent::OpenInApp => self.offer_handover(true, kit),
            OnlineIntent::Follow(text) => self.trouble = self.follow(&text, kit).err(),
            OnlineIntent::Do { version, deed } => self.act(deed, version, kit),
            OnlineIntent::Understood => self.visit.iter_mut().for_each(|visit| {
                let missed = visit.missed();
                // In the order in which the table's banner tells them.
                visit.update_save(kit, |save| match missed {
                    Some([_, until]) => save.told_until = until,
                    None if save.draw == OwnDraw::Declined => save.draw = OwnDraw::None,
                    None => save.knows_it_is_spoilt = true,
                });
            }),
            OnlineIntent::SetServer(typed) => match Server::parse(&typed) {
                None if !typed.trim().is_empty() => self.trouble = Some(Trouble::BadServer),
                server => {
                    kit.shelf.update(|profile: &mut Profile| profile.server = server);
                    self.enter(self.place, kit);
                }
            },
            OnlineIntent::Wake => self.wake(),
            OnlineIntent::Sleep => self.desk.iter_mut().for_each(|desk| desk.is_asleep = true),
            OnlineIntent::AtDesk(intent) => drop(self.at_desk(intent, kit)),
            _ => {}
        }
    }

    pub fn at_table(&mut self, view: u64, intent: TableIntent, kit: &mut Kit) {
        let Some(visit) = self.visit.as_mut().filter(|visit| visit.number == view) else { return };
        match intent {
            TableIntent::Shown => visit.stage.iter_mut().for_each(|stage| stage.is_shown = true),
            TableIntent::Roll if visit.may_play() => self.act(Deed::Roll, None, kit),
            TableIntent::Move(piece) if visit.may_play() => {
                self.act(Deed::Move { piece: piece.index() as i64 }, None, kit)
            }
            _ => {}
        }
    }

    /// A poll may have died unnoticed while the device slept, and no back-off is worth waiting out.
    fn wake(&mut self) {
        if let Some(visit) = &mut self.visit {
            visit.lane.failures = visit.lane.failures.min(1);
            visit.refresh();
        }
        self.background.wake();
        self.listings.iter_mut().for_each(|listing| listing.lane = Default::default());
        if let Some(desk) = &mut self.desk {
            (desk.lane, desk.is_asleep) = (Default::default(), false);
        }
        if let Some(errand) = self.errand.as_mut().filter(|errand| errand.lane.failures > 1) {
            (errand.lane.call, errand.lane.failures) = (None, 1);
        }
    }

    fn create(&mut self, name: Name, room: NewRoom, kit: &mut Kit) {
        let Some(server) = self.usual_server(kit) else { return };
        kit.note_typed_name(&name);
        kit.shelf.update(|profile: &mut Profile| {
            profile.last_rooms.retain(|last| last.mode != room.mode);
            profile.last_rooms.push(room.clone());
        });
        self.errand = Some(Errand::new(server, None, Some(name), Task::Create(room), kit));
    }

    fn follow(&mut self, text: &str, kit: &mut Kit) -> Result<(), Trouble> {
        let invitation = Invitation::find(text).ok_or(Trouble::NotACode)?;
        if let (Network::Web(own), Some(server)) = (&self.network, &invitation.server)
            && own != server
        {
            self.departure = invitation.to_web_link();
            return Ok(());
        }
        let Invitation { server, code, handover } = invitation;
        // One server may have two addresses, and the seat is held under the one that was used.
        let seated_at =
            kit.shelf.room(code).filter(|save| save.token.is_some()).map(|save| save.server);
        let server = match (handover.is_some(), server) {
            (true, Some(server)) => Some(server),
            (_, server) => seated_at.or(server).or_else(|| self.usual_server(kit)),
        };
        let server = server.ok_or(Trouble::NeedsLink)?;
        kit.update_room(code, &server, |_| {});
        let has_seat = kit
            .shelf
            .rooms()
            .iter()
            .any(|(_, save)| save.server == server && save.summary.is_some());
        let is_somebody =
            has_seat || kit.current_guest(&server).is_some_and(|guest| guest.is_account);
        let errand = handover
            .map(|handover| Errand::new(server, None, None, Task::Redeem(code, handover), kit));
        (self.errand, self.unconfirmed) = if is_somebody { (None, errand) } else { (errand, None) };
        (self.visit, self.arrival) = (None, Some(Place::Room(code)));
        Ok(())
    }

    /// None if the server has named no rematch.
    pub(super) fn go_to_rematch(&mut self, kit: &mut Kit) -> Option<()> {
        let visit = self.visit.as_mut()?;
        let room = visit.room.clone()?;
        let code = room.rematch?;
        visit.update_save(kit, |save| {
            save.followed_rematch = Some(code);
            save.list(&room);
        });
        kit.update_room(code, &visit.save.server, |save| save.token.clone_from(&visit.token));
        (self.wanted_rematch, self.arrival) = (Some(code), Some(Place::Room(code)));
        Some(())
    }

    /// A hand-over brings all of a player's rooms, so its link may lead to any of them.
    fn offer_home_handover(&mut self, kit: &mut Kit) {
        let Some(code) = self.games(kit).first().map(|game| game.code) else { return };
        let Some(RoomSave { server, token, .. }) = kit.shelf.room(code) else { return };
        self.home_handover =
            Some(Invitation { server: Some(server.clone()), code, handover: None });
        let task = Task::OfferHandover { opens_app: false };
        self.errand = Some(Errand::new(server, token, None, task, kit));
    }

    fn offer_handover(&mut self, opens_app: bool, kit: &mut Kit) {
        let Some(visit) = &mut self.visit else { return };
        visit.handover = None;
        if visit.room.as_ref().is_some_and(|room| room.you.is_some()) {
            self.next_errand = Some(visit.errand(None, Task::OfferHandover { opens_app }, kit));
        } else if opens_app {
            self.departure = visit.invitation().and_then(|invitation| invitation.to_app_link());
        }
    }
}
