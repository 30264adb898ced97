//! The form that opens a room for friends or for practice.

use ludo_api::{Mode, NewRoom};

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::identity::Identity;
use crate::online::operation::{Operation, Outcome};
use crate::online::profile::{self, Profile};
use crate::online::room_save;
use crate::online::task::{Reply, Task};
use crate::saves::preferences::RuleSets;
use crate::view::{NewRoomView, Screen};
use crate::{HttpResult, Intent, Name, Network, OnlineIntent, Place};

/// The form's first values, and the room that is being opened.
pub struct NewRoomScreen {
    mode: Mode,
    view: Option<NewRoomView>,
    operation: Option<Operation>,
}

impl NewRoomScreen {
    pub fn new(mode: Mode) -> Self {
        Self { mode, view: None, operation: None }
    }

    fn create(&mut self, name: Name, room: NewRoom, cx: &mut Context) {
        let Some(server) = profile::usual_server(cx) else { return };
        Identity(cx).note_typed_name(&name);
        cx.saves.update(|profile: &mut Profile| {
            profile.last_rooms.items.retain(|last| last.mode != room.mode);
            profile.last_rooms.items.push(room.clone());
        });
        self.operation = Some(Operation::new(server, None, Some(name), Task::Create(room), cx));
    }
}

impl ScreenState for NewRoomScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.operation.iter_mut().for_each(|operation| operation.advance(cx));
        let (mode, server) = (self.mode, profile::usual_server(cx));
        let last =
            cx.saves.get::<Profile>().last_rooms.items.into_iter().find(|last| last.mode == mode);
        self.view = Some(NewRoomView {
            room: last.unwrap_or(NewRoom::new(mode)),
            name: Identity(cx).own_name(server.as_ref()),
            rule_sets: cx.saves.get::<RuleSets>().sets.items,
            has_server: server.is_some(),
            is_on_static_host: matches!(cx.network, Network::Web(_))
                && profile::offered(cx).is_some_and(|offered| offered.is_serverless),
            is_busy: self.operation.is_some(),
        });
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::NewRoom(self.view.clone()?.into()))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        match (intent, &mut self.operation) {
            (Intent::Online(OnlineIntent::Create(name, room)), None) => self.create(name, room, cx),
            (Intent::Online(OnlineIntent::Wake), Some(operation)) => operation.wake(),
            _ => {}
        }
        None
    }

    fn receive(&mut self, id: u64, result: &HttpResult, cx: &mut Context) -> Option<Navigation> {
        let outcome = self.operation.as_mut()?.receive(id, result, cx)?;
        let Operation { server, token, task, .. } = self.operation.take()?;
        match outcome {
            Outcome::Done(Reply::Room(room)) => {
                room_save::update(room.code, &server, cx, |save| {
                    save.note(&room, token.as_deref(), &[])
                });
                Some(Navigation::To(Place::Room(room.code)))
            }
            Outcome::Refused(failure) => {
                cx.notices.trouble = task.trouble(failure.error);
                Navigation::to_sign_in(failure.error, server, Place::NewRoom(self.mode))
            }
            _ => None,
        }
    }
}
