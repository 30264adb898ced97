//! Turns what the player asks for in a room into requests.

use ludo_api::{ActionRequest, ClaimRequest, Joining, Occupant, RoomAction, Status};
use ludo_core::engine::{Move, Phase, Salt};

use super::{RoomScreen, views};
use crate::context::Context;
use crate::online::identity::Identity;
use crate::online::operation::Operation;
use crate::online::room_connection::RoomConnection;
use crate::online::room_save::OwnDraw;
use crate::online::seat_claim::SeatClaim;
use crate::online::task::Task;
use crate::online::{missed, own_seats, request_ids, strangers};
use crate::{Effect, Name, OnlineIntent, Request, TableIntent, view};

impl RoomScreen {
    pub(super) fn handle_online(&mut self, intent: OnlineIntent, cx: &mut Context) {
        match intent {
            OnlineIntent::Join(name) if self.operations.is_empty() => {
                Identity(cx).note_typed_name(&name);
                self.join(Some(name), cx);
            }
            OnlineIntent::AddCompanion(name) => {
                self.enqueue(Task::AddCompanion(self.connection.code, name), None, cx)
            }
            OnlineIntent::ClaimSeat(name) => {
                let claim = name.map(|name| ClaimRequest {
                    seat: None,
                    name: Some(name),
                    request_id: request_ids::new_id(cx),
                });
                let RoomConnection { code, save, .. } = &self.connection;
                self.view_data.claim =
                    claim.as_ref().map(|claim| SeatClaim::new(&save.server, *code, claim));
                self.connection.update_save(cx, |save| save.claim = claim);
            }
            OnlineIntent::HideName { .. } => {
                if let Some(room) = &mut self.connection.room {
                    strangers::hide_in(room, cx);
                }
            }
            OnlineIntent::ShowHiddenNames => self.connection.refresh(),
            OnlineIntent::Subscribe(subscription) => {
                if let Some(push) = &mut self.view_data.push {
                    push.subscribe(subscription);
                }
            }
            OnlineIntent::Do { version, action } => self.act(action, version, cx),
            // The server says whether the rematch that the player saw is still there.
            OnlineIntent::Rematch => self.act(RoomAction::Rematch, None, cx),
            OnlineIntent::AnswerHandOver(is_yes) => {
                self.operations.extend(self.unconfirmed.take().filter(|_| is_yes))
            }
            OnlineIntent::HandOver | OnlineIntent::OpenInApp => {
                let opens_app = intent == OnlineIntent::OpenInApp;
                self.view_data.handover = None;
                if self.is_seated() {
                    self.enqueue(Task::OfferHandover { opens_app }, None, cx);
                } else if opens_app {
                    self.open_in_app(cx);
                }
            }
            OnlineIntent::Understood => {
                let absence = missed::untold_absence(&self.connection);
                let has_missed = missed::missed(&self.connection).is_some();
                self.connection.table.skipped = None;
                self.note_address_shown(cx);
                if let Some([_, until]) = absence {
                    self.act(RoomAction::Seen { actions: until as u32 }, None, cx);
                }
                // In the order in which the table's banner tells them.
                self.connection.update_save(cx, |save| match absence {
                    Some([_, until]) => save.told_until = until,
                    None if has_missed => {}
                    None if save.draw == OwnDraw::Declined => save.draw = OwnDraw::None,
                    None => save.knows_it_is_spoilt = true,
                });
            }
            OnlineIntent::Wake => {
                self.has_just_come = true;
                self.connection.wake();
                self.operations.iter_mut().for_each(Operation::wake);
            }
            _ => {}
        }
    }

    pub(super) fn handle_table(&mut self, intent: TableIntent, cx: &mut Context) {
        let may_play = views::may_play(&self.connection);
        let Some(shown) = &mut self.connection.table.shown else { return };
        // A key asks for anything at any time.
        match intent {
            TableIntent::Shown => shown.is_shown = true,
            TableIntent::Roll if may_play && shown.position.phase() == Phase::Roll => {
                self.act(RoomAction::Roll, None, cx)
            }
            TableIntent::Move(play) | TableIntent::MoveTwice(play, _)
                if may_play && shown.position.move_for(play.action()) == Ok(play) =>
            {
                let is_legal = |&then: &Move| {
                    shown.position.after(play.action()).move_for(then.action()) == Ok(then)
                };
                let then =
                    if let TableIntent::MoveTwice(_, then) = intent { Some(then) } else { None };
                self.connection.table.both_dice =
                    then.filter(is_legal).map(|then| (shown.upto, [play, then]));
                self.connection.table.skipped = None;
                self.act(play.into(), None, cx)
            }
            _ => {}
        }
    }

    pub(super) fn act_unasked(&mut self, cx: &mut Context) {
        let Some(room) = &self.connection.room else { return };
        let lacks_salt = room.status == Status::Lobby
            && room.you.is_some_and(|seat| room.salts[seat].is_empty());
        // A seat that is held for another may yet come free.
        let must_wait = room.you.is_none() && room.held_seats() > 0 && !view::has_room(room);
        // One who has a seat joins again, by which the others are told that someone is waiting.
        let has_a_seat_due = !must_wait
            && std::mem::take(&mut self.has_just_come)
            && room.status == Status::Lobby
            && room.is_for_member()
            && !self.view_data.is_big_screen
            && if room.you.is_some() { room.has_played() } else { view::has_room(room) };
        if has_a_seat_due || std::mem::take(&mut self.joins_at_once) && room.you.is_none() {
            self.join(None, cx);
        } else if lacks_salt && !std::mem::replace(&mut self.has_sent_salt, true) {
            if let Some(salt) = self.salt(cx) {
                self.act(RoomAction::Salt { salt }, None, cx);
            }
        } else if self.connection.table.shown.as_ref().is_some_and(|shown| shown.is_shown)
            && !self.view_data.is_big_screen
            && let Some(action) = views::automatic_action(&self.connection, cx)
        {
            self.act(action, None, cx);
        }
    }

    /// Asks once for each version of the room, until it shows them, since the request may be lost.
    pub(super) fn show_faces(&mut self, cx: &mut Context) {
        const MOST_TRIES: u32 = 12;
        let Some(room) = self.connection.room.as_ref().filter(|room| room.status != Status::Over)
        else {
            return;
        };
        let (version, tries) = self.faces_sent;
        if version == room.version || tries >= MOST_TRIES {
            return;
        }
        let mut lacking = Vec::new();
        let may_change =
            |own: &Occupant| !own.left && (own.face.is_none() || room.status == Status::Lobby);
        for (seat, own) in room.seats.present().filter(|(_, own)| may_change(own)) {
            let face = own_seats::person_at(room, seat, &cx.people).and_then(|person| person.face);
            let face = face.filter(|&face| own.face != Some(face));
            lacking.extend(face.map(|face| RoomAction::Face { seat, face }));
        }
        self.faces_sent = (room.version, tries + u32::from(!lacking.is_empty()));
        lacking.into_iter().for_each(|action| self.act(action, None, cx));
    }

    /// In a slow room, so that the player's other devices do not tell them the same again.
    pub(super) fn report_seen(&mut self, cx: &mut Context) {
        let RoomConnection { room: Some(room), table, .. } = &self.connection else { return };
        let (Some(seen), Some(shown)) = (room.seen, &table.shown) else { return };
        let is_looking = !self.view_data.is_big_screen && self.help.is_none();
        if is_looking
            && room.status == Status::Playing
            && shown.is_shown
            && shown.upto > seen.max(table.reported_seen)
            && missed::untold_absence(&self.connection).is_none()
        {
            let actions = shown.upto;
            self.connection.table.reported_seen = actions;
            self.act(RoomAction::Seen { actions: actions as u32 }, None, cx);
        }
    }

    fn join(&mut self, name: Option<Name>, cx: &mut Context) {
        if self.connection.room.is_some() {
            let task = Task::Join(self.connection.code, Joining { salt: self.salt(cx) });
            self.enqueue(task, name, cx);
        }
    }

    /// `seen` is the version that the player was looking at, if not the latest.
    fn act(&mut self, action: RoomAction, seen: Option<u64>, cx: &mut Context) {
        let connection = &mut self.connection;
        let id = request_ids::new_id(cx);
        let request = ActionRequest {
            id: id.clone(),
            version: seen.or(Some(connection.version())),
            action: action.clone(),
        };
        let task = Task::Act(connection.code, request);
        match action {
            // These must never hold up a move. The poll shows them, and they are not worth sending late.
            RoomAction::React { .. } | RoomAction::Seen { .. } | RoomAction::Face { .. } => {
                let to = |path: &str| {
                    Request::get(&connection.save.server, connection.token.as_deref(), path)
                };
                cx.requests.send_and_forget(task.request(&id, &to));
                return;
            }
            RoomAction::Leave => {
                // It is saved, so that the server is told even if the player goes on with no signal.
                connection.update_save(cx, |save| save.leaving = Some(id));
                self.operations.clear();
            }
            // A second tap asks for nothing new.
            _ if self
                .operations
                .first()
                .is_some_and(|first| first.task.action() == Some(&action)) =>
            {
                return;
            }
            _ => {}
        }
        self.enqueue(task, None, cx);
    }

    fn enqueue(&mut self, task: Task, name: Option<Name>, cx: &mut Context) {
        let (server, token) = (self.connection.save.server.clone(), self.connection.token.clone());
        self.operations.truncate(1);
        self.operations.push(Operation::new(server, token, name, task, cx));
    }

    /// The device's salt for this room. It is made only once the commitment is stored.
    fn salt(&mut self, cx: &mut Context) -> Option<Salt> {
        let new = cx.device.random().map(|bytes| Salt::new(std::array::from_fn(|i| bytes[i])));
        self.connection.update_save(cx, |save| {
            if let Some(evidence) = &mut save.evidence {
                evidence.salt = evidence.salt.or(new);
            }
        });
        self.connection.save.evidence.as_ref()?.salt
    }

    pub(super) fn open_in_app(&self, cx: &mut Context) {
        let invitation = views::invitation(&self.connection, &self.view_data, cx);
        cx.effects.extend(invitation.and_then(|link| link.to_app_link()).map(Effect::OpenAddress));
    }
}
