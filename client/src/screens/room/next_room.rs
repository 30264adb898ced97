//! Follows a standing table from a room that has ended to the one that it is in now. Under a result,
//! that room is open too, so that the player keeps their seat and their company.

use ludo_api::{Code, Fault, Room, RoomAction, Status};

use super::{Arrival, NextRoom, NextState, RoomScreen};
use crate::context::Context;
use crate::online::room_save;
use crate::online::table_finder::TableFinder;
use crate::screens::state::{Navigation, ScreenState};
use crate::view::{Rematch, RoomMessage, Screen, has_room};
use crate::{Intent, OnlineIntent, Place};

impl Default for NextRoom {
    fn default() -> Self {
        Self { state: NextState::Finding(TableFinder::default()), is_wanted: false }
    }
}

impl RoomScreen {
    /// The room has been deleted, or has ended at a table.
    fn has_next_room(&self) -> bool {
        let is_table = self.connection.room.as_ref().is_some_and(|room| room.table.is_some());
        self.connection.stopped == Some(RoomMessage::NoSuchRoom)
            || self.connection.is_over() && is_table
    }

    fn next_refusal(&self) -> Option<Fault> {
        match &self.next.as_ref()?.state {
            NextState::Finding(finder) => finder.refusal,
            _ => None,
        }
    }

    /// Whether the room has nothing to show, and is only the way to its table.
    pub(super) fn is_passing_through(&self) -> bool {
        let connection = &self.connection;
        let has_result =
            connection.room.as_ref().filter(|_| connection.stopped.is_none()).is_some_and(|room| {
                // Someone who has seen it being played has been shown its table.
                let is_theirs = room.you.is_some()
                    || connection.save.past.is_some()
                    || connection.table.shown.is_some();
                room.game.is_some() && is_theirs && !self.came_for_table
            });
        let is_settled = self.next_refusal().is_some_and(|fault| fault != Fault::MembersOnly);
        self.has_next_room() && !has_result && !is_settled
    }

    pub(super) fn passing_message(&self) -> RoomMessage {
        match self.next.as_ref().map(|next| &next.state) {
            Some(NextState::Finding(finder)) if finder.refusal.is_some() => {
                RoomMessage::MembersOnly
            }
            Some(NextState::Finding(finder)) => {
                finder.problem().map_or(RoomMessage::Opening, RoomMessage::Failed)
            }
            _ => RoomMessage::Opening,
        }
    }

    pub(super) fn follow_table(&mut self, cx: &mut Context) -> Option<Navigation> {
        // A hidden page holds no seat that its player cannot see.
        if !self.has_next_room() || cx.is_hidden {
            self.next = None;
            return None;
        }
        let is_passing = self.is_passing_through();
        let mut next = self.next.take().unwrap_or_default();
        let found = match &mut next.state {
            NextState::Finding(finder) => finder.advance(&self.connection, cx),
            NextState::Lobby(lobby) => match lobby.advance(cx) {
                Some(Navigation::TableRoom(room)) => Some(*room),
                _ => None,
            },
            NextState::Playing { .. } => None,
        };
        if let Some(room) = found {
            self.hand_over_to(room.code, cx);
            if is_passing {
                return Some(self.to(room));
            }
            let mut lobby = Self::new(room.code, Arrival::Read(room.into()), cx)?;
            lobby.view_data.is_big_screen = self.view_data.is_big_screen;
            if lobby.status() != Some(Status::Playing) {
                lobby.advance(cx);
            }
            next.state = NextState::Lobby(lobby);
        }
        let navigation = self.leave_result(&mut next);
        self.next = Some(next);
        // With no table to go to, the room shows what it has.
        if is_passing && !self.is_passing_through() { self.advance(cx) } else { navigation }
    }

    /// When the player asks, or when the next game begins with them.
    fn leave_result(&self, next: &mut NextRoom) -> Option<Navigation> {
        let room = match &next.state {
            NextState::Finding(_) => return None,
            NextState::Playing { code, .. } => {
                return next.is_wanted.then_some(Navigation::To(Place::Room(*code)));
            }
            NextState::Lobby(lobby) => lobby.connection.room.clone()?,
        };
        let (is_playing, is_big_screen) =
            (room.status == Status::Playing, self.view_data.is_big_screen);
        // Someone who has come to see a result is not hurried into a slow game that has long begun.
        let has_just_begun =
            matches!(&next.state, NextState::Lobby(lobby) if lobby.view_data.name.is_some());
        let is_called = is_playing
            && (is_big_screen
                || room.you.is_some() && (has_just_begun || room.turn_seconds.is_some()));
        if next.is_wanted && room.status != Status::Over
            || is_called && self.view_data.result.is_some()
        {
            return Some(self.to(room));
        }
        if is_playing && !is_called {
            next.state = NextState::Playing { code: room.code, has_seat: room.you.is_some() };
        }
        None
    }

    fn to(&self, room: Room) -> Navigation {
        match self.view_data.is_big_screen {
            true => Navigation::To(Place::BigScreen(room.code)),
            false => Navigation::TableRoom(room.into()),
        }
    }

    /// The next room is opened on this one's server, as this one's player.
    fn hand_over_to(&self, code: Code, cx: &mut Context) {
        let (server, token) = (&self.connection.save.server, &self.connection.token);
        if room_save::load(code, cx).is_some_and(|save| save.is_nearby && save.server != *server) {
            room_save::follow_host(code, server, cx);
        }
        room_save::update(code, server, cx, |save| {
            save.token = save.token.take().or(token.clone())
        });
    }

    /// Gives back an intent that is for this room.
    pub(super) fn pass_to_next_room(
        &mut self,
        intent: OnlineIntent,
        cx: &mut Context,
    ) -> Option<OnlineIntent> {
        let is_refused = self.next_refusal().is_some();
        let Some(next) = self.next.as_mut().filter(|_| !is_refused) else { return Some(intent) };
        match (&intent, &mut next.state) {
            (OnlineIntent::Rematch, _) => next.is_wanted = true,
            (OnlineIntent::Wake, state) => {
                *state = NextState::Finding(TableFinder::default());
                return Some(intent);
            }
            (
                OnlineIntent::Do { action: RoomAction::React { .. }, .. },
                NextState::Lobby(lobby),
            ) => {
                lobby.handle(Intent::Online(intent), cx);
            }
            _ => return Some(intent),
        }
        None
    }

    pub(super) fn show_next_room(&self, screen: &mut Screen, cx: &Context) {
        let (Screen::Result(result), Some(next)) = (screen, &self.next) else { return };
        match &next.state {
            NextState::Finding(finder) if finder.refusal == Some(Fault::MembersOnly) => {
                result.rematch = Rematch::None
            }
            NextState::Finding(_) => {}
            NextState::Lobby(lobby) => {
                result.rematch = Rematch::Online { is_offered: false };
                let Some(Screen::Lobby(lobby)) = lobby.view(cx) else { return };
                let room = &lobby.room;
                let has_people = room.people().next().is_some();
                if room.you.is_none() && !has_room(room) {
                    result.rematch = Rematch::Watch;
                } else if room.you.is_none() && has_people {
                    result.rematch = Rematch::Online { is_offered: true };
                }
                result.next_lobby = Some(lobby);
            }
            NextState::Playing { has_seat: true, .. } => {
                result.rematch = Rematch::Online { is_offered: true }
            }
            NextState::Playing { .. } => result.rematch = Rematch::Watch,
        }
    }
}
