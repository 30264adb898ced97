//! The form that opens a room for friends, for practice, or on this app's own server.

use ludo_api::{NewRoom, RoomMode};

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::identity::Identity;
use crate::online::online_save::{self, OnlineSave};
use crate::online::operation::{Operation, Outcome};
use crate::online::room_save;
use crate::online::task::{Reply, Task};
use crate::saves::preferences::{LastChoices, RuleSets};
use crate::view::{NewRoomView, Screen};
use crate::{Intent, Name, Network, OnlineIntent, Place, ServerAddress};

/// People in one room hurry each other, so the clock is only for someone who has wandered off.
const NEARBY_TURN_SECONDS: u32 = 300;

/// The form's first values, and the room that is being opened.
pub struct NewRoomScreen {
    mode: RoomMode,
    is_nearby: bool,
    is_out_of_reach: bool,
    view: Option<NewRoomView>,
    operation: Option<Operation>,
}

impl NewRoomScreen {
    pub fn new(mode: RoomMode) -> Self {
        Self { mode, is_nearby: false, is_out_of_reach: false, view: None, operation: None }
    }

    pub fn nearby() -> Self {
        Self { is_nearby: true, ..Self::new(RoomMode::Private) }
    }

    fn server(&self, cx: &mut Context) -> Option<ServerAddress> {
        let is_app = matches!(cx.network, Network::App(_));
        if self.is_nearby { is_app.then(ServerAddress::own) } else { online_save::usual_server(cx) }
    }

    fn create(&mut self, name: Name, mut room: NewRoom, cx: &mut Context) {
        let Some(server) = self.server(cx) else { return };
        Identity(cx).note_typed_name(&name);
        remember(&room, cx);
        if self.is_nearby {
            room.turn_seconds = Some(NEARBY_TURN_SECONDS);
        }
        room.autoplay = room.turn_seconds.is_none().then(|| room.autoplay.unwrap_or(true));
        self.operation = Some(Operation::new(server, None, Some(name), Task::Create(room), cx));
    }

    fn receive(&mut self, cx: &mut Context) -> Option<Navigation> {
        let outcome = self.operation.as_mut()?.receive(cx)?;
        let Operation { server, token, task, .. } = self.operation.take()?;
        self.is_out_of_reach = matches!(outcome, Outcome::GaveUp);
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

/// The next form starts with these choices.
pub fn remember(room: &NewRoom, cx: &mut Context) {
    cx.saves.update(|online: &mut OnlineSave| {
        online.last_rooms.items.retain(|last| last.mode != room.mode);
        online.last_rooms.items.push(room.clone());
    });
}

fn prepare_couch(room: &NewRoom, cx: &mut Context) {
    cx.saves.update(|last: &mut LastChoices| {
        let plan = last.couch.get_or_insert_default();
        (plan.rules, plan.rules_name) =
            (crate::RuleSet::as_chosen(room.rules.unwrap_or_default()), None);
        last.keeps_couch_rules = true;
    });
}

impl ScreenState for NewRoomScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        if let Some(navigation) = self.receive(cx) {
            return Some(navigation);
        }
        self.operation.iter_mut().for_each(|operation| operation.advance(cx));
        let (mode, server) = (self.mode, self.server(cx));
        let last = cx
            .saves
            .get::<OnlineSave>()
            .last_rooms
            .items
            .into_iter()
            .find(|last| last.mode == mode);
        self.view = Some(NewRoomView {
            room: last.unwrap_or(NewRoom::new(mode)),
            name: Identity(cx).own_name(server.as_ref()),
            rule_sets: cx.saves.get::<RuleSets>().sets.items,
            is_nearby: self.is_nearby,
            is_out_of_reach: self.is_out_of_reach,
            has_server: server.is_some(),
            is_on_static_host: matches!(cx.network, Network::Web(_))
                && online_save::offered(cx).is_some_and(|offered| offered.is_serverless),
            is_on_nearby_host: matches!(cx.network, Network::Web(_))
                && online_save::offered(cx).is_some_and(|offered| offered.is_nearby_host),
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
            (Intent::Online(OnlineIntent::HostInstead(room)), _) => {
                remember(&room, cx);
                return Some(Navigation::To(Place::NewNearby));
            }
            (Intent::Online(OnlineIntent::PassPhoneInstead(room)), _) => {
                prepare_couch(&room, cx);
                return Some(Navigation::To(Place::Setup(crate::LocalMode::Couch)));
            }
            (Intent::Online(OnlineIntent::Wake), Some(operation)) => operation.wake(),
            _ => {}
        }
        None
    }
}
